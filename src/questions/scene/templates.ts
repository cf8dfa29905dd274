// Scenes to start from, fitted to a game and to the skills that a party has.
import { findMethod } from '../../catalogue/catalogue.ts';
import { opponentSetting, rungSetting } from '../../catalogue/ladders.ts';
import { startingParams } from '../../catalogue/starting-params.ts';
import { withDefaults, without, type Method, type Params, type System } from '../../method/index.ts';
import { ratedSkills } from '../../party/edit.ts';
import { displayNames } from '../../party/party.ts';
import type { Effect, Scene, SceneStep } from '../../scene/definition.ts';
import { FIGHTING_SKILL, usualAttack, usualSkill } from '../../scene/fight/usual.ts';
import { SAMPLE_ID, type SavedParty, type SavedScene } from '../declare/work.ts';

/** What a step holds of a method's values when it is new: all that the party does not give. */
export function stepParams(method: Method, difficulty = 'standard'): Params {
  const fromParty = [method.skill?.parameter ?? '', ...Object.values(method.group ?? {})];
  const opponent = Object.entries(opponentSetting(method, 'competent')).map(([name, rating]) => [
    name,
    method.parameters[name]!.type === 'list' ? [rating] : rating,
  ]);
  return without(
    {
      ...startingParams(method),
      ...rungSetting(method, 'difficulty', difficulty),
      ...Object.fromEntries(opponent),
    },
    fromParty,
  );
}

/** Makes a step. `wanted` matches the skills that would suit it, and `isContest` asks for the game's contest, if it has one. */
type StepMaker = (
  name: string,
  wanted: RegExp,
  more?: Partial<SceneStep> & { difficulty?: string; isContest?: boolean },
) => SceneStep;

type Template = (step: StepMaker, system: System, party: SavedParty) => Omit<Scene, 'game'>;

const CLIMB = /athlet|climb|acrob/i;
const SNEAK = /stealth|sneak|hide/i;
const LOCKS = /lock|secur|thief|mechan/i;
const NOTICE = /percep|notice|search|aware|inquir/i;
const TALK = /influ|persua|bluff|decei|impress/i;
const LIE = /decei|bluff|influ|persua|impress/i;
const ENDURE = /endur|surviv|resolve|will|athlet/i;

const adding = (track: string, by: number | string, go?: string): Effect => ({
  add: { [track]: by },
  ...(go && { go }),
});

/** The values of a check that is on no skill, with the rating on this rung. */
const onRung = ({ check }: System, rung: string): Params => ({
  ...stepParams(check),
  ...rungSetting(check, 'skill', rung),
});

export const TEMPLATES: Readonly<Record<string, Template>> = {
  'A heist': (step) => ({
    name: 'The vault',
    tracks: { Alarm: { max: 3, atMax: 'Caught' } },
    steps: [
      step('Wall', CLIMB, { who: 'each', need: 'half', on: { failure: adding('Alarm', 1) } }),
      step('Guard', SNEAK, { isContest: true, on: { failure: adding('Alarm', 2) } }),
      step('Lock', LOCKS, { difficulty: 'hard', on: { failure: adding('Alarm', 1, 'Lock') } }),
      step('Getaway', CLIMB, { difficulty: 'easy', on: { failure: 'Caught' } }),
    ],
    endings: { Away: 'win', Caught: 'lose' },
  }),
  'A skill challenge': (step) => {
    const names = ['Scout', 'Travel', 'Parley'];
    const on = (next: string): SceneStep['on'] => ({
      success: adding('Successes', 1, next),
      failure: adding('Failures', 1, next),
    });
    return {
      name: 'The journey',
      tracks: { Successes: { max: 5, atMax: 'Success' }, Failures: { max: 3, atMax: 'Failure' } },
      steps: [NOTICE, CLIMB, TALK].map((wanted, i) =>
        step(names[i]!, wanted, { on: on(names[(i + 1) % names.length]!) }),
      ),
      endings: { Success: 'win', Failure: 'lose' },
    };
  },
  'A clock': (step) => ({
    name: 'Before the clock fills',
    tracks: { Clock: { max: 4, atMax: 'Too late' } },
    steps: (['Find it', 'Reach it', 'Stop it'] as const).map((name, i) =>
      step(name, [NOTICE, CLIMB, LOCKS][i]!, {
        difficulty: 'hard',
        on: { failure: adding('Clock', 1, name) },
      }),
    ),
    endings: { 'In time': 'win', 'Too late': 'lose' },
  }),
  'A chase': (step) => ({
    name: 'The chase',
    tracks: { Lead: { min: -3, max: 3, atMin: 'Caught', atMax: 'Escaped' } },
    steps: [
      step('Run', CLIMB, { on: { success: adding('Lead', 1), failure: adding('Lead', -1) } }),
      step('Hide', SNEAK, {
        difficulty: 'hard',
        on: { success: adding('Lead', 1, 'Run'), failure: adding('Lead', -1, 'Run') },
      }),
    ],
    endings: { Escaped: 'win', Caught: 'lose' },
  }),
  'A duel': (step) => {
    const exchange = step('Exchange', FIGHTING_SKILL, { isContest: true });
    const undecided = (exchange.method ? findMethod(exchange.method).outcomes({}) : []).filter(
      ({ kind }) => kind === 'undecided',
    );
    const on = {
      success: adding('Hits', 1, 'Exchange'),
      ...Object.fromEntries(undecided.map(({ name }) => [name, 'Exchange'])),
      failure: adding('Wounds', 1, 'Exchange'),
    };
    return {
      name: 'The duel',
      tracks: { Hits: { max: 3, atMax: 'Won' }, Wounds: { max: 3, atMax: 'Beaten' } },
      steps: [{ ...exchange, on }],
      endings: { Won: 'win', Beaten: 'lose' },
    };
  },
  'A fight': (_step, system, party) => {
    const armed = { damage: 'd8', armour: 1 };
    const attack = usualAttack(system) as number;
    const members = displayNames(party).map((name, i) => {
      const skill = usualSkill(system, party.characters[i]!);
      return { name, hitPoints: 12, ...(skill ? { skill } : { attack }), ...armed };
    });
    const foe = {
      name: 'Bandit',
      number: Math.min(8, Math.floor(1.25 * members.length)),
      hitPoints: 12,
      attack,
      ...armed,
    };
    return { name: 'The fight', steps: [], fight: { members, foes: [foe] } };
  },
  'A debate': (step) => ({
    name: 'The debate',
    tracks: {
      Doubt: { start: 8, max: 8, atMin: 'Won over' },
      Patience: { start: 3, max: 3, atMin: 'Dismissed' },
      Lies: { max: 1 },
    },
    steps: [
      { name: 'Your turn', choose: ['Argue', 'Bluff'] },
      step('Argue', TALK, {
        on: { success: adding('Doubt', '-d3', 'Your turn'), failure: adding('Patience', -1, 'Your turn') },
      }),
      step('Bluff', LIE, {
        if: 'Lies = 0',
        on: {
          success: { add: { Doubt: -4, Lies: 1 }, go: 'Your turn' },
          failure: { add: { Patience: -2, Lies: 1 }, go: 'Your turn' },
        },
      }),
    ],
    endings: { 'Won over': 'win', Dismissed: 'lose' },
  }),
  'A journey with rests': (step) => ({
    name: 'The long road',
    tracks: {
      Leagues: { max: 10, atMax: 'Arrived' },
      Fatigue: { max: 4, atMax: 'Worn out' },
      Days: { max: 9, atMax: 'Too late' },
    },
    steps: [
      { name: 'Dawn', choose: ['March', 'Rest'] },
      step('March', ENDURE, {
        who: 'each',
        need: 'half',
        difficulty: 'hard',
        on: {
          success: { add: { Leagues: 'd2', Days: 1 }, go: 'Dawn' },
          failure: { add: { Leagues: 1, Fatigue: 'd2', Days: 1 }, go: 'Dawn' },
        },
      }),
      { name: 'Rest', effect: { add: { Fatigue: -2, Days: 1 }, luck: 1, go: 'Dawn' } },
    ],
    endings: { Arrived: 'win', 'Worn out': 'lose', 'Too late': 'lose' },
  }),
  'Death saves': (_step, system) => {
    const params = onRung(system, 'competent');
    const outcomes = system.check.outcomes(withDefaults(system.check, params));
    const special = (kind: string, effect: Effect | string): SceneStep['on'] =>
      Object.fromEntries(
        outcomes.filter((outcome) => outcome.kind === kind).map(({ name }) => [name, effect]),
      );
    const on = {
      success: adding('Saves', 1, 'Save'),
      failure: adding('Failures', 1, 'Save'),
      ...special('critical', 'Lives'),
      ...special('fumble', adding('Failures', 2, 'Save')),
    };
    return {
      name: 'At death’s door',
      tracks: { Saves: { max: 3, atMax: 'Lives' }, Failures: { max: 3, atMax: 'Dies' } },
      steps: [{ name: 'Save', params, on }],
      endings: { Lives: 'win', Dies: 'lose' },
    };
  },
  'One step': (step) => ({
    name: 'My scene',
    steps: [step('First step', NOTICE)],
    endings: { Success: 'win', Failure: 'lose' },
  }),
};

export function fromTemplate(template: Template, system: System, party: SavedParty): SavedScene {
  const skills = ratedSkills(system.sheet, party);
  let taken = 0;
  const step: StepMaker = (name, wanted, { difficulty, isContest, ...more } = {}) => {
    const method = (isContest && system.contest) || system.check;
    const skill = skills.find((one) => wanted.test(one)) ?? skills[taken++ % skills.length] ?? 'Skill';
    return {
      name,
      skill,
      ...(method !== system.check && { method: method.id }),
      params: stepParams(method, difficulty),
      ...more,
    };
  };
  return { id: SAMPLE_ID, game: system.id, partyId: party.id, ...template(step, system, party) };
}

export const sampleScene = (system: System, party: SavedParty): SavedScene =>
  fromTemplate(TEMPLATES['A heist']!, system, party);
