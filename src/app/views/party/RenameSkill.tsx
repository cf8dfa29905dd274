import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../../base/index.ts';
import type { Sheet } from '../../../method/index.ts';
import type { SavedParty } from '../../../questions/declare/work.ts';
import { withSkillRenamed } from '../../../study/edit.ts';
import { Action } from '../../controls/Action.tsx';
import { Dialog } from '../../shell/Dialog.tsx';
import { announced, change, study } from '../../state.ts';

interface Props {
  readonly sheet: Sheet | undefined;
  readonly party: SavedParty;
  readonly skill: string;
}

/** A skill's heading, which asks for a new name when it is pressed. */
export function RenameSkill({ sheet, party, skill }: Props): VNode {
  const [name, setName] = useState<string>();
  const rename = (): void => {
    const after = withSkillRenamed(study.value, sheet, party, skill, name!.trim());
    announced(`Renamed ${quoted(skill)} to ${quoted(name!.trim())}.`, () => change(after));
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
