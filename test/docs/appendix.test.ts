// The appendix in docs is what its source makes today. `npm run docs` makes it again.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { output, scratchFolder } from '../support/cli.ts';

const cwd = scratchFolder();

test('the appendix is current', async () => {
  copyFileSync('docs/appendix/source.md', join(cwd, 'source.md'));
  output('document source.md --out five-games.md', { cwd });
  for (const name of readdirSync(cwd))
    await expect(readFileSync(join(cwd, name), 'utf8')).toMatchFileSnapshot(`../../docs/appendix/${name}`);
  expect(readdirSync('docs/appendix')).toEqual(readdirSync(cwd));
});
