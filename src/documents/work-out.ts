// A document with all its commands worked out. It is plain data, which every format then prints.
import { imageSize } from 'image-size';
import { printDensityOf } from '../charts/png.ts';
import { InputError } from '../dice/index.ts';
import { quoted } from '../method/index.ts';
import type { Files } from '../questions/declare/option.ts';
import type { Context, Work } from '../questions/declare/question.ts';
import { fillingOf, type Filling } from './commands.ts';
import { DOCUMENT_LIMITS } from './limits.ts';
import { messageOf, readSettings, type Fault, type Settings } from './settings.ts';
import { readSource, type Source } from './source.ts';

export interface Picture {
  readonly bytes: Uint8Array;
  readonly type: 'png' | 'jpg' | 'gif';
  /** As it is printed, in pixels of 96 to the inch. */
  readonly width: number;
  readonly height: number;
}

export interface WorkedDocument {
  readonly source: Source;
  readonly settings: Settings;
  /** For each command. */
  readonly fillings: readonly (Filling | Fault)[];
  /** The author's own images, by their address in the text. One on the web is never fetched. */
  readonly pictures: ReadonlyMap<string, Picture>;
  /** In the order of their lines. Only a preview is made of a document that has any. */
  readonly faults: readonly Fault[];
}

export const isFault = (filling: Filling | Fault): filling is Fault => 'message' in filling;

export const PIXELS_AN_INCH = 96;

/** Undefined for another kind of image, and for what is no image at all. */
export function pictureOf(bytes: Uint8Array): Picture | undefined {
  try {
    const { type, width, height } = imageSize(bytes);
    if (type !== 'png' && type !== 'jpg' && type !== 'gif') return undefined;
    const scale = PIXELS_AN_INCH / ((type === 'png' && printDensityOf(bytes)) || PIXELS_AN_INCH);
    return { bytes, type, width: width * scale, height: height * scale };
  } catch {
    return undefined;
  }
}

async function pictureAt(url: string, files: Files): Promise<Picture> {
  const picture = pictureOf(await files.readFile(url.replaceAll('%20', ' '), DOCUMENT_LIMITS.imageBytes));
  if (picture) return picture;
  throw new InputError(`${quoted(url)} must be a PNG, JPEG or GIF image.`);
}

/** `work` is that of the study that holds the document, if one does. */
export async function workOut(
  text: string,
  files: Files,
  context: Context,
  work?: Work,
): Promise<WorkedDocument> {
  const source = readSource(text);
  const { settings, faults } = await readSettings(source.frontMatter, files, work);
  const faultAt = (line: number) => (error: unknown) =>
    faults[faults.push({ line, message: messageOf(error) }) - 1]!;
  const fillings: (Filling | Fault)[] = [];
  for (const command of source.commands) {
    context.progress?.(fillings.length / source.commands.length);
    const line = command.line + Number(command.isBlock);
    fillings.push(await fillingOf(command, settings, files, context).catch(faultAt(line)));
  }
  const pictures = new Map<string, Picture>();
  for (const { url, line } of source.images.filter((image) => !/^(?:[a-z][\w+.-]+:|\/\/)/i.test(image.url)))
    await pictureAt(url, files).then((picture) => pictures.set(url, picture), faultAt(line));
  return { source, settings, fillings, pictures, faults: faults.sort((a, b) => a.line - b.line) };
}
