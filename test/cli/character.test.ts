import { expect, test } from 'vitest';
import { json, oddsmith, output, refusal } from '../support/cli.ts';

test('prints every rating, with training and a skill of the user’s own', () => {
  const words =
    'character mythras STR=12 con=10 SIZ=13 DEX=14 INT=15 POW=9 CHA=11 stealth=30 Haggle=5 haggle.base=INT+CHA';
  expect(json(words).skills).toMatchObject({ Boating: 22, Stealth: 59, Haggle: 31 });
  expect(output(words)).toMatch(/Stealth +DEX \+ INT = 29 +59%/);
});

test('an illegal build is shown, told why, and exits 2', () => {
  const { status, stdout, stderr } = oddsmith('character spycraft Drive=7');
  expect([status, stdout.includes('Drive'), stderr]).toEqual([
    2,
    true,
    expect.stringContaining('level 1 allows at most 4 ranks'),
  ]);
});

test('growth and spread', () => {
  expect(output('character ffrpg Perception=40 --grow perception')).toMatch(/\n3 +52%/);
  expect(output('character mythras --spread Athletics')).toContain('The mean is 21,');
  expect(refusal('character bfrp --grow Dodge')).toContain('no rules for improving');
});
