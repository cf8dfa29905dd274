import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { output, refusal, scratchFolder } from '../support/cli.ts';

const cwd = scratchFolder();
const smallHeap = { cwd, env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=512' } };
writeFileSync(join(cwd, 'huge'), 'Name,Stealth\n'.repeat(500_000));

test.each(
  [
    ['table mythras/opposed skill=0..500 opponent=0..500', '', 'the limit is 100000'],
    ['odds ffrpg skill=5 --trials 1e13', '', 'trials must be'],
    [`odds ffrpg/groupwork skill=5 helpers=${'5,'.repeat(20_000)}5`, '', 'at most 50 entries'],
    ['party huge --system mythras', '', 'too large'],
    ['party - --system mythras', ','.repeat(4e6), 'at most 500000 cells'],
    ['run huge', '', 'too large'],
    ['run -', `#study=${'A'.repeat(2e6)}`, 'at most 1000000 characters'],
    ['anydice - N=1..999999999', 'output N', 'the limit is'],
    ['anydice -', 'output 999999999d6', 'at most 100,000 dice'],
    ['anydice -', 'loop N over {1..4000} { output d9999 }', 'limit'],
    [
      'anydice -',
      'function: f { result: {1..999999} = [f] } set "maximum function depth" to 400 output [f]',
      'steps of work',
    ],
    ['anydice -', 'function: f A:n B:n { result: d50 + A * B } output [f 1d900 1d900]', 'steps of work'],
    ['anydice -', 'function: f S:s { WHOLE: S result: [f 12d10] } output [f 12d10]', 'steps of work'],
  ].map(([command, input, message]) => [command.slice(0, 50), message, command, input]),
)('under a 512 MB heap, %s is refused with “%s”', (_, message, command, input) => {
  expect(refusal(command, { ...smallHeap, input })).toContain(message);
});

test('the largest table fits in that heap', () => {
  const rows = output('table mythras/opposed skill=0..315 opponent=0..315 --format csv', smallHeap)
    .trim()
    .split('\n');
  expect([rows.length, rows[61].split(',')[41]]).toEqual([317, '0.5179']);
});
