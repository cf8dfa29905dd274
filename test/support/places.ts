/** My work, with something in each of its lists. */
export const WORK_OF_EVERY_KIND = {
  version: 2,
  view: 'work',
  parties: [
    { id: 'crew', name: 'The crew', game: 'mythras', characters: [{ name: 'Ash', skills: { Stealth: 60 } }] },
  ],
  characters: [{ id: 'zed', name: 'Zed', game: 'mythras' }],
  scenes: [
    {
      id: 'yard',
      name: 'The yard',
      game: 'mythras',
      partyId: 'crew',
      steps: [{ name: 'Sneak', skill: 'Stealth', params: { grade: 'easy' } }],
    },
  ],
  houseRules: [{ id: 'grim', name: 'Grim', game: 'mythras', options: { grades: 'flat' } }],
  games: [
    {
      id: 'game/coin',
      name: 'Coin',
      rolls: {
        check: {
          lines: { side: 'd2' },
          outcomes: [
            { name: 'Heads', when: 'side = 2', counts: 'success' },
            { name: 'Tails', counts: 'failure' },
          ],
        },
      },
    },
  ],
  documents: [{ id: 'notes', name: 'Notes', text: 'It is `oddsmith scene "study.json#The yard"`.' }],
};

/** A game with something in each part of the workshop's form. */
const LANTERNS = {
  id: 'game/lanterns',
  name: 'Lanterns',
  values: {
    skill: { min: 0, max: 6, default: 2 },
    task: { choices: { easy: 7, standard: 9, hard: 11 }, default: 'standard' },
    helped: { default: false },
  },
  skill: { value: 'skill', ladder: [0, 1, 2, 3, 4] },
  faces: { omen: ['blank', 'skull'] },
  rolls: {
    check: {
      lines: { dice: '2d6', sign: 'throw(1, omen)', total: 'dice + skill + helped' },
      outcomes: [
        { name: 'Hit', when: 'total >= task', counts: 'success' },
        { name: 'Doom', when: 'count(sign, skull) > 0', counts: 'fumble' },
        { name: 'Miss', counts: 'failure' },
      ],
      amounts: ['total'],
      luck: [{ name: 'Roll again', set: { dice: '2d6' } }],
    },
  },
  contest: { by: ['total'] },
};

/** The workshop on that game, with any of its lines written otherwise. */
export const workshopWith = (lines = {}) => ({
  version: 2,
  view: 'workshop',
  workshop: { method: LANTERNS.id },
  games: [
    {
      ...LANTERNS,
      rolls: { check: { ...LANTERNS.rolls.check, lines: { ...LANTERNS.rolls.check.lines, ...lines } } },
    },
  ],
});

/** Every view, as a study that opens on it. One that names no version is of version 1. */
export const PLACES = [
  { view: 'dice' },
  { view: 'dice', dice: { text: '2d10 + SKILL vs DC\n4d6kh' } },
  { view: 'odds', odds: { method: 'ffrpg/groupwork' } },
  { view: 'compare' },
  { view: 'compare', compare: { tab: 'convert' } },
  { view: 'compare', compare: { tab: 'balance' } },
  { view: 'difficulty', difficulty: { forParty: true } },
  { view: 'scene', scene: { target: 0.5 } },
  ...[
    { fight: { foes: [{ name: 'Rat', hitPoints: 2 }] } },
    {
      steps: [
        { name: 'Turn', choose: ['Rest', 'Success'] },
        { name: 'Rest', effect: 'Turn' },
      ],
    },
  ].map((content) => ({
    version: 2,
    view: 'scene',
    parties: WORK_OF_EVERY_KIND.parties,
    scenes: [{ id: 'one', game: 'mythras', partyId: 'crew', ...content }],
  })),
  { view: 'tables' },
  { view: 'characters', characters: { system: 'spycraft' } },
  { view: 'characters', characters: { tab: 'party' } },
  { view: 'mechanic' },
  workshopWith(),
  workshopWith({ dice: '4d6 kh3', total: 'dice + skill + a_bonus_that_has_a_long_name' }),
  { version: 2, view: 'diff', game: 'genesys' },
  { view: 'document' },
  { view: 'compare', compare: { tab: 'convert' }, convert: { what: 'scene' } },
  {
    view: 'compare',
    compare: { tab: 'diff' },
    diff: { game: 'bfrp' },
    houseRules: { bfrp: { options: { normalFrom: 60 } } },
  },
  { view: 'fit', fit: { dice: [6] } },
  WORK_OF_EVERY_KIND,
];
