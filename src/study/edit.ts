// Saves, copies and deletes work, the same way for each kind. Whatever refers to a thing goes on meaning that thing.
import { bare } from '../base/index.ts';
import { findSystem, type MethodRef } from '../catalogue/catalogue.ts';
import { isSame } from '../dice/index.ts';
import { withTextRewritten, type PlacedWord } from '../documents/placed-words.ts';
import { withMeaningsKept } from '../documents/references.ts';
import { withDocumentsRenamed } from '../documents/renames.ts';
import { withoutProse } from '../game/prose.ts';
import type { Sheet } from '../method/index.ts';
import { withColumnRenamed } from '../party/edit.ts';
import { splitAttribute, withAttribute } from '../party/key-attributes.ts';
import { displayNames } from '../party/party.ts';
import { builderIn } from '../questions/character/question.ts';
import { systemIn } from '../questions/declare/request.ts';
import {
  forGame,
  SAMPLE_ID,
  type SavedGame,
  type SavedParty,
  type SavedScene,
  type Work,
} from '../questions/declare/work.ts';
import { partyIn } from '../questions/party/options.ts';
import { sceneSetup, withSceneMethods } from '../questions/scene/question.ts';
import type { Scene, SceneStep } from '../scene/definition.ts';
import { freeName, withRollersRenamed } from '../scene/edit.ts';
import type { Study } from './format.ts';
import { opened, withHouseRule, withParty } from './in-force.ts';
import {
  checkedThing,
  checkSize,
  KINDS,
  LIST_NAMES,
  newIdIn,
  thingsIn,
  withMemberIds,
  type ListName,
  type Thing,
} from './kinds.ts';
import { regraded } from './regrade.ts';
import { withHouseRuleOf, withScenesUnpacked } from './scene-parts.ts';
import { gameIdIn, reconciled } from './settings.ts';
import { usesParty } from './views.ts';

/** All that a document's commands find things by. */
const namesIn = (work: Work): unknown[] =>
  [...work.games, ...work.scenes, ...work.parties.flatMap((party) => [party, ...party.characters])].map(
    ({ id, name }) => [id, name],
  );

/** `after`, with each document that was in `before` naming what it named there. */
export function withReferencesKept(before: Study, after: Study): Study {
  if (isSame(namesIn(before), namesIn(after))) return after;
  const documents = after.documents.map((document) => {
    const text = before.documents.includes(document)
      ? withMeaningsKept(document.text, before, after)
      : document.text;
    return withTextRewritten(document, text);
  });
  return { ...after, documents };
}

/** Throws where that would pass a limit. */
function withList(study: Study, list: ListName, things: readonly Thing[]): Study {
  checkSize(list, things);
  const before = list === 'games' ? (things as SavedGame[]).reduce(regraded, study) : study;
  const changed = withReferencesKept(before, withMemberIds({ ...before, [list]: things }));
  return list === 'games' ? reconciled(changed) : changed;
}

/** The name itself, or with a number after it where the user has one of that name. */
export function unusedName(study: Study, list: ListName, name: string): string {
  const names = thingsIn(study, list).map((thing) => thing.name ?? '');
  return names.some((taken) => bare(taken) === bare(name)) ? freeName(name, 2, names) : name;
}

/** A step names its roller, and follows them through a change of name. */
function withRollersKept(study: Study, before: SavedParty, after: SavedParty): Study {
  const newNames = displayNames(after);
  const renamed = new Map(
    displayNames(before).flatMap((name, i) => {
      const newName = newNames[after.characters.findIndex(({ id }) => id === before.characters[i]!.id)];
      return newName === undefined || newName === name ? [] : [[name, newName] as const];
    }),
  );
  if (renamed.size === 0) return study;
  const scenes = study.scenes.map((scene) =>
    scene.partyId === after.id ? withRollersRenamed(scene, renamed) : scene,
  );
  return { ...study, scenes };
}

/** What a party is called once it is saved. */
export const ownName = (party: SavedParty): string => (party.id === SAMPLE_ID ? 'My party' : party.name);

/** The sample party becomes the user's own, whole, as soon as anything of theirs needs it. */
function withOwnParty(study: Study): Study {
  const party = partyIn(study, systemIn(study));
  return party.id === SAMPLE_ID ? saved(study, 'parties', { ...party, name: ownName(party) }) : study;
}

function added(study: Study, list: ListName, thing: Thing): Study {
  if ((thing as SavedScene).partyId === SAMPLE_ID) {
    const cast = withOwnParty(study);
    return added(cast, list, { ...thing, partyId: cast.party.id } as Thing);
  }
  // A new house rule that is on takes the place of the one that was.
  if ('isOn' in thing && thing.isOn && study.houseRules.some(({ game, isOn }) => isOn && game === thing.game))
    return added(withHouseRule(study, thing.game, undefined), list, thing);
  const { view } = KINDS[list];
  const id = thing.id === SAMPLE_ID ? newIdIn(list) : thing.id;
  const name = thing.name && unusedName(study, list, thing.name);
  const changed = withList(study, list, [
    ...study[list],
    checkedThing(list, { ...thing, id, name } as Thing, study),
  ]);
  return view ? { ...changed, [view]: { ...changed[view], id } } : changed;
}

/** Puts a thing in place of the one with its id. A sample, or a thing that is new, is added and put on show. */
export function saved<Name extends ListName>(study: Study, list: Name, thing: Thing<Name>): Study {
  const things = thingsIn(study, list);
  const old = things.find(({ id }) => id === thing.id);
  if (!old) return added(study, list, thing);
  const changed = withList(
    study,
    list,
    things.with(
      things.indexOf(old),
      list === 'houseRules' ? checkedThing(list, thing, { ...study, houseRules: [] }) : thing,
    ),
  );
  return list === 'parties' ? withRollersKept(changed, old as SavedParty, thing as SavedParty) : changed;
}

/** Nothing may refer to a sample, so whatever samples the open view shows become the user's own first. */
export function withSamplesOwned(study: Study): Study {
  const { view, convert } = study;
  if (view === 'scene' || (view === 'convert' && convert.what === 'scene')) {
    const { shown } = sceneSetup(study, view === 'scene' ? study.scene.id : convert.sceneId);
    return shown.id === SAMPLE_ID ? saved(study, 'scenes', shown) : study;
  }
  const needsParty = view === 'character' ? !builderIn(study).character : usesParty(study);
  return needsParty ? withOwnParty(study) : study;
}

/** Adds a scene that stands alone, and opens it. One that brings no party is played by the party in force. */
export function withSceneAdded(study: Study, scene: Scene & { readonly game: string }): Study {
  const id = newIdIn('scenes');
  const name = scene.name && unusedName(study, 'scenes', scene.name);
  const unpacked = withScenesUnpacked({
    ...withHouseRuleOf(study, { ...scene, id }),
    scenes: [...study.scenes, { ...scene, id, name, houseRule: undefined }],
  });
  for (const list of LIST_NAMES) checkSize(list, unpacked[list]);
  const shown = opened(withReferencesKept(study, withMemberIds(unpacked)), 'scenes', id);
  if (scene.party) return shown;
  const cast = withOwnParty(shown);
  return withParty(cast, partyIn(cast, systemIn(cast)).id);
}

/** Renames a skill in a party, in the steps of the scenes that it plays, and in documents. */
export function withSkillRenamed(
  study: Study,
  sheet: Sheet | undefined,
  party: SavedParty,
  from: string,
  to: string,
): Study {
  const renamed = saved(study, 'parties', {
    ...party,
    name: ownName(party),
    ...withColumnRenamed(sheet, party, from, to),
  });
  const inStep = <S extends Pick<SceneStep, 'skill'>>(step: S): S => {
    if (step.skill === undefined) return step;
    const { skill, attribute } = splitAttribute(sheet, step.skill);
    return bare(skill) === bare(from) ? { ...step, skill: withAttribute(to, attribute) } : step;
  };
  const scenes = renamed.scenes.map((scene) =>
    scene.partyId === party.id
      ? {
          ...scene,
          steps: scene.steps.map(inStep),
          ...(scene.fight && { fight: { ...scene.fight, members: scene.fight.members?.map(inStep) } }),
        }
      : scene,
  );
  const { difficulty } = renamed;
  const inCommand = ({ word, name }: PlacedWord): string =>
    name === 'skill' ? inStep({ skill: word }).skill : word;
  return {
    ...withDocumentsRenamed(renamed, party.id, inCommand),
    scenes,
    difficulty: difficulty.skill === from ? { ...difficulty, skill: to } : difficulty,
  };
}

/** Gives all the parties and scenes of a game that is gone to another. */
export function withGameReplaced(study: Study, gone: string, id: string): Study {
  const replaced = (ref: MethodRef): MethodRef =>
    typeof ref === 'string' && gameIdIn(ref) === gone ? id + ref.slice(gone.length) : ref;
  return withMemberIds({
    ...study,
    parties: study.parties.map((party) => (party.game === gone ? { ...party, game: id } : party)),
    scenes: study.scenes.map((scene) => (scene.game === gone ? withSceneMethods(scene, replaced) : scene)),
  });
}

/** A game of the user's own that starts as another is, with a copy of each of that one's parties. It goes last. */
export function withGameCopied(study: Study, original: string): Study {
  const { file, title, sheet, ref } = findSystem(original, { games: study.games });
  const id = newIdIn('games');
  // It has its skills from the game that it names.
  const copyOf = sheet && typeof ref !== 'string' ? file!.copyOf : original;
  const content = typeof ref === 'string' ? withoutProse(file!) : file!;
  const copy = { ...content, id, name: unusedName(study, 'games', `${title} copy`), copyOf };
  const parties = forGame(study.parties, original).map((party) => ({
    ...party,
    id: newIdIn('parties'),
    game: id,
    characters: party.characters.map(({ id: _id, ...member }) => member),
  }));
  return withList(withList(study, 'games', [...study.games, copy]), 'parties', [
    ...study.parties,
    ...parties,
  ]);
}

/** A copy goes last, and is not put on show. A copy of a house rule is off. */
export function copied(study: Study, list: ListName, thing: Thing): Study {
  const name = unusedName(study, list, `${thing.name || 'Unnamed'} copy`);
  if ('rolls' in thing) return withGameCopied(study, thing.id);
  const copy = { ...thing, id: newIdIn(list), name, ...('isOn' in thing && { isOn: false }) };
  return withList(study, list, [...study[list], copy]);
}

export const deleted = (study: Study, list: ListName, id: string): Study =>
  withList(
    study,
    list,
    thingsIn(study, list).filter((thing) => thing.id !== id),
  );
