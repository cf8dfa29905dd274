import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, output, refusal, scratchFolder } from '../support/cli.ts';

const cwd = scratchFolder();
writeFileSync(join(cwd, 'party.csv'), 'Name;Stealth\nAsh;60%\nBo;30%\nCy;90%\nDee;\n');

test('fair, for one character', () => {
  expect(output('fair mythras/check skill=65 --target 40%')).toMatch(
    /^Hard: 44%.*\nEasier +Standard: 65%\nHarder +Formidable: 33%/,
  );
  expect(json('fair ffrpg skill=52 --step 5').best.setting).toEqual({ modifier: 15 });
  expect(refusal('fair ffrpg skill=52 --target 140%')).toContain('target must be a chance');
});

test('fair, for a party', () => {
  const text = output('fair mythras/check --party party.csv --skill stealth --need half --target 65%', {
    cwd,
  });
  // Two or more of 0.6, 0.3 and 0.9: 0.18 + 0.54 + 0.27 − 2 × 0.162.
  expect(text).toMatch(/^Standard: 66\.6%/);
  expect(text).toMatch(/Hard +\S+ +40\.0% +20\.0% +60\.0%/);
  expect(text).toContain('Left out, with no rating in Stealth: Dee.');
});

test('party', () => {
  expect(json('party party.csv --system mythras', { cwd }).characters[1]).toEqual({
    name: 'Bo',
    skills: { Stealth: 30 },
  });
  expect(refusal('party - --system mythras', { input: ',Brew\nAsh,40' })).toContain('--characters rows');
  expect(refusal('party missing.csv --system mythras', { cwd })).toContain(
    'Cannot read missing.csv: no such file',
  );
  expect(output('party sample --system spycraft')).toMatch(/Wheelman +3 +8/);
});

test('party, with the reader overruled', () => {
  const input = 'Name,Stealth,Speed\nAsh,60,45\nTotal,30,20\nBo,30,50';
  expect(output('party - --system mythras', { input })).toContain(
    'neither a character nor a skill: Speed and Total.',
  );
  expect(
    json('party - --system mythras --include speed --include Total --exclude Bo', { input }).characters,
  ).toEqual([
    { name: 'Ash', skills: { Stealth: 60, Speed: 45 } },
    { name: 'Total', skills: { Stealth: 30, Speed: 20 } },
  ]);
  expect(refusal('party - --system mythras --include Sped', { input })).toContain('Did you mean Speed?');
  expect(refusal('party - --system mythras --sheet Old', { input })).toContain('Only a workbook');
  expect(
    json('party test/fixtures/sheets/hidden-sheet.xlsx --system mythras --sheet old').characters,
  ).toEqual([{ name: 'Ash', skills: { Stealth: 10 } }]);
});

test('the sample party is marked as one, in an export too', () => {
  expect(output('party sample --system mythras')).toContain('This is the sample party');
  expect(output('fair mythras --party sample --skill Stealth --format markdown')).toContain(
    'The sample party’s Stealth',
  );
});

test('a program may be saved as Windows saves text', () => {
  const program = 'output d6 named "D’Arcy’s dégâts"';
  const inWindows1252 = Buffer.from(program.replaceAll('’', '\x92'), 'latin1');
  for (const input of [inWindows1252, Buffer.from(`\ufeff${program}`, 'utf16le')])
    expect(json('anydice -', { input }).outputs[0].name).toBe('D’Arcy’s dégâts');
});

test('compare', () => {
  expect(output('compare mythras spycraft attribute=14 forgotten-futures --difficulty hard')).toMatch(
    /Proficient +40\.0% +50\.0% +41\.7%/,
  );
  expect(output('compare ffrpg bfrp --layout difference --ladder bfrp/skill=10,20,30,40,50')).toMatch(
    /Master +0% +−50%/,
  );
  expect(refusal('compare --ladder bfrp/skill=10,20')).toContain('takes 5 rungs');
});

test('convert', () => {
  expect(output('convert mythras skill=65 --to spycraft')).toMatch(/^Ranks 8\n\n.*6\.2 points/);
});

test('balance', () => {
  expect(output('balance bfrp/check task=normal')).toContain(
    'From skill 49 to skill 50, the chance jumps from 49% to 100%',
  );
});
