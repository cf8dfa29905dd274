import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../../base/index.ts';
import { Action } from '../../controls/Action.tsx';
import { Dialog } from '../../shell/Dialog.tsx';
import { announced } from '../../state.ts';

interface Props {
  readonly skill: string;
  /** Throws to refuse the name. */
  readonly onRename: (name: string) => void;
}

/** A skill's heading, which asks for a new name when it is pressed. */
export function RenameSkill({ skill, onRename }: Props): VNode {
  const [name, setName] = useState<string>();
  const rename = (): void => {
    announced(`Renamed ${quoted(skill)} to ${quoted(name!.trim())}.`, () => onRename(name!.trim()));
    setName(undefined);
  };
  return (
    <>
      <button class="link" aria-label={`Rename ${skill}`} title="Rename it" onClick={() => setName(skill)}>
        {skill}
      </button>
      {name !== undefined && (
        <Dialog title={`Rename ${quoted(skill)}`} onClose={() => setName(undefined)}>
          <form class="row" onSubmit={(event) => event.preventDefault()}>
            <input
              type="text"
              aria-label="New name"
              autofocus
              maxLength={80}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
            <Action primary label="Rename" disabled={!name.trim()} act={rename} />
          </form>
          <p class="note">This party’s scenes, and your documents, follow it.</p>
        </Dialog>
      )}
    </>
  );
}
