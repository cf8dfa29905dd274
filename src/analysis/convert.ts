// Carries a rating, or a difficulty, from one game to another.
import { Fraction, fromChance, InputError, toChance, type Chance } from '../dice/index.ts';
import {
  midSentence,
  readParams,
  RUNGS,
  listOf,
  spellOut,
  without,
  type Input,
  type LadderEdits,
  type Method,
  type Params,
  type LadderKind,
  type Setting,
} from '../method/index.ts';
import { findMethod, shortTitle, type MethodRef } from '../catalogue/catalogue.ts';
import {
  oddsAt,
  opponentSetting,
  rungSetting,
  ladderRange,
  ladderParameters,
  requireLadder,
  settingLabel,
} from './settings.ts';
import { percent, points } from '../report/numbers.ts';
import { warningsIn } from './odds.ts';
import { namedAxis, type Chart } from '../report/slice.ts';

/** A match is good if its mean gap is within this, and its worst within twice this. */
const GOOD_GAP = Fraction.of(1, 10);

export interface ConvertOptions {
  readonly to: MethodRef;
  /** Values held still in the other game: `{ attribute: 14 }`. */
  readonly toParams?: Input | undefined;
  readonly ladders?: LadderEdits | undefined;
}

export interface Match {
  readonly setting: Setting;
  readonly label: string;
  /** The mean gap in chance over the other ladder. */
  readonly error: number;
}

export interface Conversion {
  readonly from: string;
  readonly to: string;
  readonly converted: LadderKind;
  readonly best: Match;
  readonly runnersUp: readonly Match[];
  readonly good: boolean;
  /** Both games' chances at each rung, with the best match. */
  readonly rungs: readonly { readonly rung: string; readonly from: Chance; readonly to: Chance }[];
  readonly message: string;
  readonly notes: readonly string[];
  readonly chart: Chart;
}

function whatIsGiven(method: Method, given: Params): LadderKind {
  const kind = (['skill', 'difficulty'] as const).find((one) =>
    ladderParameters(method[one]).some((name) => given[name] !== undefined),
  );
  if (kind) return kind;
  const names = [
    ...ladderParameters(method.skill ?? method.difficulty ?? requireLadder(method, 'skill')),
    ...(method.skill ? ladderParameters(method.difficulty) : []),
  ];
  throw new InputError(`Give the value to convert: ${listOf(names, 'or')}.`);
}

function nameOf(method: Method, setting: Setting): string {
  const [title, value] = [shortTitle(method), midSentence(settingLabel(method, setting))];
  return title.includes(':') ? `${title} (${value})` : `${title} ${value}`;
}

export function convert(from: Method, input: Input, options: ConvertOptions): Conversion {
  if (options?.to === undefined) throw new InputError('Say which game to convert to (to).');
  const { ladders } = options;
  const to = findMethod(options.to);
  const [given, toGiven] = [readParams(from, input), readParams(to, options.toParams)];
  const converted = whatIsGiven(from, given);
  const across = converted === 'skill' ? 'difficulty' : 'skill';
  const range = ladderRange(to, converted, toGiven);

  const lacking = [from, to].find((method) => !method[across]);
  const rungs: readonly string[] = lacking ? [across === 'skill' ? 'proficient' : 'standard'] : RUNGS[across];
  let warnings: string[] = [];
  const chancesOf = (method: Method, held: Params, setting: Setting = {}): Chance[] | undefined => {
    const opponent = without(opponentSetting(method, 'proficient', ladders), Object.keys(held)) as Setting;
    const all = rungs.map((rung) =>
      oddsAt(method, held, opponent, rungSetting(method, across, rung, ladders), setting),
    );
    if (warnings.length === 0) warnings = warningsIn(all);
    return all.every((odds) => odds !== null) ? all.map(({ success }) => success) : undefined;
  };
  const original = chancesOf(from, given);
  const matches = range.settings.flatMap((setting, place) => {
    const chances = original && chancesOf(to, toGiven, setting);
    const gaps = chances?.map((chance, i) => fromChance(chance).minus(fromChance(original![i]!)).abs());
    return chances && gaps
      ? [{ setting, place, chances, gaps, error: Fraction.sum(gaps).over(Fraction.of(gaps.length)) }]
      : [];
  });
  if (!original || matches.length === 0)
    throw new InputError('The game does not allow these values on every rung of its ladders.');

  // Among equals, the one nearest the middle of its own ladder.
  const usual = JSON.stringify(
    rungSetting(to, converted, converted === 'skill' ? 'proficient' : 'standard', ladders),
  );
  const middle = range.settings.findIndex((setting) => JSON.stringify(setting) === usual);
  const ranked = matches.toSorted(
    (a, b) => a.error.compare(b.error) || Math.abs(a.place - middle) - Math.abs(b.place - middle),
  );
  const { chances, gaps, error, setting } = ranked[0]!;
  const worst = gaps.indexOf(gaps.reduce((most, gap) => (gap.compare(most) > 0 ? gap : most)));
  const good = error.compare(GOOD_GAP) <= 0 && gaps[worst]!.compare(GOOD_GAP.plus(GOOD_GAP)) <= 0;

  const source = Object.fromEntries(
    ladderParameters(from[converted]).flatMap((name) =>
      given[name] === undefined ? [] : [[name, given[name]]],
    ),
  ) as Setting;
  const [fromName, toName] = [nameOf(from, source), nameOf(to, setting)];
  const widest = `The widest gap is at ${spellOut(rungs[worst]!).toLowerCase()}: ${percent(original[worst]!)} before, and ${percent(chances[worst]!)} after.`;
  const gapText =
    error.numerator === 0n
      ? 'The chances are the same.'
      : `The chances differ by ${points(error)} on average. ${widest}`;
  const ignored = ladderParameters(from[across]).filter((name) => given[name] !== undefined);
  const overruled = [...range.names, ...ladderParameters(to[across])].filter(
    (name) => toGiven[name] !== undefined,
  );
  const match = (one: (typeof matches)[number]): Match => ({
    setting: one.setting,
    label: settingLabel(to, one.setting),
    error: toChance(one.error).probability,
  });

  return {
    from: from.id,
    to: to.id,
    converted,
    best: match(ranked[0]!),
    runnersUp: ranked.slice(1, 3).map(match),
    good,
    rungs: rungs.map((rung, i) => ({ rung, from: original[i]!, to: chances[i]! })),
    message: good
      ? `${fromName} is best matched by ${toName}. ${gapText}`
      : `No good match exists for ${fromName}. The nearest is ${toName}. ${gapText}`,
    notes: [
      ...warnings,
      ...(lacking
        ? [`${shortTitle(lacking)} has no ${across}, so the match is made at the ${rungs[0]} rung alone.`]
        : []),
      ...(ignored.length > 0
        ? [
            `The match spans the ${across} ladder, so ${listOf(ignored)} played no part. Give it alone to convert it.`,
          ]
        : []),
      ...(overruled.length > 0
        ? [
            `In ${shortTitle(to)}, ${listOf(overruled)} played no part, since the match sets ${overruled.length > 1 ? 'them' : 'it'}.`,
          ]
        : []),
      'The match rests on the ladders, which are a judgement that you can edit.',
    ],
    chart: {
      kind: 'lines',
      slice: {
        title: `The match across the ${across} ladder`,
        subtitle: '',
        measure: 'Chance of success',
        unit: 'chance',
        rows: namedAxis(across, spellOut(across), rungs.map(spellOut)),
        columns: namedAxis('series', '', [fromName, toName]),
        cells: rungs.map((_, i) => [original[i]!, chances[i]!]),
      },
    },
  };
}
