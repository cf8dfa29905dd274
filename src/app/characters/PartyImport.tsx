import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, type System } from '../../method/index.ts';
import type { Orientation } from '../../party/layout.ts';
import { LARGEST_PARTY_BYTES } from '../../party/party.ts';
import { ask } from '../answers.ts';
import { FileButton } from '../controls/FileButton.tsx';
import { Problem } from '../figures/Card.tsx';
import { saveParty } from './parties.ts';

type Source = string | Uint8Array;

/** Outlives the view, so that a look elsewhere does not lose it. */
const pasted = signal('');

export function PartyImport({ system }: { system: System }): VNode {
  const text = pasted.value;
  const [state, setState] = useState<{
    error?: Error;
    unclear?: { question: string; source: Source };
    done?: string;
  }>({});

  async function read(source: Source, orientation?: Orientation): Promise<void> {
    try {
      const answer = await ask('party', { source, system: system.id, orientation });
      if ('question' in answer) return setState({ unclear: { question: answer.question, source } });
      saveParty(system, answer);
      pasted.value = '';
      setState({
        done: [`Read ${counted(answer.characters.length, 'character')}.`, ...(answer.notes ?? [])].join(' '),
      });
    } catch (error) {
      setState({ error: error as Error });
    }
  }
  // One byte past the limit is enough to be refused by.
  const open = async (file: File): Promise<void> =>
    read(new Uint8Array(await file.slice(0, LARGEST_PARTY_BYTES + 1).arrayBuffer()));

  return (
    <>
      <textarea
        rows={5}
        aria-label="Paste a party"
        placeholder="Paste cells from a spreadsheet, with their headings"
        value={text}
        onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
      />
      <button disabled={!text.trim()} onClick={() => void read(text)}>
        Read what I pasted
      </button>
      <FileButton
        label="Open a CSV, TSV or XLSX file"
        accept=".csv,.tsv,.txt,.xlsx"
        onOpen={(file) => void open(file)}
      />
      {state.error && <Problem error={state.error} />}
      {state.unclear && (
        <div class="problem controls" role="alert">
          {state.unclear.question}
          <button onClick={() => void read(state.unclear!.source, 'rows')}>Characters are in rows</button>
          <button onClick={() => void read(state.unclear!.source, 'columns')}>
            Characters are in columns
          </button>
        </div>
      )}
      <p role="status" class={state.done && 'verdict good'}>
        {state.done}
      </p>
      {system.sheet && (
        <a class="note" href={`./parties/${system.id}.csv`} download>
          Download the sample, as a template
        </a>
      )}
    </>
  );
}
