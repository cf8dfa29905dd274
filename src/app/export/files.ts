/** A name for a file, from a title. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['study'];
  return `${words.join('-').slice(0, 80)}.${extension}`;
}

export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.download = name;
  link.click();
  // The browser has to have started reading it first.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Puts one thing on the clipboard, in each of these types. */
export async function copy(byType: Readonly<Record<string, string | Promise<string>>>): Promise<void> {
  try {
    // Safari allows this only during the click, so what is not ready yet is handed over as a promise.
    const blobs = Object.entries(byType).map(
      ([type, text]) => [type, Promise.resolve(text).then((ready) => new Blob([ready], { type }))] as const,
    );
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  } catch {
    throw new Error('The browser did not allow copying.');
  }
}

/** A file's bytes. One past the limit is enough to be refused by. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
