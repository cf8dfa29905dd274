/** Every view, as a study that opens on it. */
export const PLACES = [
  { view: 'dice' },
  { view: 'dice', dice: { text: '2d10 + SKILL vs DC\n4d6kh' } },
  { view: 'odds', odds: { method: 'ffrpg/groupwork' } },
  { view: 'compare' },
  { view: 'compare', compare: { tab: 'convert' } },
  { view: 'compare', compare: { tab: 'balance' } },
  { view: 'difficulty', difficulty: { forParty: true } },
  { view: 'scene', scene: { target: 0.5 } },
  { view: 'tables' },
  { view: 'characters', characters: { system: 'spycraft' } },
  { view: 'characters', characters: { tab: 'party' } },
  { view: 'mechanic' },
  { view: 'document' },
  { view: 'compare', compare: { tab: 'convert' }, convert: { what: 'scene' } },
  {
    view: 'compare',
    compare: { tab: 'diff' },
    diff: { game: 'bfrp' },
    houseRules: { bfrp: { options: { normalFrom: 60 } } },
  },
  { view: 'fit', fit: { dice: [6] } },
];
