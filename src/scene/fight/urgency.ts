// A first guess at which foe to attack first: the one that does the most harm in a round, for each round that it takes to fell.
import { oddsAt } from '../../analysis/settings.ts';
import { orMessage } from '../../base/index.ts';
import { d, exact, quotient } from '../../dice/index.ts';
import type { Params, System } from '../../method/index.ts';
import { Evaluator } from '../evaluate.ts';
import { readExpression } from '../plan/expressions.ts';
import { attackParams, type Fighter, type Roster } from './roster.ts';
import { usualAttack } from './usual.ts';

/** The chance that one attack takes off each number of hit points above 0. Damage that uses amounts is taken for a d6. */
function harms(system: System, from: Fighter, attack: Params, to: Fighter): [harm: number, chance: number][] {
  const { check } = system;
  const hits = oddsAt(check, { ...attackParams(system, to), ...attack })?.success.probability ?? 0;
  const dice = orMessage(() =>
    new Evaluator(readExpression(from.damage, { tracks: [] }), () => 0).thrown((value) => value),
  );
  const { values, weights, total } = exact(typeof dice === 'string' ? d(6) : dice);
  return values.flatMap((value, i) =>
    value > to.armour
      ? [[Math.min(value - to.armour, to.hitPoints), hits * quotient(weights[i]!, total)]]
      : [],
  );
}

/** On average. */
function attacksToFell(hitPoints: number, blows: readonly [number, number][]): number {
  const harming = blows.reduce((sum, [, chance]) => sum + chance, 0);
  if (harming === 0) return Infinity;
  const needed = [0];
  for (let left = 1; left <= hitPoints; left++)
    needed.push(
      blows.reduce((sum, [harm, chance]) => sum + chance * needed[Math.max(0, left - harm)]!, 1) / harming,
    );
  return needed[hitPoints]!;
}

/** Most urgent first. Every member is taken to be proficient, since all go for the same foe. */
export function byUrgency(system: System, { members, foes }: Roster): Roster['foes'] {
  const skill = system.check.skill!.parameter;
  const urgencyOf = (foe: Roster['foes'][number]): number => {
    const harm = members
      .flatMap((member) => harms(system, foe, { ...foe.params, [skill]: foe.attack }, member))
      .reduce((sum, [points, chance]) => sum + points * chance, 0);
    const pace = members.reduce(
      (sum, member) =>
        sum + 1 / attacksToFell(foe.hitPoints, harms(system, member, { [skill]: usualAttack(system) }, foe)),
      0,
    );
    return harm * pace;
  };
  const urgencies = new Map(foes.map((foe) => [foe, foes.length > 1 ? urgencyOf(foe) : 0]));
  return foes.toSorted((a, b) => urgencies.get(b)! - urgencies.get(a)!);
}
