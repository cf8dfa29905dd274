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

type Texts = Readonly<Record<string, string | Promise<string>>>;

/** Safari allows this only during the click, so what is not ready yet is handed over as a promise. */
function writeClipboard(byType: Texts): Promise<void> {
  const blobs = Object.entries(byType).map(
    ([type, text]) => [type, Promise.resolve(text).then((ready) => new Blob([ready], { type }))] as const,
  );
  return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}

/** A page on plain HTTP is given no clipboard, but may answer a Copy command of its own. */
async function answerCopyCommand(byType: Texts): Promise<void> {
  const ready: [type: string, text: string][] = [];
  for (const [type, text] of Object.entries(byType))
    ready.push([type, typeof text === 'string' ? text : await text]);
  const once = new AbortController();
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault();
    for (const [type, text] of ready) event.clipboardData!.setData(type, text);
  };
  // WebKit asks first, where nothing is selected.
  document.addEventListener('beforecopy', (event) => event.preventDefault(), once);
  document.addEventListener('copy', fill, once);
  const isDone = document.execCommand('copy');
  once.abort();
  if (!isDone) throw new Error('Refused');
}

/** Puts one thing on the clipboard, in each of these types. */
export async function copy(byType: Texts): Promise<void> {
  try {
    await (isSecureContext ? writeClipboard : answerCopyCommand)(byType);
  } catch {
    throw new Error('The browser did not allow copying.');
  }
}

/** A file's bytes. One past the limit is enough to be refused by. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
