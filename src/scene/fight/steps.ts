// Makes a fight into an ordinary scene: a track for each fighter's hit points, and a step for each blow that can be struck.
import { bare, InputError, quoted } from '../../base/index.ts';
import type { System } from '../../method/index.ts';
import type { Scene, SceneStep } from '../definition.ts';
import { wordFor } from '../track-words.ts';
import { attackParams, type Fighter, type Roster } from './roster.ts';
import { byUrgency } from './urgency.ts';

const ROUND = 'Round';
const [WON, BEATEN] = ['Won', 'Beaten'];

export const FIGHT_RULES = [
  'Each round the members attack in the party’s order, and then the foes. Every attack is one check, and a hit deals its damage less the armour. A fighter falls at 0 hit points, and the fight goes on until one side has fallen.',
  'Foes of one kind are fought one at a time. The first kind attacks the first member, the second the second, and so on round the party, and several of a kind spread out from there. Each foe turns to the next member once its own has fallen.',
];
export const FIGHT_OMISSIONS =
  'It leaves out initiative, what criticals add, parries, movement, spells, healing, wounds and flight.';

type OneFoe = Roster['foes'][number] & {
  readonly kind: string;
  readonly earlier: OneFoe | undefined;
  /** How far round the party its first target is. Adding to one kind changes no other's. */
  readonly place: number;
};

const trackOf = ({ name }: Fighter): string => `HP of ${name}`;
const stands = (fighter: Fighter): string => `${wordFor(trackOf(fighter))} > 0`;
const allFallen = (side: readonly Fighter[]): string =>
  `${side.map((one) => wordFor(trackOf(one))).join(' + ')} = 0`;
export const blowName = (from: Fighter, to: Fighter): string => `${from.name} attacks ${to.name}`;

/** Every foe by itself, in the order of the list. */
export function eachFoe({ foes }: Roster): OneFoe[] {
  return foes.flatMap((kind, kindPlace) => {
    let earlier: OneFoe | undefined;
    return Array.from({ length: kind.number }, (_, i) => {
      earlier = {
        ...kind,
        kind: kind.name,
        name: kind.number > 1 ? `${kind.name} ${i + 1}` : kind.name,
        earlier,
        place: kindPlace + i,
      };
      return earlier;
    });
  });
}

function blow(from: Fighter, to: Fighter, next: string): Pick<SceneStep, 'name' | 'group' | 'on'> {
  const harm = `-max(0, ${to.armour > 0 ? `(${from.damage}) - ${to.armour}` : from.damage})`;
  return {
    name: blowName(from, to),
    group: from.name,
    on: { success: { add: { [trackOf(to)]: harm }, go: next }, failure: next },
  };
}

/** Each fighter's name makes that of a track, which an expression has to be able to tell from the others. */
function refuseLookalikes(fighters: readonly Fighter[]): void {
  const keyOf = ({ name }: Fighter): string => bare(wordFor(name));
  for (const one of fighters) {
    const twin = fighters.find((other) => keyOf(other) === keyOf(one))!;
    if (twin !== one)
      throw new InputError(
        `Two in the fight are called ${quoted(twin.name)} and ${quoted(one.name)}. Give them names that differ in a letter or a digit.`,
      );
  }
}

/** `targets` is the order in which the kinds of foe are offered. */
export function fightSteps(
  roster: Roster,
  system: System,
  targets: readonly string[] = byUrgency(system, roster).map(({ name }) => name),
): Required<Pick<Scene, 'tracks' | 'steps' | 'endings'>> {
  const { members } = roster;
  const foes = eachFoe(roster);
  refuseLookalikes([...members, ...foes]);
  const [victory, defeat, again] = ['All foes down', 'All members down', 'Next round'];

  // The members' turns stand in a row, so that one who has fallen is passed over. Their blows are listed last.
  const turns: SceneStep[] = [];
  const memberBlows: SceneStep[] = [];
  const turnOf = (member: Fighter | undefined): string =>
    !member ? victory : foes.length > 1 ? `${member.name}’s turn` : blowName(member, foes[0]!);
  // All go for the same foe first, since a fallen one strikes no more blows.
  const offered = targets.flatMap((kind) => foes.filter((foe) => foe.kind === kind));
  members.forEach((member, i) => {
    const blows = foes.map((foe) => ({
      ...blow(member, foe, turnOf(members[i + 1])),
      if: [
        ...(foes.length > 1 ? [] : [stands(member)]),
        stands(foe),
        ...(foe.earlier ? [allFallen([foe.earlier])] : []),
      ].join(' and '),
      skill: member.skill,
      who: member.name,
      params: {
        ...attackParams(system, foe),
        ...(member.skill === undefined && { [system.check.skill!.parameter]: member.attack }),
      },
    }));
    if (foes.length === 1) return turns.push(...blows);
    memberBlows.push(...blows);
    return turns.push({
      name: turnOf(member),
      group: member.name,
      if: stands(member),
      choose: offered.map((foe) => blowName(member, foe)),
    });
  });

  const foeBlows = foes.flatMap((foe, i) =>
    members.map((_, turned) => {
      const member = members[(foe.place + turned) % members.length]!;
      const later = foes[i + 1];
      const next = later ? blowName(later, members[later.place % members.length]!) : defeat;
      return {
        ...blow(foe, member, next),
        if: `${stands(foe)} and ${stands(member)}`,
        params: {
          ...attackParams(system, member),
          ...foe.params,
          [system.check.skill!.parameter]: foe.attack,
        },
      };
    }),
  );
  return {
    tracks: Object.fromEntries(
      [...members, ...foes].map((one) => [trackOf(one), { start: one.hitPoints, max: one.hitPoints }]),
    ),
    steps: [
      { name: ROUND, effect: {} },
      ...turns,
      { name: victory, if: allFallen(foes), effect: WON },
      ...foeBlows,
      { name: defeat, if: allFallen(members), effect: BEATEN },
      { name: again, effect: ROUND },
      ...memberBlows,
    ],
    endings: { [WON]: 'win', [BEATEN]: 'lose' },
  };
}
