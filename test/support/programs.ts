import { execFileSync } from 'node:child_process';
import { scratchFolder } from './cli.ts';

/** Runs other programs in a scratch folder. */
export function programsIn(cwd = scratchFolder()) {
  const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const soffice = (...args) =>
    run('soffice', '--headless', `-env:UserInstallation=file://${cwd}/profile`, ...args);
  return { cwd, run, soffice };
}
