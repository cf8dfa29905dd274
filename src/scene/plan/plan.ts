// Looks up a scene's names, and refuses by name whatever does not fit.
import {
  bare,
  InputError,
  idOrLabel,
  numeral,
  oneLine,
  pageSays,
  phrase,
  pickName,
  quoted,
  refuseTwins,
  within,
} from '../../base/index.ts';
import { findMethod, findSystem, refTo, rollName, type Catalogue } from '../../catalogue/catalogue.ts';
import { methodPhrase, passOrFail, type Method, type System } from '../../method/index.ts';
import { displayNames, type Party } from '../../party/party.ts';
import {
  CHOICE_POLICIES,
  endingsOf,
  ENDLESS,
  partName,
  readScene,
  SCENE_LIMITS,
  SPEND_POLICIES,
  type Scene,
  type SceneStep,
  type Track,
} from '../definition.ts';
import { inFull } from '../edit.ts';
import { fightSteps } from '../fight/steps.ts';
import { withBestTargets } from '../fight/targets.ts';
import { rosterOf } from '../fight/roster.ts';
import { nameFromKey, refuseLostOrder } from '../key-order.ts';
import { partyOf } from '../party.ts';
import { destination, planChoice, planEffect, planOutcomes, trackValue, type Names } from './effects.ts';
import { readWithoutDice } from './expressions.ts';
import { oddities } from './oddities.ts';
import type { PlannedScene, PlannedStep, PlannedTrack } from './planned.ts';
import { rollingAt } from './rollers.ts';
import { stepValues } from './step-values.ts';

function checkNames({ steps, endings }: Names): void {
  if (steps.length === 0) throw new InputError('A scene needs at least one step.');
  if (endings.length === 0) throw new InputError('A scene needs at least one ending.');
  const taken = new Map([[bare(ENDLESS), 'the outcome of play that never ends']]);
  const take = (name: string, kind: string, asOther: string): void => {
    if (!name.trim()) throw new InputError(`Every ${kind} needs a name.`);
    const other = taken.get(bare(name));
    if (other) throw new InputError(`The ${kind} ${quoted(name)} has the same name as ${other}.`);
    taken.set(bare(name), asOther);
  };
  for (const name of endings) take(name, 'ending', 'an ending');
  for (const name of steps) take(name, 'step', 'another step');
}

const [MIN, MAX, START] = [
  idOrLabel('min', '“Lowest”'),
  idOrLabel('max', '“Highest”'),
  idOrLabel('start', '“Starts at”'),
];

function planTrack(name: string, track: Track, names: Names): PlannedTrack {
  const min = trackValue(MIN, track.min ?? 0);
  if (track.max === undefined) throw new InputError(pageSays('It needs a max.', '“Highest” needs a number.'));
  const max = trackValue(MAX, track.max);
  if (max < min)
    throw new InputError(phrase`${MAX} is ${numeral(max)}, which is below ${MIN}, at ${numeral(min)}.`);
  const start = trackValue(START, track.start ?? 0);
  if (start < min || start > max)
    throw new InputError(
      phrase`${START} is ${numeral(start)}, but the track runs from ${numeral(min)} to ${numeral(max)}.`,
    );
  const atMin = track.atMin === undefined ? undefined : destination(names, track.atMin);
  const atMax = track.atMax === undefined ? undefined : destination(names, track.atMax);
  return { name, min, max, start, atMin, atMax };
}

export function methodAt(step: SceneStep, system: System, catalogue: Catalogue): Method {
  const byRollName = system.methods.find(
    (one) => typeof step.method === 'string' && bare(rollName(one)) === bare(step.method),
  );
  const method =
    step.method === undefined ? system.check : (byRollName ?? findMethod(step.method, catalogue));
  if (method.system.id !== system.id)
    throw new InputError(
      phrase`${methodPhrase(method)} is no method of ${system.title}, whose ratings the party has.`,
    );
  return method;
}

/** All that a step is planned against. `notes` gathers what is said of those who roll. */
interface Setting {
  readonly scene: Scene;
  readonly system: System;
  readonly party: Party;
  readonly names: Names;
  readonly tracks: readonly PlannedTrack[];
  readonly notes: Set<string>;
}

function planRoll(step: SceneStep, index: number, setting: Setting): Pick<PlannedStep, 'roll' | 'effects'> {
  const { scene, system, party, names, tracks } = setting;
  const method = methodAt(step, system, { games: scene.games });
  const { given, varying } = stepValues(method, step, tracks);
  const { notes, ...rolling } = rollingAt(step, method, given, party);
  for (const note of notes) setting.notes.add(note);
  const outcomes = method.outcomes(rolling.rollers[0]!.params);
  const isEach = rolling.need !== undefined;
  const scope = { tracks: names.tracks, [isEach ? 'amountsOfEach' : 'amounts']: method.amounts ?? [] };
  const { effects, effectOf } = planOutcomes(step, index, isEach ? passOrFail : outcomes, names, scope);
  return {
    effects,
    roll: {
      method: refTo(method),
      varying,
      ...rolling,
      effectOf: isEach ? outcomes.map(({ success }) => Number(!success)) : effectOf,
    },
  };
}

function planStep(step: SceneStep, index: number, setting: Setting): PlannedStep {
  const { names } = setting;
  const common = {
    name: step.name,
    group: step.group,
    condition:
      step.if === undefined
        ? undefined
        : within('Its condition', () => readWithoutDice(step.if, names.tracks)),
    roll: undefined,
    isChoice: step.choose !== undefined,
  };
  if (step.choose) return { ...common, effects: planChoice(step.choose, index, names) };
  if (step.effect !== undefined)
    return { ...common, effects: [planEffect(inFull(step.effect), index, names)] };
  return { ...common, ...planRoll(step, index, setting) };
}

/** `given` stands in for the scene's own party. */
export function planScene(input: unknown, given?: Party): PlannedScene {
  const written = readScene(input);
  const system = findSystem(written.game, { games: written.games });
  const party = given ?? partyOf(system, written.party ?? []);
  const size = party.characters.length;
  const needsParty = written.fight || written.steps.some((step) => (step.skill ?? step.who) !== undefined);
  if ((size === 0 && needsParty) || size > SCENE_LIMITS.members)
    throw new InputError(`A scene needs a party of 1 to ${SCENE_LIMITS.members}.`);
  const roster = written.fight && rosterOf(written.fight, system, party);
  const scene = roster ? { ...written, ...fightSteps(roster, system) } : written;
  const endings = Object.entries(endingsOf(scene)).map(([name, kind]) => ({
    name: nameFromKey(name),
    isWin:
      within(partName('Ending', name), () => pickName(kind, ['win', 'lose'], 'kind of ending')) === 'win',
  }));
  const names = {
    steps: scene.steps.map(({ name }) => name),
    endings: endings.map(({ name }) => name),
    tracks: Object.keys(scene.tracks ?? {}),
  };
  checkNames(names);
  refuseLostOrder('ending', Object.keys(endingsOf(scene)));
  refuseLostOrder('track', names.tracks);
  refuseTwins(names.tracks, 'Tracks');

  const tracks = Object.entries(scene.tracks ?? {}).map(([name, track]) =>
    within(partName('Track', name), () => planTrack(nameFromKey(name), track, names)),
  );
  const setting = { scene, system, party, names, tracks, notes: new Set(roster?.notes) };
  const planned: PlannedScene = {
    name: oneLine(scene.name ?? '') || 'The scene',
    game: system.title,
    spend: pickName(scene.spend ?? 'best', SPEND_POLICIES, 'way to spend luck'),
    choices: pickName(scene.choices ?? 'best', CHOICE_POLICIES, 'way to choose'),
    members: displayNames(party).map((name, i) => ({ name, luck: party.characters[i]!.luck ?? 0 })),
    tracks,
    steps: scene.steps.map((step, i) =>
      within(partName('Step', step.name, i), () => planStep(step, i, setting)),
    ),
    endings,
    roster,
    notes: [],
  };
  return {
    ...(roster ? withBestTargets(planned) : planned),
    notes: [...oddities(planned, scene), ...setting.notes],
  };
}
