// Four members with 3 points each, 12 steps and two tracks of 5.
const SKILLS = ['Athletics', 'Stealth', 'Perception', 'Influence'];
const GRADES = ['standard', 'hard', 'easy'];

function step(i) {
  const name = `Step ${i + 1}`;
  const common = { name, skill: SKILLS[i % 4], params: { grade: GRADES[i % 3] } };
  const track = i % 2 ? 'alarm' : 'clock';
  if (i % 4 === 1) return { ...common, who: 'each', need: 'half', on: { failure: { add: { [track]: 1 } } } };
  if (i % 6 === 2) {
    const on = { standoff: name, failure: { add: { [track]: 2 } } };
    return { ...common, method: 'mythras/opposed', params: { opponent: 50 }, on };
  }
  return { ...common, on: { failure: { add: { [track]: 1 }, ...(i % 3 === 0 && { go: name }) } } };
}

export const usualScene = {
  name: 'A usual scene',
  game: 'mythras',
  party: ['Ash', 'Bo', 'Cy', 'Di'].map((name, member) => ({
    name,
    luck: 3,
    skills: Object.fromEntries(
      SKILLS.map((skill, i) => [skill, i === member ? 58 + member : 25 + 4 * i + member]),
    ),
  })),
  tracks: { alarm: { max: 5, atMax: 'Failure' }, clock: { max: 5, atMax: 'Failure' } },
  steps: Array.from({ length: 12 }, (_, i) => step(i)),
};
