// How two games differ in ways that their figures alone would not tell.
import { listOf, midSentence, quoted } from '../../base/index.ts';
import { onLadders } from '../../catalogue/ladders.ts';
import { canonicalJson } from '../../dice/index.ts';
import { describeParams, MIDDLE_RUNG, type System } from '../../method/index.ts';
import { defaultsNote } from '../../report/captions.ts';
import type { Compared } from './figures.ts';
import { SIDES, type Sides } from './pairs.ts';

function loneMethods(games: Sides<System>, titles: Sides<string>, all: readonly Compared[]): string[] {
  return SIDES.flatMap((side) => {
    const lone = games[side].methods.filter((method) => !all.some(({ methods }) => methods[side] === method));
    return lone.length > 0
      ? `Only ${titles[side]} has ${listOf(lone.map(({ title }) => quoted(title)))}.`
      : [];
  });
}

function loneOutcomes({ outcomes }: Compared, titles: Sides<string>): string[] {
  return SIDES.flatMap((side) => {
    const labels = outcomes.filter((one) => one[side].length === 0).map(({ label }) => quoted(label));
    return labels.length > 0
      ? `In ${titles[side]}, ${listOf(labels)} cannot come up: that counts as 0%.`
      : [];
  });
}

function ladderNotes({ methods }: Compared, titles: Sides<string>): string[] {
  const notes = (['skill', 'difficulty'] as const).flatMap((kind) => {
    const [having, other] = SIDES.filter((side) => methods[side][kind]);
    if (!having) return [];
    if (!other) return `Only ${titles[having]} has a ${kind} ladder, which is held at ${MIDDLE_RUNG[kind]}.`;
    const [before, after] = SIDES.map((side) => canonicalJson(methods[side][kind]!.ladder));
    return before === after ? [] : 'The ladders differ, and each side is on its own.';
  });
  return [...new Set(notes)];
}

/** The values off the ladders that both sides have, and hold still at different numbers. */
function heldApart({ methods, rolls: [roll] }: Compared): string[] {
  if (!roll) return [];
  const set = SIDES.flatMap((side) => [...onLadders(methods[side]), methods[side].opponent]);
  const names = Object.keys(roll.before.params).filter(
    (name) =>
      name in roll.after.params &&
      !set.includes(name) &&
      !methods.before.parameters[name]!.isRuleOption &&
      String(roll.before.params[name]) !== String(roll.after.params[name]),
  );
  return names.map((name) => {
    const [before, after] = SIDES.map((side) =>
      midSentence(describeParams(methods[side], { [name]: roll[side].params[name] })),
    );
    return `Off the ladders, ${before} becomes ${after}.`;
  });
}

/** Those that both sides have are in the caption, or else told apart. */
function loneDefaults({ methods: { before, after } }: Compared, titles: Sides<string>): string[] {
  return [
    ...defaultsNote(before, titles.before, Object.keys(after.parameters)),
    ...defaultsNote(after, titles.after, Object.keys(before.parameters)),
  ];
}

/** The first of `all` is the main check. */
export function notesOn(games: Sides<System>, titles: Sides<string>, all: readonly Compared[]): string[] {
  return [
    ...new Set(all.flatMap(heldApart)),
    ...loneDefaults(all[0]!, titles),
    ...ladderNotes(all[0]!, titles),
    ...loneOutcomes(all[0]!, titles),
    ...loneMethods(games, titles, all),
  ];
}
