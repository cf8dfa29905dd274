// Takes things from another study into the user's own, beside what is there.
import { capitalise, counted, listOf, quoted } from '../base/index.ts';
import { findLadder } from '../catalogue/ladder-edits.ts';
import { isSame } from '../dice/index.ts';
import { withTextRewritten } from '../documents/placed-words.ts';
import { withMeaningsKept } from '../documents/references.ts';
import { isPartOf, ratedSkills } from '../party/edit.ts';
import { displayNames } from '../party/party.ts';
import type { SavedHouseRule, SavedParty } from '../questions/declare/work.ts';
import { unusedName, withReferencesKept } from './edit.ts';
import { withIds } from './ids.ts';
import { withHouseRule } from './in-force.ts';
import { KINDS, LIST_NAMES, nameOf, newId, newIdIn, thingsIn, type ListName, type Thing } from './kinds.ts';
import { newStudy, readStudy, type Study } from './study.ts';
import { turnedLike, viewSettings, withViewOf } from './view-part.ts';
import { questionIn, SECTIONS } from './views.ts';
import { withWork } from './work.ts';

/** One thing that could be kept. */
export interface Offer {
  readonly label: string;
  /** What it is, or what keeping it does to the user's own work. */
  readonly effect: string;
  /** It may well be an older copy of something that the user has, so it is not kept unless they say so. */
  readonly isDoubtful?: boolean;
  readonly take: (own: Study) => Study;
}

/** A thing of one study, as it must be written in another. */
function carried<T extends Thing>(thing: T, from: Study, to: Study): T {
  return 'text' in thing
    ? { ...thing, ...withTextRewritten(thing, withMeaningsKept(thing.text, from, to)) }
    : thing;
}

/** Whether the user has a thing already. A link may carry only some skills of a party. */
function isTwin(mine: Thing, theirs: Thing): boolean {
  // It was given a number, if it was kept before beside another of its name.
  if (![mine.name, mine.name?.replace(/ \d+$/, '')].includes(theirs.name)) return false;
  if ('characters' in mine && 'characters' in theirs) {
    const { characters } = mine;
    const isWithin = theirs.characters.every((member, i) => characters[i] && isPartOf(member, characters[i]));
    return mine.game === theirs.game && isWithin && characters.length === theirs.characters.length;
  }
  const content = (thing: Thing): object => ({
    ...thing,
    id: undefined,
    name: undefined,
    lastFigures: undefined,
    isOn: undefined,
  });
  return isSame(content(mine), content(theirs));
}

/** Each thing takes the id of the user's twin of it. Otherwise it keeps its id, unless the user has that already. */
function withIdsBeside(own: Study, other: Study, list: ListName): Study {
  const memberIds = new Set(own.parties.flatMap(({ characters }) => characters.map(({ id }) => id)));
  // What a scene or a party still refers to may be gone, and a stranger's thing must not take its place.
  const referred = new Set([
    ...own.scenes.flatMap(({ game, partyId }) => [game, partyId]),
    ...own.parties.map(({ game }) => game),
  ]);
  const ids = new Map<string, string>();
  for (const thing of thingsIn(other, list)) {
    const theirs = carried(thing, other, own);
    const twin = thingsIn(own, list).find((mine) => isTwin(mine, theirs));
    const isTaken = thingsIn(own, list).some(({ id }) => id === thing.id) || referred.has(thing.id);
    ids.set(thing.id, twin?.id ?? (isTaken ? newIdIn(list) : thing.id));
    for (const [i, { id }] of 'characters' in thing ? thing.characters.entries() : []) {
      if (twin) ids.set(id!, (twin as SavedParty).characters[i]!.id!);
      else if (memberIds.has(id)) ids.set(id!, newId());
    }
  }
  return withIds(other, list, (id) => ids.get(id) ?? id);
}

const ruleOnIn = ({ houseRules }: Study, game: string): SavedHouseRule | undefined =>
  houseRules.find((rule) => rule.isOn && rule.game === game);

function contentsOf(thing: Thing): string {
  if (!('characters' in thing)) return '';
  const skills = counted(ratedSkills(undefined, thing).length, 'rated skill');
  return `${listOf(displayNames(thing)) || 'Nobody'}, with ${skills}.`;
}

function listOffers(own: Study, other: Study, list: ListName): Offer[] {
  const nameIn = (study: Study, { name }: Thing): string | undefined => name && unusedName(study, list, name);
  return thingsIn(other, list)
    .filter(({ id }) => !thingsIn(own, list).some((mine) => mine.id === id))
    .map((thing) => {
      const name = nameIn(own, thing);
      const renaming =
        name === thing.name ? '' : `You have another of that name, so it becomes ${quoted(name)}.`;
      return {
        label: `${capitalise(KINDS[list].noun)}: ${nameOf(list, thing)}`,
        effect: `${contentsOf(thing)} ${renaming}`.trim(),
        take(study) {
          // Switching a house rule on is an offer of its own.
          const kept = {
            ...carried(thing, other, study),
            name: nameIn(study, thing),
            ...('isOn' in thing && { isOn: false }),
          };
          return { ...study, [list]: [...study[list], kept] };
        },
      };
    });
}

/** The other study's figures were worked out under its own house rules. */
function switchOffers(own: Study, other: Study): Offer[] {
  return other.houseRules
    .filter(({ id, game, isOn }) => isOn && ruleOnIn(own, game)?.id !== id)
    .map((rule) => {
      const isDoubtful = ruleOnIn(own, rule.game) !== undefined;
      const where = isDoubtful ? 'in place of yours, in all your work' : 'in all your work';
      return {
        label: `Switch ${quoted(nameOf('houseRules', rule))} on`,
        effect: `It then holds ${where}. Without it, these figures may change.`,
        isDoubtful,
        take: (study) =>
          study.houseRules.some(({ id }) => id === rule.id)
            ? withHouseRule(study, rule.game, rule.id)
            : study,
      };
    });
}

function ladderOffers(own: Study, other: Study): Offer[] {
  return Object.entries(other.ladders)
    .filter(([id, rungs]) => !isSame(rungs, own.ladders[id]))
    .map(([id, rungs]) => ({
      label: ladderName(id),
      effect: id in own.ladders ? 'It takes the place of yours.' : '',
      isDoubtful: id in own.ladders,
      take: (study) => ({ ...study, ladders: { ...study.ladders, [id]: rungs } }),
    }));
}

/** "Mythras ladder: Skill". */
export function ladderName(id: string): string {
  const { method, laddered } = findLadder(id);
  return `${method.system.title} ladder: ${method.parameters[laddered.parameter]!.label}`;
}

/** The view that the other study is on, and any other that it has set up. */
function settingsOffer(other: Study): Offer {
  const fresh = turnedLike(withWork(newStudy(), other), other);
  const changed = SECTIONS.filter(
    (name) => !isSame(other[name], fresh[name]) && !isSame(other[name], newStudy()[name]),
  );
  const view = questionIn(other)?.view;
  const isOneView = view && changed.every((name) => name in viewSettings(other));
  return {
    label: `The settings of ${isOneView ? `the ${view.label} view` : 'its views'}`,
    effect: 'They take the place of yours there.',
    take(own) {
      const turned = withViewOf(own, other);
      return {
        ...turned,
        ...Object.fromEntries(changed.map((name) => [name, other[name]])),
        name: own.name || other.name,
        setAside: [...other.setAside, ...turned.setAside],
      };
    },
  };
}

/** What the other study has that the user lacks. Each offer comes after those that it may refer to. */
export function offersIn(incoming: Study, own: Study): Offer[] {
  const other = LIST_NAMES.reduce((study, list) => withIdsBeside(own, study, list), incoming);
  return [
    ...LIST_NAMES.flatMap((list) => listOffers(own, other, list)),
    ...switchOffers(own, other),
    ...ladderOffers(own, other),
    settingsOffer(other),
  ];
}

/** Throws where the two together pass a limit. */
export function adopted(own: Study, offers: readonly Offer[]): Study {
  const both = offers.reduce((study, { take }) => take(study), own);
  // A name in one of the user's documents may now be shared.
  return readStudy(withReferencesKept(own, both), true);
}
