// What can be turned to make a scene fair, and how far it sensibly goes: a difficulty, a foe's strength, a track's length.
import { ladderRange, parameterRange, usualSettings, type SettingRange } from '../../../analysis/settings.ts';
import { midSentence, numeral } from '../../../base/index.ts';
import { findMethod } from '../../../catalogue/catalogue.ts';
import {
  span,
  valueLabel,
  type LadderedParameter,
  type Method,
  type Params,
  type Setting,
  type Value,
} from '../../../method/index.ts';
import { settingLabel } from '../../../report/captions.ts';
import { SCENE_LIMITS, type Foe, type Scene } from '../../../scene/definition.ts';
import { MAX_FOES, type Roster } from '../../../scene/fight/roster.ts';
import type { PlannedScene, PlannedStep, PlannedTrack } from '../../../scene/plan/planned.ts';
import type { SceneChange } from './change.ts';

/** In a range with more settings than this, such as a percentage, multiples of five are preferred. */
const MAX_FINE_SETTINGS = 50;

export interface Notch {
  readonly label: string;
  readonly change: SceneChange;
  /** The less round values that lie between the last notch and this one, nearest first. */
  readonly between?: readonly Notch[];
}

/** A dial's values each way from where it stands, nearest first. */
interface Values<V> {
  readonly ways: readonly [readonly V[], readonly V[]];
  readonly isRound: (value: V) => boolean;
}

function notchesFor<V>({ ways, isRound }: Values<V>, notchAt: (value: V) => Notch): Dial['ways'] {
  const along = (values: readonly V[]): Notch[] => {
    const places = values.flatMap((value, i) => (isRound(value) ? i : []));
    return places.map((place, i) => ({
      ...notchAt(values[place]!),
      between: values.slice((places[i - 1] ?? -1) + 1, place).map(notchAt),
    }));
  };
  return [along(ways[0]), along(ways[1])];
}

export interface Dial {
  /** What it belongs to. No offer turns two dials of one thing. */
  readonly subject: string;
  /** Its notches each way from where it stands, nearest first. */
  readonly ways: readonly [readonly Notch[], readonly Notch[]];
  /** Whether the second way is known to be the harder. */
  readonly isOrdered: boolean;
  readonly isDifficulty?: boolean;
}

/** The settings each way from the present one. They keep to the game's ladder, and go at most half its length. */
function settingsAround(
  method: Method,
  range: SettingRange,
  params: Params,
  rungs: readonly Setting[],
): (Values<Setting> & { readonly present: Setting }) | undefined {
  const indexOf = (wanted: Params): number =>
    range.settings.findIndex((setting) => range.names.every((name) => setting[name] === wanted[name]));
  const index = indexOf(params);
  if (index < 0) return undefined;
  const ends = rungs.map(indexOf).filter((one) => one >= 0);
  const usual = new Set(usualSettings(method, range));
  const isRound = (setting: Setting): boolean =>
    usual.size <= MAX_FINE_SETTINGS ||
    Object.values(setting).every((value) => typeof value !== 'number' || value % 5 === 0);
  const sensible = (from: number, to: number): Setting[] =>
    range.settings.slice(from, to).filter((setting) => usual.has(setting));
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const reach = Math.floor((last - first) / 2);
  return {
    present: range.settings[index]!,
    ways: [
      sensible(Math.max(first, Math.min(index, last) - reach), index).toReversed(),
      sensible(index + 1, Math.min(last, Math.max(index, first) + reach) + 1),
    ],
    isRound,
  };
}

const ratingsAs = (name: string, { parameter, ladder }: LadderedParameter): Setting[] =>
  ladder.map((rung) => ({ [name]: rung[parameter]! }));

function stepDials({ name, roll }: PlannedStep): Dial[] {
  if (!roll) return [];
  const method = findMethod(roll.method);
  const { opponent, difficulty, skill } = method;
  const dial = (
    range: SettingRange,
    rungs: readonly Setting[],
    more: Pick<Dial, 'isOrdered' | 'isDifficulty'>,
  ): Dial[] => {
    const found =
      !range.names.some((one) => one in roll.varying) &&
      settingsAround(method, range, roll.rollers[0]!.params, rungs);
    if (!found) return [];
    const { present } = found;
    const words = (setting: Setting): string => midSentence(settingLabel(method, setting));
    // "opponent 50 → 60" need not say "opponent" twice.
    const shortened = (setting: Setting): string =>
      words(setting).replace(/^\D+ (?=[−+]?\d+$)/, (start) =>
        words(present).startsWith(start) ? '' : start,
      );
    const notch = (setting: Setting): Notch => ({
      label: `${name}: ${words(present)} → ${shortened(setting)}`,
      change: { params: { [name]: setting } },
    });
    return [{ subject: `step ${name}`, ways: notchesFor(found, notch), ...more }];
  };
  const isOwn = roll.skill !== undefined;
  const rating = (parameter: string, isOrdered: boolean): Dial[] =>
    skill
      ? dial(parameterRange(method, parameter), ratingsAs(parameter, skill), {
          isOrdered,
          isDifficulty: isOrdered,
        })
      : [];
  return [
    ...(opponent ? rating(opponent, isOwn) : []),
    ...(difficulty && !opponent
      ? dial(ladderRange(method, 'difficulty'), difficulty.ladder, { isOrdered: isOwn, isDifficulty: isOwn })
      : []),
    ...(skill && !isOwn ? rating(skill.parameter, false) : []),
  ];
}

/** From half of a length to twice it, with at most a dozen round values each way. */
function lengthsAround(length: number, isAllowed: (length: number) => boolean): Values<number> {
  const step = [1, 2, 5, 10, 20, 50, 100].find((one) => length <= 12 * one) ?? 100;
  const all = span(Math.ceil(length / 2), 2 * length).filter(isAllowed);
  return {
    ways: [all.filter((one) => one < length).toReversed(), all.filter((one) => one > length)],
    isRound: (one) => one % step === 0,
  };
}

function trackDials({ name, min, max, start, atMin, atMax }: PlannedTrack): Dial[] {
  const dial = (
    length: number,
    changeFor: (length: number) => Partial<PlannedTrack>,
    part: 'min' | 'max' | 'start',
    words: string,
    was: number,
  ): Dial => {
    const notch = (other: number): Notch => {
      const change = changeFor(other);
      return {
        label: `${name}: ${words} ${numeral(was)} → ${numeral(change[part]!)}`,
        change: { params: {}, tracks: { [name]: change as object } },
      };
    };
    const lengths = lengthsAround(
      length,
      (other) => Math.abs(changeFor(other)[part]!) <= SCENE_LIMITS.trackValue,
    );
    return { subject: `track ${name}`, ways: notchesFor(lengths, notch), isOrdered: false };
  };
  const dials: Dial[] = [];
  if (atMax !== undefined && start < max)
    dials.push(dial(max - start, (length) => ({ max: start + length }), 'max', 'ends at', max));
  // One that runs down from its top, as hit points do, is made longer at the top.
  if (atMin !== undefined && start === max && start > min)
    dials.push(
      dial(
        start - min,
        (length) => ({ start: min + length, max: min + length }),
        'start',
        'starts at',
        start,
      ),
    );
  else if (atMin !== undefined && start > min)
    dials.push(dial(start - min, (length) => ({ min: start - length }), 'min', 'ends at', min));
  return dials;
}

function foeDials(method: Method, foe: Roster['foes'][number], written: Foe): Dial[] {
  const { parameter, ladder } = method.skill!;
  const notch =
    (part: 'number' | 'hitPoints' | 'attack', words: string, label: (value: Value) => string = String) =>
    (value: Value): Notch => ({
      label: `${foe.name}: ${words} ${label(foe[part])} → ${label(value)}`,
      change: { params: {}, foes: { [written.name]: { [part]: value } } },
    });
  const numbers: Values<number> = {
    ways: [span(foe.number, 1).slice(1), span(foe.number, Math.min(MAX_FOES, 2 * foe.number + 1)).slice(1)],
    isRound: () => true,
  };
  const hitPoints = lengthsAround(foe.hitPoints, (points) => points <= SCENE_LIMITS.trackValue);
  const attacks = settingsAround(
    method,
    parameterRange(method, parameter),
    { [parameter]: foe.attack },
    ladder,
  );
  const attackNotch = notch('attack', 'attack', (value) => valueLabel(method.parameters[parameter]!, value));
  return [
    notchesFor(numbers, notch('number', 'how many')),
    notchesFor(hitPoints, notch('hitPoints', 'hit points')),
    ...(attacks ? [notchesFor(attacks, (setting) => attackNotch(setting[parameter]!))] : []),
  ].map((ways) => ({ subject: `foe ${foe.name}`, ways, isOrdered: true }));
}

export function dialsOf(scene: Scene, { roster, steps, tracks }: PlannedScene): Dial[] {
  if (!roster) return [...steps.flatMap(stepDials), ...tracks.flatMap(trackDials)];
  const method = findMethod(steps.find(({ roll }) => roll)!.roll!.method);
  return roster.foes.flatMap((foe, i) => foeDials(method, foe, scene.fight!.foes[i]!));
}
