import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PrintedDocument } from '../../../documents/printed.ts';
import { bodyHtml, DOCUMENT_STYLE } from '../../../documents/write/html.ts';
import { drawing } from './drawing.ts';

/** Its links open nowhere, since the frame may open no window. */
const BLANK = `<!doctype html><html lang="en"><title>Preview</title><base target="_blank"><style>${DOCUMENT_STYLE}\nbody { margin-block: 1em }</style><body></body></html>`;

/** The frame runs nothing. Only its body is replaced, so it stays scrolled where it was. */
export function Preview({ printed }: { printed: PrintedDocument }): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [loads, setLoads] = useState(0);
  useEffect(() => {
    const body = frame.current?.contentDocument?.body;
    if (body) body.innerHTML = bodyHtml(printed, drawing);
  }, [printed, loads]);
  return (
    <iframe
      ref={frame}
      class="preview"
      title="The document as it will be printed"
      sandbox="allow-same-origin"
      srcdoc={BLANK}
      onLoad={() => setLoads(loads + 1)}
    />
  );
}
