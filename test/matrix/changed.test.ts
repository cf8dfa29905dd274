import { expect, test } from 'vitest';
import { ABOUT_GAMES, casesFor } from './cases.ts';
import { holdAllToOdds, holdToOdds } from './hold-to-odds.ts';
import { HOUSE_RULED, USERS_OWN } from './subjects.ts';

holdAllToOdds([...HOUSE_RULED, ...USERS_OWN]);

// A party's sheet holds ratings, and no chances.
test.each(ABOUT_GAMES.filter(({ name }) => name !== 'party'))(
  'CLAIMS finds the figures of $name',
  async (question) => {
    let figures = 0;
    for (const subject of [HOUSE_RULED.find(({ method }) => method.id === 'mythras/check'), USERS_OWN[0]])
      for (const one of casesFor(question, subject)) figures ||= await holdToOdds(one);
    expect(figures).toBeGreaterThan(0);
  },
);
