import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise, counted } from '../../base/index.ts';
import { findSystem } from '../../catalogue/catalogue.ts';
import { ruleOptionsText } from '../../catalogue/house-rules.ts';
import { displayNames } from '../../party/party.ts';
import { isLost } from '../../questions/declare/game-options.ts';
import { ladderName } from '../../study/adopt.ts';
import { KINDS, nameOf, thingsIn, type ListName, type Thing } from '../../study/kinds.ts';
import { toLink } from '../../study/link.ts';
import { newStudy } from '../../study/study.ts';
import { hasWork } from '../../study/work.ts';
import { Card } from '../cards/Card.tsx';
import { ActionMenu, MenuItem } from '../controls/ActionMenu.tsx';
import { RemoveButton } from '../controls/row-buttons.tsx';
import { TextBox, TextField } from '../controls/TextBox.tsx';
import { copy } from '../export/files.ts';
import { Questions } from '../gallery/Gallery.tsx';
import { change, study } from '../state.ts';
import { takeAsOwn } from '../work/navigation.ts';
import { OpenFile } from '../work/OpenFile.tsx';
import { saveCopy } from '../work/saved-studies.ts';
import { saveAsFile } from '../work/study-file.ts';
import { contextOf, ThingActions } from '../work/ThingActions.tsx';
import { openThing, saveThing } from '../work/things.ts';
import { visit } from '../work/visits.ts';
import { SavedStudies } from './SavedStudies.tsx';

const SHOWN_ORDER: readonly ListName[] = [
  'parties',
  'characters',
  'scenes',
  'houseRules',
  'games',
  'documents',
];

function detailOf(thing: Thing): string | undefined {
  if ('characters' in thing) return displayNames(thing).join(', ') || 'nobody yet';
  if ('steps' in thing) return thing.fight ? 'A fight' : counted(thing.steps.length, 'step');
  if ('isOn' in thing)
    return `${thing.isOn ? 'on' : 'off'} · ${ruleOptionsText(findSystem(thing.game), thing.options) || 'no change yet'}`;
  if ('rolls' in thing) return counted(Object.keys(thing.rolls).length, 'roll');
  return 'text' in thing ? counted(thing.text.match(/\S+/g)?.length ?? 0, 'word') : undefined;
}

function ThingRow({ list, thing }: { list: ListName; thing: Thing }): VNode {
  const [isRenaming, setRenaming] = useState(false);
  const name = nameOf(list, thing);
  const hasNoGame = list !== 'scenes' && 'game' in thing && isLost(thing.game, study.value.games);
  return (
    <li class="actions">
      <div>
        {isRenaming ? (
          <form
            ref={(form) => form?.querySelector('input')!.focus()}
            onSubmit={(event) => {
              event.preventDefault();
              setRenaming(false);
            }}
            onFocusOut={() => setRenaming(false)}
          >
            <TextBox
              kind="text"
              label="Name"
              text={thing.name ?? ''}
              onEdit={(text) => saveThing(list, { ...thing, name: text }, 'name')}
            />
          </form>
        ) : (
          <button class="link" disabled={hasNoGame} onClick={() => openThing(list, thing.id)}>
            {name}
          </button>
        )}
        <small>{[contextOf(thing), detailOf(thing)].filter(Boolean).join(' · ')}</small>
      </div>
      <ActionMenu of={name}>
        <MenuItem label="Rename" act={() => setRenaming(true)} />
        <ThingActions list={list} thing={thing} />
      </ActionMenu>
    </li>
  );
}

function EditedLadders(): VNode {
  const { ladders } = study.value;
  return (
    <>
      <h3>Ladders that you changed, in Compare or Convert</h3>
      <ul class="work-list">
        {Object.keys(ladders).map((id) => {
          const { [id]: _reset, ...others } = ladders;
          return (
            <li key={id} class="actions">
              <div>{ladderName(id)}</div>
              <RemoveButton
                what={ladderName(id)}
                text="Reset"
                message="Reset the ladder."
                onRemove={() => change({ ladders: others })}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}

function WholeStudyActions(): VNode {
  const current = study.value;
  return (
    <>
      <MenuItem label="Save all of it as a file" act={() => saveAsFile(current)} />
      <MenuItem
        label="Copy a link to all of it"
        done="Copied the link."
        act={() => copy({ 'text/plain': toLink(current, location.href) })}
      />
      <MenuItem label="Set a copy aside" done="Set a copy aside, below." act={() => saveCopy(current)} />
      {!visit.value && (
        <MenuItem
          label="Start afresh"
          act={() =>
            takeAsOwn({ ...newStudy(), view: 'work' }, 'Started afresh. Your work is set aside, below.', true)
          }
        />
      )}
    </>
  );
}

export function MyWork(): VNode {
  const current = study.value;
  const lists = SHOWN_ORDER.filter((list) => current[list].length > 0);
  return (
    <div class="stack start my-work">
      <div class="heading">
        <h1>{visit.value ? 'The work in this link' : 'My work'}</h1>
        <p>
          {visit.value
            ? 'It is apart from your own until you keep it.'
            : 'This browser keeps it as you go. A file takes it elsewhere, and outlasts clearing the browser’s data.'}
        </p>
      </div>
      <div class="toolbar">
        <OpenFile />
        <span class="note">
          A study, a game, a scene, a party’s sheet, stat blocks, a document or an AnyDice program
        </span>
      </div>
      <Card
        title={current.name || (visit.value ? 'All that it holds' : 'All that you have made')}
        menu={<WholeStudyActions />}
      >
        {lists.map((list) => (
          <section key={list} aria-label={capitalise(KINDS[list].plural)}>
            <h3>{capitalise(KINDS[list].plural)}</h3>
            <ul class="work-list">
              {thingsIn(current, list).map((thing) => (
                <ThingRow key={thing.id} list={list} thing={thing} />
              ))}
            </ul>
          </section>
        ))}
        {Object.keys(current.ladders).length > 0 && <EditedLadders />}
        {hasWork(current) ? (
          <TextField
            layout="inline"
            kind="text"
            label="Call all of it"
            placeholder="Untitled"
            text={current.name}
            onEdit={(name) => change({ name }, 'study name')}
          />
        ) : (
          <>
            <p class="note">Nothing yet. Your parties, scenes, rules and documents will be listed here.</p>
            <Questions />
          </>
        )}
      </Card>
      <SavedStudies />
    </div>
  );
}
