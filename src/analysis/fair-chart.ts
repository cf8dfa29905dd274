import type { Method } from '../method/index.ts';
import type { PartyFair } from './fair-party.ts';
import type { Fair } from './fair.ts';
import { NEEDS } from './needs.ts';
import { subtitleFor } from './odds-charts.ts';
import { namedAxis, successLabel, type Chart } from '../report/slice.ts';

/** The settings around the fair one, with each member's chance beside the party's. */
export function fairChart(method: Method, found: Fair | PartyFair): Chart {
  const party = 'party' in found ? found.party : undefined;
  const whole = party && party.need !== 'group' ? NEEDS[party.need] : successLabel(method);
  const members = found.best.members ? party!.entrants.map(({ name, rating }) => `${name} (${rating})`) : [];
  return {
    kind: 'lines',
    slice: {
      title: party
        ? `The ${party.isSample ? 'sample ' : ''}party’s ${party.skill} at each setting`
        : 'The settings nearby',
      subtitle: subtitleFor(method, found.params, []),
      measure: successLabel(method),
      unit: 'chance',
      rows: namedAxis(
        'setting',
        'Setting',
        found.nearby.map(({ label }) => label),
      ),
      columns: namedAxis('who', '', [whole, ...members]),
      cells: found.nearby.map(({ probability, fraction, members: own = [] }) => [
        { probability, fraction },
        ...own,
      ]),
    },
  };
}
