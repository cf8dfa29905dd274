import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { System } from '../../../method/index.ts';
import { MAX_WORKBOOK_BYTES } from '../../../party/party.ts';
import { FileButton } from '../../controls/FileButton.tsx';
import { bytesOf } from '../../export/files.ts';
import { ImportDialog } from './ImportDialog.tsx';

/** Outlives the view, so that a look elsewhere does not lose it. */
const pasted = signal('');

export function PartyImport({ system }: { system: System }): VNode {
  const [source, setSource] = useState<string | Uint8Array>();
  const finish = (): void => {
    if (source === pasted.value) pasted.value = '';
    setSource(undefined);
  };
  return (
    <>
      <textarea
        rows={5}
        aria-label="Paste a party"
        placeholder="Paste cells from a spreadsheet, with their headings, or stat blocks"
        value={pasted.value}
        onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
      />
      <button disabled={!pasted.value.trim()} onClick={() => setSource(pasted.value)}>
        Read what I pasted
      </button>
      <FileButton
        label="Open a sheet or an export"
        accept=".csv,.tsv,.txt,.md,.xlsx,.xlsm,.json"
        onOpen={(file) => void bytesOf(file, MAX_WORKBOOK_BYTES).then(setSource)}
      />
      {system.sheet && (
        <a class="note" href={`./parties/${system.id}.csv`} download={`${system.id}-party.csv`}>
          Download the sample, as a template
        </a>
      )}
      {source !== undefined && (
        <ImportDialog system={system} source={source} onDone={finish} onCancel={() => setSource(undefined)} />
      )}
    </>
  );
}
