import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { commandFor } from '../../analysis/command.ts';
import { LARGEST_STUDY_BYTES, parseStudy, toFragment } from '../../analysis/link.ts';
import { newStudy } from '../../analysis/study.ts';
import { decodeText } from '../../party/text.ts';
import { Action } from '../controls/Action.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { TextField } from '../controls/inputs.tsx';
import { copy, download, fileName } from '../export/files.ts';
import { Problem } from '../figures/Card.tsx';
import { Dialog } from '../shell/Dialog.tsx';
import { change, study } from '../state.ts';
import { discard, keep, keptStudies } from './shelf.ts';

export function StudyDialog({ onClose }: { onClose: () => void }): VNode {
  const current = study.value;
  const [shelf, setShelf] = useState(keptStudies);
  const [error, setError] = useState<Error>();
  const file = fileName(current.name, 'json');
  const { command, needsFile } = commandFor(current, file);

  async function open(read: () => string | Promise<string>): Promise<void> {
    try {
      change(parseStudy(await read()));
      onClose();
    } catch (problem) {
      setError(problem as Error);
    }
  }
  const openFile = (chosen: File): Promise<void> =>
    open(async () =>
      decodeText(new Uint8Array(await chosen.slice(0, LARGEST_STUDY_BYTES + 1).arrayBuffer())),
    );
  const onShelf = (work: () => void): void => {
    work();
    setShelf(keptStudies());
  };

  return (
    <Dialog title="This study" onClose={onClose}>
      <p class="note">A study is everything that you have set up, in every view. Its link holds all of it.</p>
      <TextField
        kind="text"
        label="Name"
        placeholder="Untitled"
        text={current.name}
        onEdit={(name) => change({ name }, 'study name')}
      />
      <div class="toolbar">
        <Action
          primary
          label="Copy link"
          done="Copied"
          act={() => copy({ 'text/plain': new URL(toFragment(current), location.href).href })}
        />
        <Action label="Keep in this browser" done="Kept" act={() => onShelf(() => keep(current))} />
        <Action label="Save as a file" act={() => download(file, `${JSON.stringify(current, null, 2)}\n`)} />
        <FileButton
          label="Open a file"
          accept=".json,application/json"
          onOpen={(chosen) => void openFile(chosen)}
        />
        <button onClick={() => void open(() => JSON.stringify(newStudy()))}>Start a new one</button>
      </div>
      {error && <Problem error={error} />}

      <h3>This view, from the command line</h3>
      <div class="command">
        <code>{command}</code>
        <Action label="Copy" done="Copied" act={() => copy({ 'text/plain': command })} />
      </div>
      {needsFile && <p class="note">Save the study as a file first.</p>}

      <h3>Kept in this browser</h3>
      {!shelf?.length && (
        <p class="note">
          {shelf
            ? 'Nothing yet.'
            : 'This browser blocks its storage, so nothing can be kept here. Use a link or a file.'}
        </p>
      )}
      <ul class="shelf">
        {shelf?.map((kept) => (
          <li key={kept.key}>
            <button class="link" onClick={() => void open(() => kept.text)}>
              {kept.name}
            </button>
            <small>
              {kept.keptAt.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </small>
            <button
              class="quiet"
              aria-label={`Delete ${kept.name}`}
              onClick={() =>
                confirm(`Delete “${kept.name}” from this browser?`) && onShelf(() => discard(kept))
              }
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
