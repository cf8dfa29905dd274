// Each kind of work, declared once. A study's schema and checks, the browser's entries, the offers to keep,
// and listing, renaming, copying, sharing and deleting in the page all come from here.
import type { z } from 'zod/mini';
import { InputError, pickName } from '../base/index.ts';
import { findSystem } from '../catalogue/catalogue.ts';
import { readHouseRule } from '../catalogue/house-rules.ts';
import { DOCUMENT_LIMITS, TOO_LONG } from '../documents/limits.ts';
import { OWN_GAME_ID } from '../game/shape.ts';
import { readWhole, type System } from '../method/index.ts';
import { MAX_LUCK, MAX_MEMBERS, type Member } from '../party/party.ts';
import { memberOf, readTraining, readTraits, sheetOf } from '../party/skills.ts';
import { isLost } from '../questions/declare/game-options.ts';
import type { SavedParty, Work } from '../questions/declare/work.ts';
import { systems } from '../systems/index.ts';
import * as shapes from './shapes.ts';

export type ListName = Exclude<keyof Work, 'ladders'>;
export type Thing<Name extends ListName = ListName> = Work[Name][number];

interface Kind<T> {
  readonly noun: string;
  readonly plural: string;
  /** The view that shows one. Its section's `id` says which. A game has none: it is on show while it is in force. */
  readonly view?: 'diff' | 'party' | 'character' | 'scene' | 'document';
  readonly shape: z.ZodMiniType;
  readonly limit: number;
  readonly idPrefix?: string;
  /** Returns it with its names and values as the page holds them, or throws where it cannot be kept. */
  check?(thing: T, work: Work): T;
}

const builtIn = (game: string): System =>
  findSystem(
    pickName(
      game,
      systems.map(({ id }) => id),
      'game',
    ),
  );

function checkMember(system: System, member: Member): Member {
  const { traits, training, luck } = member;
  return {
    ...member,
    // A game with no sheet may have been edited since, so its values are checked when they are rolled.
    ...(traits && system.sheet && { traits: readTraits(system, traits) }),
    ...(training && { training: readTraining(sheetOf(system), training) }),
    ...(luck !== undefined && { luck: readWhole('luck', luck, 0, MAX_LUCK) }),
  };
}

/** A party outlives its game. */
function checkParty(party: SavedParty, { games }: Work): SavedParty {
  if (party.characters.length > MAX_MEMBERS)
    throw new InputError(`A party can have at most ${MAX_MEMBERS} characters.`);
  if (OWN_GAME_ID.test(party.game) && isLost(party.game, games)) return party;
  const system = findSystem(party.game, { games });
  return { ...party, game: system.id, characters: party.characters.map((one) => checkMember(system, one)) };
}

/** Each refers only to kinds that come before it. */
export const KINDS: { readonly [Name in ListName]: Kind<Thing<Name>> } = {
  // One that is being written may have faults. It is kept all the same, and the workshop shows each at its place.
  games: { noun: 'game', plural: 'games', shape: shapes.game, limit: 200, idPrefix: 'game/' },
  houseRules: {
    noun: 'house rule',
    plural: 'house rules',
    view: 'diff',
    shape: shapes.houseRule,
    limit: 100,
    check(rule, { houseRules }) {
      const system = builtIn(rule.game);
      if (rule.isOn && houseRules.some((one) => one !== rule && one.isOn && builtIn(one.game) === system))
        throw new InputError(`${system.title} can have only one house rule on at a time.`);
      return { ...rule, ...readHouseRule(system, rule), game: system.id };
    },
  },
  parties: {
    noun: 'party',
    plural: 'parties',
    view: 'party',
    shape: shapes.party,
    limit: 200,
    check: checkParty,
  },
  characters: {
    noun: 'character',
    plural: 'characters',
    view: 'character',
    shape: shapes.character,
    limit: 200,
    check(character, { games }) {
      if (OWN_GAME_ID.test(character.game) && isLost(character.game, games)) return character;
      const system = findSystem(character.game, { games });
      memberOf(system, character);
      return {
        ...character,
        game: system.id,
        traits: character.traits && readTraits(system, character.traits),
      };
    },
  },
  // A scene that is being built may not hold together yet. It is kept all the same, and its view says what is wrong.
  scenes: {
    noun: 'scene',
    plural: 'scenes',
    view: 'scene',
    shape: shapes.scene,
    limit: 100,
    check(scene) {
      if (scene.houseRule)
        throw new InputError('A house rule holds for all of a study’s scenes, so put it under houseRules.');
      return scene;
    },
  },
  documents: {
    noun: 'document',
    plural: 'documents',
    view: 'document',
    shape: shapes.document,
    limit: 50,
    check(document) {
      if (document.text.length > DOCUMENT_LIMITS.characters) throw new InputError(TOO_LONG);
      return document;
    },
  },
};

export const LIST_NAMES = Object.keys(KINDS) as ListName[];

/** The kind of work that a view shows, if any. */
export const listShownBy = (view: string): ListName | undefined =>
  LIST_NAMES.find((list) => KINDS[list].view === view);

export const thingsIn = (work: Work, list: ListName): readonly Thing[] => work[list];

export const nameOf = (list: ListName, { name }: Thing): string =>
  name?.trim() || `Unnamed ${KINDS[list].noun}`;

/** Short, since links carry it. It need only differ from the other ids of one user. */
export const newId = (): string => `x${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;

export const newIdIn = (list: ListName): string => (KINDS[list].idPrefix ?? '') + newId();

export function checkSize(list: ListName, things: readonly Thing[]): void {
  const { limit, plural } = KINDS[list];
  if (things.length > limit) throw new InputError(`A study takes at most ${limit} ${plural}.`);
}

export function checkedThing(list: ListName, thing: Thing, work: Work): Thing {
  const kind: Kind<Thing> = KINDS[list];
  return kind.check?.(thing, work) ?? thing;
}

export function checkedList(list: ListName, work: Work): Thing[] {
  const things = thingsIn(work, list);
  checkSize(list, things);
  if (new Set(things.map(({ id }) => id)).size < things.length)
    throw new InputError(`Each ${KINDS[list].noun} needs an id of its own.`);
  return things.map((thing) => checkedThing(list, thing, work));
}

/** Gives each member an id that no other member of its game has. */
export function withMemberIds<W extends Work>(
  work: W,
  idFor: (party: SavedParty, index: number) => string = newId,
): W {
  const taken = new Set<string>();
  const parties = work.parties.map((party) => {
    const characters = party.characters.map((member, index) => {
      const isKnown = member.id !== undefined && !taken.has(`${party.game} ${member.id}`);
      const identified = isKnown ? member : { ...member, id: idFor(party, index) };
      taken.add(`${party.game} ${identified.id}`);
      return identified;
    });
    return characters.every((member, i) => member === party.characters[i]) ? party : { ...party, characters };
  });
  return { ...work, parties };
}
