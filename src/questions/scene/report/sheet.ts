// What the GM has at the table: the number to roll at each step, and boxes to tick.
import { capitalise, counted, listOf, midSentence, numeral, rangeText } from '../../../base/index.ts';
import { findMethod } from '../../../catalogue/catalogue.ts';
import { onLadders } from '../../../catalogue/ladders.ts';
import {
  span,
  valueLabel,
  withDefaults,
  type Method,
  type Params,
  type WorkingLine,
} from '../../../method/index.ts';
import type { Block, Inline } from '../../../report/blocks.ts';
import { settingLabel, statedValues } from '../../../report/captions.ts';
import { formatNumber, type NumberFormat } from '../../../report/numbers.ts';
import { blowName, eachFoe } from '../../../scene/fight/steps.ts';
import type { Fighter, Roster } from '../../../scene/fight/roster.ts';
import type {
  PlannedMove,
  PlannedRoll,
  PlannedRoller,
  PlannedScene,
  PlannedTrack,
} from '../../../scene/plan/planned.ts';
import type { StepFigures } from '../figures.ts';
import { rollersText, stepText, trackEndsText, waysOnText } from './wording.ts';

/** A longer track gets a line to write on. */
const MAX_BOXES = 60;
const MAX_NUMBERED_BOXES = 21;

function facesText(
  method: Method,
  params: Params,
  { ranges }: Extract<WorkingLine, { kind: 'faces' }>,
): string | undefined {
  // A contest's working tells of each side's own check.
  const { check } = method.system;
  const known = [...method.outcomes(params), ...check.outcomes(withDefaults(check, check.example))];
  const runs: [number, number][] = [];
  for (const { outcome, from, to } of ranges) {
    if (!known.find(({ name }) => name === outcome)?.success) continue;
    if (runs.at(-1)?.[1] === from - 1) runs.at(-1)![1] = to;
    else runs.push([from, to]);
  }
  const [lowest, highest] = [ranges[0]!.from, ranges.at(-1)!.to];
  const runText = ([from, to]: [number, number]): string => {
    if (from === lowest && to === highest) return 'anything';
    return from === to || (from > lowest && to < highest)
      ? rangeText(from, to)
      : from === lowest
        ? `≤${numeral(to)}`
        : `≥${numeral(from)}`;
  };
  return runs.length > 0 ? listOf(runs.map(runText), 'or') : 'cannot succeed';
}

/** What the dice must show: "≤44". Undefined where no one number says it, as in a pool, or where it goes by a track. */
function numberToRoll({ method: ref, varying }: PlannedRoll, { params }: PlannedRoller): string | undefined {
  const method = findMethod(ref);
  if (Object.keys(varying).length > 0) return undefined;
  const [own, other] = method
    .working(params)
    .flatMap((line) =>
      line.kind === 'faces' && !line.dice.includes('leaving aside') ? facesText(method, params, line) : [],
    );
  return other === undefined ? own : `${own}, ${method.opponent ? 'against' : 'then'} ${other}`;
}

function boxes(count: number): string {
  if (count > MAX_BOXES) return '_'.repeat(24);
  return '□'.repeat(count).replace(/□{5}(?=□)/g, '$& ');
}

/** One box for each step from the start, or where it starts between its ends, one for each value. */
function trackBoxes({ min, max, start }: PlannedTrack): string {
  if (start === min || start === max || max - min >= MAX_NUMBERED_BOXES)
    return boxes(start === min || start === max ? max - min : Infinity);
  return span(min, max)
    .map((value) => `${value === start ? '■' : '□'}\u00a0${numeral(value)}`)
    .join('\u2003');
}

export function trackRows(scene: PlannedScene): Block {
  const tracks = scene.tracks.map((track, i): Inline[] => [
    { strong: track.name },
    trackBoxes(track),
    [
      `Starts at ${numeral(track.start)}, and runs from ${numeral(track.min)} to ${numeral(track.max)}.`,
      ...trackEndsText(scene, i),
    ].join(' '),
  ]);
  const holders = scene.spend === 'never' ? [] : scene.members.filter(({ luck }) => luck > 0);
  const luck = holders.map(({ name, luck: points }) => `${name}\u00a0${boxes(points)}`).join('\u2003');
  return { kind: 'columns', rows: [...tracks, ...(luck ? [[{ strong: 'Luck' }, luck, '']] : [])] };
}

/** Says which track decides, where one effect moves several that lead somewhere. */
export function tieText({ steps, tracks }: PlannedScene): string[] {
  const leads = ({ track }: PlannedMove): boolean =>
    (tracks[track]!.atMin ?? tracks[track]!.atMax) !== undefined;
  const canTie = steps.some(({ effects }) => effects.some(({ moves }) => moves.filter(leads).length > 1));
  return canTie ? ['If several tracks arrive at an end at once, the one that is listed first decides.'] : [];
}

export function stepRows(scene: PlannedScene, figures: readonly StepFigures[], numbers: NumberFormat): Block {
  const rows = scene.steps.map((step, i): Inline[] => {
    const { roll } = step;
    const { reached, success } = figures[i]!;
    const isGroup = roll && findMethod(roll.method).group && roll.skill !== undefined;
    const together = isGroup ? numberToRoll(roll, roll.rollers[0]!) : undefined;
    return [
      { strong: step.name },
      stepText(step).join('. '),
      roll
        ? rollersText(scene, roll, (roller) => numberToRoll(roll, roller)) +
          (together ? ` (${together})` : '')
        : '',
      waysOnText(scene, step).map(capitalise).join('. '),
      ...[reached, success].map((chance) => (chance ? formatNumber(chance, numbers) : '—')),
    ];
  });
  return {
    kind: 'columns',
    headings: ['Step', 'Roll', 'Who, and what they need', 'Leads to', 'Reached', 'Passed'],
    rows,
    align: 'llllr',
  };
}

const blowAt = ({ steps }: PlannedScene, from: Fighter, to: Fighter): PlannedRoll =>
  steps.find(({ name }) => name === blowName(from, to))!.roll!;

/** "Swords 3, trait 4". */
function attackText({ method: ref, rollers }: PlannedRoll, skill = ''): string {
  const method = findMethod(ref);
  const { params } = rollers[0]!;
  const { parameter } = method.skill!;
  const rating = `${skill} ${valueLabel(method.parameters[parameter]!, params[parameter]!)}`.trim();
  return [rating, midSentence(statedValues(method, params, onLadders(method)))].filter(Boolean).join(', ');
}

/** A sentence for each member and each kind of foe, for an export that has no place for their table. */
export function rosterText(scene: PlannedScene, roster: Roster): string[] {
  const line = (name: string, one: Fighter & { skill?: string }, target: Fighter): string => {
    const roll = blowAt(scene, one, target);
    const defence = midSentence(settingLabel(findMethod(roll.method), one.defence as never));
    const parts = [
      counted(one.hitPoints, 'hit point'),
      `attack ${attackText(roll, one.skill)}`,
      `damage ${one.damage}`,
      one.armour > 0 && `armour ${one.armour}`,
      defence && `to be hit, ${defence}`,
    ];
    return `${name}: ${parts.filter(Boolean).join('; ')}.`;
  };
  const firsts = eachFoe(roster).filter(({ earlier }) => !earlier);
  return [
    ...roster.members.map((member) => line(member.name, member, firsts[0]!)),
    ...firsts.map((foe) =>
      line(foe.number > 1 ? `${foe.kind} × ${foe.number}` : foe.kind, foe, roster.members[0]!),
    ),
  ];
}

export function rosterRows(scene: PlannedScene, roster: Roster, hasBoxes: boolean): Block {
  const foes = eachFoe(roster);
  const rollAt = (from: Fighter, to: Fighter): PlannedRoll => blowAt(scene, from, to);
  const method = findMethod(rollAt(foes[0]!, roster.members[0]!).method);
  /** The number for each of those that they may attack, with those that need the same together. */
  const toHit = (from: Fighter, targets: readonly Fighter[], names: readonly string[]): string => {
    const needed = targets.map((to) => numberToRoll(rollAt(from, to), rollAt(from, to).rollers[0]!) ?? '');
    const distinct = [...new Set(needed)];
    return distinct.length === 1
      ? distinct[0]!
      : distinct.map((one) => `${one} (${names.filter((_, i) => needed[i] === one).join(', ')})`).join('; ');
  };
  const hasDefence = [...roster.members, ...foes].some(
    ({ defence }, _, [first]) => JSON.stringify(defence) !== JSON.stringify(first!.defence),
  );
  const row = (
    one: Fighter,
    skill: string,
    targets: readonly Fighter[],
    names: readonly string[],
  ): Inline[] => {
    return [
      { strong: one.name },
      attackText(rollAt(one, targets[0]!), skill),
      toHit(one, targets, names),
      one.damage,
      String(one.armour),
      ...(hasDefence ? [settingLabel(method, one.defence as never)] : []),
      hasBoxes ? `${one.hitPoints}\u00a0${boxes(one.hitPoints)}` : String(one.hitPoints),
    ];
  };
  const firsts = foes.filter(({ earlier }) => !earlier);
  const namesOf = (side: readonly Fighter[]): string[] => side.map(({ name }) => name);
  return {
    kind: 'columns',
    headings: [
      'Fighter',
      'Attack',
      'Hits on',
      'Damage',
      'Armour',
      ...(hasDefence ? ['Defence'] : []),
      'Hit points',
    ],
    rows: [
      ...roster.members.map((member) => row(member, member.skill ?? '', firsts, namesOf(roster.foes))),
      ...foes.map((foe, i) =>
        row(foe, '', roster.members, namesOf(roster.members)).with(0, [
          { strong: foe.name },
          {
            faint: roster.members.length > 1 ? ` on ${roster.members[i % roster.members.length]!.name}` : '',
          },
        ]),
      ),
    ],
  };
}
