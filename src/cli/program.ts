// The commands and their options. Each command's code is loaded only when it runs, which keeps start-up short.
import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

type Loaded = Promise<{ run(...args: never[]): void | Promise<void> }>;

const lazily =
  (load: () => Loaded) =>
  async (...args: unknown[]): Promise<void> =>
    (await load()).run(...(args as never[]));

/** The options of every command that gives figures. */
const OUTPUT = [
  ['--format <format>', 'text, json, markdown, homebrewery, html, csv, xlsx, latex, typst, svg or png'],
  ['--out <file>', 'write to a file, in the format that its ending names'],
  ['--title <text>', 'your own title'],
  ['--numbers <style>', 'percent, decimal, fraction or one-in (default: percent)'],
  ['--digits <places>', 'decimal places (default: 1; CSV, XLSX and JSON keep them all)'],
  ['--locale <tag>', 'such as de, for decimal commas'],
  ['--footnote', 'add the rules that the figures assume'],
  ['--width <width>', 'of a figure, such as 85mm or 6.5in (default: 160mm); a PNG is 300 ppi'],
  ['--print', 'draw a figure in greyscale'],
] as const;

function addOutputOptions(command: Command): void {
  if (command.name() === 'app') return;
  if (command.name() === 'methods' || command.name() === 'party')
    command.option('--format <format>', 'text or json');
  else for (const [flags, help] of OUTPUT) command.addOption(new Option(flags, help).helpGroup('Output:'));
}

const repeated = (typed: string, earlier: string[] | undefined): string[] => [...(earlier ?? []), typed];

const readingParty = (command: Command): Command =>
  command
    .addOption(
      new Option('--characters <where>', 'where the party’s characters are, if that cannot be told').choices([
        'rows',
        'columns',
      ]),
    )
    .option('--sheet <name>', 'the sheet of a workbook to read (default: the one most like a party)')
    .option('--include <heading>', 'read a row or column that was passed over; may be repeated', repeated)
    .option('--exclude <heading>', 'pass over a row or column; may be repeated', repeated);

const ladder = (): Option =>
  new Option(
    '--ladder <id=values>',
    'your own ladder, such as mythras/skill=30,45,60,75,90; may be repeated',
  ).argParser(repeated);

const PARTY_FILE =
  'a CSV, TSV or XLSX file, stat blocks or a game’s export; - for standard input, or “sample”';

const EXAMPLES = `
Examples:
  oddsmith app
  oddsmith odds mythras/opposed skill=60 opponent=40
  oddsmith odds ffrpg/groupwork skill=50 helpers=30,25,20 untrained=30 --trials 1e8
  oddsmith fair mythras/check skill=65 --target 40%
  oddsmith compare mythras spycraft --difficulty hard
  oddsmith table mythras/opposed skill=30..90:10 opponent=skill-20 --out odds.xlsx`;

export function program(): Command {
  const root = new Command('oddsmith')
    .description('Exact and simulated odds for tabletop role-playing rules.')
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .hook('preAction', async (_, command) => (await import('./deliver.ts')).checkOutput(command.opts()))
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
    .action(lazily(() => import('./commands/odds.ts')));

  const sweeping = (name: string, description: string): Command =>
    root
      .command(name)
      .description(description)
      .argument('<method>', 'such as mythras/opposed')
      .argument(
        '[name=values...]',
        'rows, then columns: skill=20..100:20 or grade=easy,hard; also values, and formulas such as opponent=skill-20',
      )
      .option(
        '--outcomes <names>',
        'all, or critical,fumble for a column each, or tie+standoff for a total (default: any success)',
      )
      .option('--trials <count>', 'put a simulated figure beside each exact one')
      .option('--seed <seed>', 'the seed of the simulation (default: 1)');

  sweeping('table', 'a method’s odds over rows and columns, in any format').action(
    lazily(() => import('./commands/table.ts')),
  );

  sweeping('chart', 'the same, as an SVG or PNG figure')
    .addOption(
      new Option('--kind <kind>', 'default: whichever suits the sweep').choices([
        'lines',
        'stack',
        'heatmap',
      ]),
    )
    .action(lazily(() => import('./commands/chart.ts')));

  readingParty(root.command('fair'))
    .description('the difficulty that gives a character or a party the chance you want')
    .argument('<method>', 'such as mythras/check')
    .argument('[name=value...]', 'its other parameters')
    .option('--target <chance>', 'the chance wanted (default: 65%)')
    .option('--by <parameter>', 'what to set (default: the opponent in a contest, or else the difficulty)')
    .option('--step <size>', 'offer only multiples of this, such as 5')
    .option('--party <file>', PARTY_FILE)
    .option('--skill <name>', 'with --party: the skill that is rolled')
    .option('--need <who>', 'with --party: any, half, all or average (default: half)')
    .action(lazily(() => import('./commands/fair.ts')));

  readingParty(root.command('party'))
    .description('read a party’s sheet, and show what was understood')
    .argument('<file>', PARTY_FILE)
    .requiredOption('--system <game>', 'the game, such as mythras')
    .action(lazily(() => import('./commands/party.ts')));

  root
    .command('compare')
    .description('games or methods on the same ladders')
    .argument(
      '[series...]',
      'each a game or a method, then any name=value of its own (default: the five games)',
    )
    .option('--by <ladder>', 'run along skill or difficulty (default: skill)')
    .option(
      '--difficulty <rung>',
      'very-easy, easy, standard, hard, very-hard or extreme (default: standard)',
    )
    .option('--skill <rung>', 'novice, competent, proficient, expert or master (default: proficient)')
    .option('--measure <what>', 'success, critical, fumble or undecided (default: success)')
    .option('--contest', 'compare each game’s contest, not its check')
    .option('--opponent <rung>', 'the other side’s skill in a contest (default: proficient)')
    .option('--layout <layout>', 'overlay, side-by-side or difference (default: overlay)')
    .option('--baseline <number>', 'the series that differences are taken from (default: 1)')
    .addOption(ladder())
    .action(lazily(() => import('./commands/compare.ts')));

  root
    .command('convert')
    .description('the rating or difficulty in another game that best matches this one')
    .argument('<method>', 'a game or a method')
    .argument('[name=value...]', 'the skill or the difficulty to convert')
    .requiredOption('--to <method>', 'the other game or method')
    .option('--with <name=value...>', 'values held still in the other game, such as attribute=14')
    .addOption(ladder())
    .action(lazily(() => import('./commands/convert.ts')));

  root
    .command('balance')
    .description('what a step is worth, and where a rule has dead zones, cliffs or reversals')
    .argument('<method>', 'such as bfrp/check')
    .argument('[name=value...]', 'values to hold still')
    .addOption(ladder())
    .action(lazily(() => import('./commands/balance.ts')));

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
    .action(lazily(() => import('./commands/character.ts')));

  root
    .command('anydice')
    .description('run a program in the AnyDice language')
    .argument('<file>', 'the program, or - for standard input')
    .argument('[NAME=values...]', 'for variables that it never sets: SKILL=3 or SKILL=1..10')
    .option('--show <reading>', 'exactly, at-least or at-most (default: exactly)')
    .action(lazily(() => import('./commands/anydice.ts')));

  root
    .command('run')
    .description('repeat what the page shows for a saved study')
    .argument('<study>', 'a file, a link, or - for standard input')
    .option('--view <view>', 'default: the one that it was saved on')
    .action(lazily(() => import('./commands/run.ts')));

  root.commands.forEach(addOutputOptions);
  return root;
}
