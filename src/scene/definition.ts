// A scene as its author writes it. docs/scenes.md describes the format.
import { array, boolean, number, optional, record, string, union, unknown, type z } from 'zod/mini';
import { bare, InputError, quoted, within } from '../base/index.ts';
import { fields, parsed } from '../base/validate.ts';
import type { MethodRef } from '../catalogue/catalogue.ts';
import type { HouseRule, Input, Game, Mechanic } from '../method/index.ts';
import { isIndexKey, orderKeepingKey } from './key-order.ts';

export const SPEND_POLICIES = ['never', 'always', 'best'] as const;
export type SpendPolicy = (typeof SPEND_POLICIES)[number];

export const CHOICE_POLICIES = ['best', 'first'] as const;
export type ChoicePolicy = (typeof CHOICE_POLICIES)[number];

export const SCENE_LIMITS = {
  steps: 400,
  tracks: 40,
  endings: 20,
  members: 20,
  trackValue: 1000,
  /** Of one expression. */
  characters: 2000,
  bytes: 200_000,
  /** A conversion has the figures of every roll beside its scene. */
  conversionBytes: 5_000_000,
} as const;

/** The outcome of play that can never end. */
export const ENDLESS = 'endless';

const USUAL_ENDINGS = { Success: 'win', Failure: 'lose' } as const;

/** By track: a whole number, or an expression. */
export type Moves = Readonly<Record<string, number | string>>;

export interface Effect {
  /** How far some tracks move. */
  readonly add?: Moves | undefined;
  /** Where some others move to. */
  readonly set?: Moves | undefined;
  /** The points that every member gets back, up to what they began with. */
  readonly luck?: number | undefined;
  /** A step or an ending. Default: the next step. */
  readonly go?: string | undefined;
  /** It is kept for an outcome that the step does not have just now, and does nothing. Default false. */
  readonly unused?: boolean | undefined;
}

/** A roll, unless it has `choose` or `effect`. */
export interface SceneStep {
  readonly name: string;
  /** An expression. Where it is 0, the step is passed over. */
  readonly if?: string | number | undefined;
  /** The steps of one group are drawn as one box. */
  readonly group?: string | undefined;
  /** The steps and endings that the players choose among. */
  readonly choose?: readonly string[] | undefined;
  readonly effect?: Effect | string | undefined;
  /** Without it, `params` gives all that the roll needs. */
  readonly skill?: string | undefined;
  /** Default: the game's main check. */
  readonly method?: MethodRef | undefined;
  readonly params?: Input | undefined;
  /** `'best'` (the default), `'each'`, or a member's name. */
  readonly who?: string | undefined;
  /** With `each`: `'any'`, `'half'`, `'all'` (the default) or a number. */
  readonly need?: string | number | undefined;
  /** By outcome, or by `success` and `failure`. */
  readonly on?: Readonly<Record<string, Effect | string>> | undefined;
}

export interface Track {
  readonly max: number;
  /** Both default to 0. */
  readonly min?: number | undefined;
  readonly start?: number | undefined;
  /** Where play goes when the track arrives at that end. */
  readonly atMin?: string | undefined;
  readonly atMax?: string | undefined;
}

export interface SceneMember {
  readonly name: string;
  readonly skills?: Readonly<Record<string, number | string | null>> | undefined;
  readonly luck?: number | undefined;
  readonly traits?: Input | undefined;
  readonly training?: Readonly<Record<string, Input>> | undefined;
}

interface Fighter {
  readonly name: string;
  readonly hitPoints?: number | undefined;
  /** The rating that they attack with. */
  readonly attack?: string | number | undefined;
  /** An expression, such as `d8 + 2`. */
  readonly damage?: string | number | undefined;
  /** It is taken off each blow. */
  readonly armour?: number | undefined;
  /** The difficulty of hitting them, as the game writes one: `15` or `hard`. Default: standard. */
  readonly defence?: string | number | undefined;
}

export interface FightingMember extends Fighter {
  /** One of their own to attack with, in place of `attack`. */
  readonly skill?: string | undefined;
}

export interface Foe extends Fighter {
  /** How many of them there are. */
  readonly number?: number | undefined;
  /** The other values of their attack, such as an attribute. Default: the game's. */
  readonly params?: Input | undefined;
}

/** What is left out has the usual value of `fight/usual.ts`. All of the party fight, whether or not they are listed. */
export interface Fight {
  readonly members?: readonly FightingMember[] | undefined;
  readonly foes: readonly Foe[];
}

export interface Scene {
  readonly name?: string | undefined;
  /** A game's id, or a game of one's own. In a file, also the path to one. */
  readonly game: MethodRef;
  /** The game's rule options, where they are not as published. */
  readonly houseRule?: HouseRule | undefined;
  /** Default `'best'`. */
  readonly spend?: string | undefined;
  /** Default `'best'`. */
  readonly choices?: string | undefined;
  readonly party?: readonly SceneMember[] | undefined;
  /** What the page calls that party. */
  readonly partyName?: string | undefined;
  readonly tracks?: Readonly<Record<string, Track>> | undefined;
  readonly steps: readonly SceneStep[];
  /** It stands for steps, tracks and endings, so the scene then has none of its own. */
  readonly fight?: Fight | undefined;
  /** Each `'win'` or `'lose'`. Default `USUAL_ENDINGS`. */
  readonly endings?: Readonly<Record<string, string>> | undefined;
  /** Those that `game` or a step's `method` names by id. */
  readonly games?: readonly (Game | Mechanic)[] | undefined;
}

/** In order. Of a win and a loss whose order an object has lost, the win is first, as in the usual two. */
export function endingsOf({ endings = USUAL_ENDINGS }: Scene): Readonly<Record<string, string>> {
  const entries = Object.entries(endings);
  if (entries.length !== 2 || !Object.keys(endings).some(isIndexKey)) return endings;
  const win = entries.find(([, counts]) => bare(counts) === 'win');
  const loss = entries.find(([, counts]) => bare(counts) === 'lose');
  if (!win || !loss) return endings;
  return Object.fromEntries([win, loss].map(([name, counts]) => [orderKeepingKey(name), counts]));
}

export const isScene = (subject: unknown): subject is Scene =>
  typeof subject === 'object' && subject !== null && ('steps' in subject || 'fight' in subject);

const any = optional(unknown());
const words = optional(string());
const table = record(string(), unknown());
const written = union([string(), number()]);
const effectShape = fields({
  add: optional(table),
  set: optional(table),
  luck: any,
  go: words,
  unused: optional(boolean()),
});
const stepShape = fields({
  name: string(),
  if: optional(written),
  group: words,
  choose: optional(array(string())),
  effect: any,
  skill: words,
  method: any,
  params: optional(table),
  who: words,
  need: any,
  on: optional(table),
});
const trackShape = fields({ max: any, min: any, start: any, atMin: words, atMax: words });
const memberShape = fields({
  id: words,
  name: string(),
  skills: optional(table),
  luck: any,
  traits: optional(table),
  training: optional(table),
});
const fighter = {
  name: string(),
  hitPoints: any,
  attack: optional(written),
  damage: optional(written),
  armour: any,
  defence: optional(written),
};
const fightShape = fields({
  members: optional(array(fields({ ...fighter, skill: words }))),
  foes: array(fields({ ...fighter, number: any, params: optional(table) })),
});
const sceneShape = fields({
  name: words,
  game: union([string(), table]),
  houseRule: optional(fields({ name: words, options: table })),
  spend: words,
  choices: words,
  party: optional(array(unknown())),
  partyName: words,
  tracks: optional(table),
  steps: array(unknown()),
  fight: optional(fightShape),
  endings: optional(record(string(), string())),
  games: optional(array(table)),
  mechanics: optional(array(table)),
});

export const partName = (kind: string, name: unknown, i = 0): string =>
  `${kind} ${typeof name === 'string' && name.trim() ? quoted(name) : i + 1}`;

/** YAML writes a field that was left empty as null. */
const withoutBlanks = (part: unknown): unknown =>
  typeof part === 'object' && part !== null && !Array.isArray(part)
    ? Object.fromEntries(Object.entries(part).filter(([, value]) => value !== null))
    : part;

const withoutBlanksInFight = (fight: unknown): unknown =>
  typeof fight === 'object' && fight !== null
    ? mapValues(withoutBlanks(fight) as Record<string, unknown>, (side) =>
        Array.isArray(side) ? side.map(withoutBlanks) : side,
      )
    : fight;

const shapeOf = <T>(shape: z.ZodMiniType, part: unknown): T =>
  parsed(shape, withoutBlanks(part), 'it', []) as T;

export const mapValues = <T>(
  byName: Readonly<Record<string, T>>,
  change: (value: T, name: string) => T,
): Record<string, T> =>
  Object.fromEntries(Object.entries(byName).map(([name, value]) => [name, change(value, name)]));

const readEffect = (effect: Effect | string, where: string): Effect | string =>
  typeof effect === 'string' ? effect : within(where, () => shapeOf(effectShape, effect ?? {}));

const ROLL_FIELDS = ['skill', 'method', 'params', 'who', 'need', 'on'] as const;

export const stepKind = ({ choose, effect }: SceneStep): 'roll' | 'choice' | 'effect' =>
  choose ? 'choice' : effect === undefined ? 'roll' : 'effect';

function readStep(input: unknown): SceneStep {
  const step = shapeOf<SceneStep>(stepShape, input);
  const [first, second] = (['choose', 'effect', ...ROLL_FIELDS] as const).filter(
    (field) => step[field] !== undefined,
  );
  if (second && stepKind(step) !== 'roll')
    throw new InputError(
      `A step is a choice, an effect or a roll, so it cannot have both ${first} and ${second}.`,
    );
  if (step.effect !== undefined) return { ...step, effect: readEffect(step.effect, 'Its effect') };
  return step.on
    ? { ...step, on: mapValues(step.on, (effect, outcome) => readEffect(effect, `On ${outcome}`)) }
    : step;
}

/** Checks a scene's shape alone. Whether its names and values fit together is for `planScene` to say. */
export function readScene(input: unknown): Scene {
  const whole =
    isScene(input) && input.fight
      ? { ...input, steps: input.steps ?? [], fight: withoutBlanksInFight(input.fight) }
      : input;
  // Files may list their games as mechanics.
  const { mechanics, ...rest } = within('The scene', () =>
    shapeOf<Scene & { mechanics?: Mechanic[] }>(sceneShape, whole),
  );
  const scene = mechanics ? { ...rest, games: [...mechanics, ...(rest.games ?? [])] } : rest;
  if (scene.fight && (scene.steps.length > 0 || scene.tracks || scene.endings))
    throw new InputError('A fight makes its own steps, tracks and endings, so leave those out.');
  for (const part of ['steps', 'tracks', 'endings', 'party'] as const) {
    const most = SCENE_LIMITS[part === 'party' ? 'members' : part];
    if (Object.keys(scene[part] ?? {}).length > most)
      throw new InputError(`A scene can have at most ${most} ${part === 'party' ? 'members' : part}.`);
  }
  return {
    ...scene,
    steps: scene.steps.map((step, i) => within(partName('Step', step?.name, i), () => readStep(step))),
    ...(scene.party && {
      party: scene.party.map((member, i) =>
        within(partName('Member', member?.name, i), () => shapeOf<SceneMember>(memberShape, member)),
      ),
    }),
    ...(scene.tracks && {
      tracks: mapValues(scene.tracks, (track, name) =>
        within(partName('Track', name), () => shapeOf(trackShape, track)),
      ),
    }),
  };
}
