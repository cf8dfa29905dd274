import crc32 from 'crc-32';
import { PRINT_PPI } from '../report/width.ts';

const AFTER_HEADER = 33;
const METRES_AN_INCH = 0.0254;

/** Adds the pHYs chunk that tells a layout program the PNG's printed size. Neither renderer writes one. */
export function withPrintDensity(png: Uint8Array): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode('pHYs'), 4);
  for (const at of [8, 12]) fields.setUint32(at, Math.round(PRINT_PPI / METRES_AN_INCH));
  chunk[16] = 1;
  fields.setInt32(17, crc32.buf(chunk.subarray(4, 17)));

  const marked = new Uint8Array(png.length + chunk.length);
  marked.set(png.subarray(0, AFTER_HEADER));
  marked.set(chunk, AFTER_HEADER);
  marked.set(png.subarray(AFTER_HEADER), AFTER_HEADER + chunk.length);
  return marked;
}

/** The pixels to an inch that a PNG asks for, if it does. */
export function printDensityOf(png: Uint8Array): number | undefined {
  const fields = new DataView(png.buffer, png.byteOffset, png.byteLength);
  for (let at = AFTER_HEADER; at + 17 <= png.length; at += 12 + fields.getUint32(at)) {
    const isDensity = String.fromCharCode(...png.subarray(at + 4, at + 8)) === 'pHYs';
    if (isDensity && png[at + 16] === 1)
      return Math.round(fields.getUint32(at + 8) * METRES_AN_INCH) || undefined;
  }
  return undefined;
}
