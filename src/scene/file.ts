// A scene as a file. JSON is YAML too.
import { Document, isMap, isScalar, isSeq, parseDocument, visit } from 'yaml';
import { InputError } from '../base/index.ts';
import { dataIn } from '../base/yaml.ts';
import { readScene, SCENE_LIMITS, type Scene } from './definition.ts';
import { nameFromKey, orderKeepingKey } from './key-order.ts';

function renameOrderedKeys(document: Document, rename: (key: string) => string): void {
  for (const part of ['endings', 'tracks']) {
    const map = document.get(part);
    if (!isMap(map)) continue;
    for (const { key } of map.items) if (isScalar(key)) key.value = rename(String(key.value));
  }
}

const NAME_FIELDS = ['name', 'go', 'atMin', 'atMax', 'who', 'effect', 'group'];
const KEYED_BY_NAME = ['endings', 'tracks', 'add', 'set'];

/** YAML takes a name such as 1.10 for a number, and would lose how it was written. */
function keepNamesAsWritten(document: Document): void {
  const keep = (node: unknown): void => {
    if (isScalar(node) && typeof node.value === 'number') node.value = node.source;
  };
  visit(document, {
    Pair(_key, { key, value }) {
      const field = isScalar(key) ? String(key.value) : '';
      if (NAME_FIELDS.includes(field)) keep(value);
      if (field === 'choose' && isSeq(value)) value.items.forEach(keep);
      for (const item of isMap(value) ? value.items : []) {
        if (KEYED_BY_NAME.includes(field)) keep(item.key);
        if (field === 'on') keep(item.value);
      }
    },
  });
}

/** The scene in what `convert` writes as JSON. Undefined for any other text. */
function convertedScene(text: string): Scene | undefined {
  let json: Readonly<Record<string, unknown>>;
  try {
    json = Object(JSON.parse(text)) as typeof json;
  } catch {
    return undefined;
  }
  if (json.converted === undefined) return undefined;
  if (json.scene === undefined)
    throw new InputError('This conversion holds no scene. Convert one with --scene.');
  return readScene(json.scene);
}

export function parseScene(text: string): Scene {
  const converted = convertedScene(text);
  if (converted) return converted;
  if (text.length > SCENE_LIMITS.bytes)
    throw new InputError(`A scene’s file can be at most ${SCENE_LIMITS.bytes / 1000} kB.`);
  const document = parseDocument(text, { logLevel: 'error' });
  keepNamesAsWritten(document);
  renameOrderedKeys(document, orderKeepingKey);
  return readScene(dataIn(document, 'a scene'));
}

export function sceneText(scene: Scene): string {
  const document = new Document(scene.fight ? { ...scene, steps: undefined } : scene, {
    aliasDuplicateObjects: false,
  });
  renameOrderedKeys(document, nameFromKey);
  return document.toString();
}
