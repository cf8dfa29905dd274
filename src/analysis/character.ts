import { Fraction, toChance } from '../dice/index.ts';
import type { System } from '../method/index.ts';
import type { RatedCharacter } from '../party/rate.ts';
import { namedAxis, type Chart } from '../report/slice.ts';

/** The usable skills and their ratings. */
export function ratingsChart(system: System, { name, skills, problems }: RatedCharacter): Chart {
  const measure = system.check.parameters[system.check.skill!.parameter]!.label.replace(/^Skill$/, 'Rating');
  return {
    kind: 'bars',
    slice: {
      title: name || 'A character’s skills',
      subtitle: system.title,
      measure,
      unit: 'number',
      rows: namedAxis('skill', 'Skill', Object.keys(skills)),
      columns: namedAxis('figure', '', [measure]),
      cells: Object.values(skills).map((rating) => [toChance(Fraction.of(rating))]),
      notes: problems,
    },
  };
}
