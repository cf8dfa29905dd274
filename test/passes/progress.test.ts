// A command that takes long says so in a terminal, which `script` provides.
import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli.ts';

function inTerminal(words) {
  const command = `"${process.execPath}" "${CLI}" ${words}`;
  const terminal = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null']);
  let screen = '';
  terminal.stdout.on('data', (text) => (screen += text));
  const exit = new Promise((resolve) => terminal.on('close', resolve));
  return { screen: () => screen, exit, pressCtrlC: () => terminal.stdin.write('\u0003') };
}

test('work that cannot tell how much is left shows a clock', async () => {
  const { screen, exit, pressCtrlC } = inTerminal(
    'convert warhammer/opposed skill=50 luck=yes --to mythras/opposed',
  );
  await expect.poll(screen).toMatch(/Working, for \ds so far/);
  pressCtrlC();
  await exit;
});

test('a simulation shows a bar, and clears it before its totals', async () => {
  const { screen, exit, pressCtrlC } = inTerminal('odds mythras skill=50 --trials 1e12');
  await expect.poll(screen).toMatch(/░ 0% +[\d,]+ trials, .* left/);
  pressCtrlC();
  expect(await exit).toBe(130);
  const [, afterBar] = screen().slice(screen().lastIndexOf('░')).split('\u001b[2K');
  expect(afterBar).toContain('Any success');
});
