// A scene's file holds its party, its house rule and its games. In a study each is a piece of work of its own.
import { orMessage, within } from '../base/index.ts';
import { findSystem, type MethodRef } from '../catalogue/catalogue.ts';
import { withoutLostValues } from '../party/own-values.ts';
import { readHouseRule } from '../catalogue/house-rules.ts';
import { isSame } from '../dice/index.ts';
import { longForm } from '../game/mechanic.ts';
import { rulesInForce } from '../questions/declare/house-rules.ts';
import type { SavedParty, SavedScene, Work } from '../questions/declare/work.ts';
import { contentOf, withSceneMethods } from '../questions/scene/question.ts';
import type { Scene } from '../scene/definition.ts';
import { freeName } from '../scene/edit.ts';
import { partyOf } from '../scene/party.ts';
import { withHouseRule } from './in-force.ts';
import { gameIdIn } from './settings.ts';

type Unpacking<W> = (work: W, scene: SavedScene) => [W, SavedScene];

/** Ids come from the scene's, so that one document always reads the same. */
function freeId(stem: string, things: readonly { readonly id: string }[]): string {
  let id = stem;
  while (things.some((thing) => thing.id === id)) id += '-2';
  return id;
}

function withoutGames<W extends Work>(work: W, { games = [], ...scene }: SavedScene): [W, SavedScene] {
  const all = [...work.games];
  const ids = new Map<string | undefined, string>();
  for (const written of games) {
    const id = freeId(`game/${scene.id}`, all);
    const game = { ...longForm(written), id };
    const twin = all.find((one) => isSame({ ...one, id }, game));
    const names = all.map(({ name = '' }) => name);
    // A document may name the user's own game, and must go on finding only that.
    const name = game.name && names.includes(game.name) ? freeName(game.name, 2, names) : game.name;
    if (!twin) all.push({ ...game, name });
    ids.set(written.id, twin?.id ?? id);
  }
  const renamed = (ref: MethodRef): MethodRef =>
    typeof ref === 'string' ? ref.replace(gameIdIn(ref), (old) => ids.get(old) ?? old) : ref;
  return [{ ...work, games: all }, withSceneMethods(scene, renamed)];
}

/** A file gives a member with no luck 0 of it. */
function isSameParty(a: Pick<SavedParty, 'game' | 'characters'>, b: typeof a): boolean {
  const contents = ({ game, characters }: typeof a): unknown => [
    game,
    characters.map(({ id: _id, luck = 0, ...member }) => ({ ...member, luck })),
  ];
  return isSame(contents(a), contents(b));
}

function withoutParty<W extends Work>(work: W, { party, partyName, ...scene }: SavedScene): [W, SavedScene] {
  const system = findSystem(scene.game, { games: work.games });
  const game = system.id;
  if (!party) return [work, { ...scene, game }];
  const { characters } = partyOf(system, party);
  const name = partyName ?? `${scene.name || 'The scene'} party`;
  const twin = work.parties.find(
    (one) =>
      [one.name, one.name.replace(/ \d+$/, '')].includes(name) && isSameParty(one, { game, characters }),
  );
  const id = twin?.id ?? freeId(`${scene.id}-party`, work.parties);
  const names = work.parties.filter((one) => one.game === game).map((one) => one.name);
  const parties = twin
    ? work.parties
    : [
        ...work.parties,
        { id, name: names.includes(name) ? freeName(name, 2, names) : name, game, characters },
      ];
  return [
    { ...work, parties },
    { ...scene, game, partyId: id },
  ];
}

/** Puts a scene's house rule among the user's, and switches it on. Throws where it cannot be read. */
export function withHouseRuleOf<W extends Work>(work: W, { id: sceneId, game, houseRule }: SavedScene): W {
  if (!houseRule) return work;
  const rule = within('The house rule', () => readHouseRule(findSystem(game), houseRule));
  const twin = work.houseRules.find((one) => one.game === game && isSame(one.options, rule.options));
  const id = twin?.id ?? `${sceneId}-rule`;
  const houseRules = twin ? work.houseRules : [...work.houseRules, { id, game, ...rule, isOn: true }];
  return withHouseRule({ ...work, houseRules }, game, id);
}

/** A part that cannot be read stays in its scene, whose view says what is wrong with it. */
export function withScenesUnpacked<W extends Work>(original: W): W {
  const steps: Unpacking<W>[] = [withoutGames, withoutParty];
  let work = original;
  const scenes = original.scenes.map((packed) => {
    let scene = packed;
    for (const unpack of steps) {
      const unpacked = orMessage(() => unpack(work, scene));
      if (typeof unpacked === 'string') break;
      [work, scene] = unpacked;
    }
    return scene;
  });
  return { ...work, scenes };
}

/** A scene that stands alone, as its file does. */
export function packedScene(work: Work, saved: SavedScene): Scene {
  const { name, game, party, games, ...rest } = contentOf(saved);
  const cast = work.parties.find(({ id }) => id === saved.partyId);
  const used = work.games.filter(({ id }) => id === game);
  const members =
    cast && (used[0] ? withoutLostValues(findSystem(used[0]), cast.characters) : cast.characters);
  const whole: Scene = {
    name,
    game,
    houseRule: rulesInForce(work)[saved.game],
    partyName: cast?.name,
    party: party ?? members?.map(({ id: _id, ...member }) => member),
    ...rest,
    games: games ?? (used.length > 0 ? used : undefined),
  };
  return JSON.parse(JSON.stringify(whole)) as Scene;
}
