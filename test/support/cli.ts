import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';

export const CLI = resolve('dist/cli.js');

/** Runs the built command. A string is split at spaces. */
export function oddsmith(words, options = {}) {
  const args = typeof words === 'string' ? words.split(' ').filter(Boolean) : words;
  const env = { ...process.env, NO_COLOR: '1' };
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', env, maxBuffer: 1e8, ...options });
}

export function output(words, options = {}) {
  const { status, stdout, stderr } = oddsmith(words, options);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const json = (words, options = {}) =>
  JSON.parse(
    output(typeof words === 'string' ? `${words} --format json` : [...words, '--format', 'json'], options),
  );

/** The message of a command that must be refused cleanly. */
export function refusal(words, options = {}) {
  const { status, stdout, stderr } = oddsmith(words, options);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).not.toMatch(/\n\s+at /);
  return stderr;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'oddsmith-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
