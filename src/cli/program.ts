// The commands and their options. Each command's code is loaded only when it runs, which keeps start-up short.
import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

type Loaded = Promise<{ run(...args: never[]): void | Promise<void> }>;

const lazily =
  (load: () => Loaded) =>
  async (...args: unknown[]): Promise<void> =>
    (await load()).run(...(args as never[]));

const textOrJson = (): Option =>
  new Option('--format <format>', 'how to print').choices(['text', 'json']).default('text');

const EXAMPLES = `
Examples:
  oddsmith app
  oddsmith odds mythras/opposed skill=60 opponent=40
  oddsmith odds ffrpg/groupwork skill=50 helpers=30,25,20 untrained=30 --trials 1e8`;

export function program(): Command {
  const root = new Command('oddsmith')
    .description('Exact and simulated odds for tabletop role-playing rules.')
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .exitOverride();

  root
    .command('app')
    .description('serve the workbench page on this computer')
    .option('--port <port>', 'the port to listen on (default: 4517, or any free one)')
    .action(lazily(() => import('./commands/app.ts')));

  root
    .command('methods')
    .description('list the methods, or describe one')
    .argument('[method]', 'a method, or a game for all of its methods')
    .addOption(textOrJson())
    .action(lazily(() => import('./commands/methods.ts')));

  root
    .command('odds')
    .description('the chance of each outcome of one roll')
    .argument('<method>', 'such as mythras/check')
    .argument('[name=value...]', 'its parameters')
    .option('--trials <count>', 'also simulate this many rolls, such as 1e8')
    .option('--precision <reach>', 'also simulate, until each interval is this tight, such as 0.01%')
    .option('--seed <seed>', 'the seed of the simulation (default: 1)')
    .option('--workers <count>', 'how many threads simulate')
    .addOption(textOrJson())
    .action(lazily(() => import('./commands/odds.ts')));

  root
    .command('character')
    .description('every skill’s rating, from characteristics and training')
    .argument('<game>', 'such as mythras')
    .argument(
      '[name=value...]',
      'STR=12 for a trait, Stealth=30 for training, Stealth.base=DEX*2 for a formula',
    )
    .addOption(
      new Option('--grow <skill>', 'its odds as it is trained as fast as the rules allow').conflicts(
        'spread',
      ),
    )
    .option('--difficulty <rung>', 'with --grow: very-easy to extreme (default: standard)')
    .option('--spread <skill>', 'its base over rolled characteristics')
    .addOption(textOrJson())
    .action(lazily(() => import('./commands/character.ts')));

  return root;
}
