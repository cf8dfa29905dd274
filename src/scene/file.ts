// A scene as a file. JSON is YAML too.
import { parse, stringify, YAMLError } from 'yaml';
import { InputError } from '../dice/index.ts';
import { readScene, SCENE_LIMITS, type Scene } from './definition.ts';

export function parseScene(text: string): Scene {
  if (text.length > SCENE_LIMITS.bytes)
    throw new InputError(`A scene’s file can be at most ${SCENE_LIMITS.bytes / 1000} kB.`);
  try {
    return readScene(parse(text, { logLevel: 'error' }));
  } catch (error) {
    // Too many aliases, or one that is not defined, is a ReferenceError.
    if (!(error instanceof YAMLError || error instanceof ReferenceError)) throw error;
    throw new InputError(
      `This is not a scene, since it is not YAML or JSON: ${error.message.split('\n')[0]!.replace(/:$/, '.')}`,
    );
  }
}

export const sceneText = (scene: Scene): string => stringify(scene, { aliasDuplicateObjects: false });
