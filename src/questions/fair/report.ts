import { needLabel } from '../../analysis/needs.ts';
import { rulesFor } from '../../analysis/odds.ts';
import { midSentence } from '../../base/index.ts';
import { fromChance, toChance, type Chance } from '../../dice/index.ts';
import { ratingLabel, type Method, type Params } from '../../method/index.ts';
import { namedAxis } from '../../report/axes.ts';
import { lines, linesAs, type Tiles } from '../../report/blocks.ts';
import { subtitleFor, successLabel } from '../../report/captions.ts';
import { hedgedPercent } from '../../report/gist.ts';
import { formatNumber, percent, type NumberFormat } from '../../report/numbers.ts';
import { usedByAll, type Report } from '../../report/report.ts';
import type { Chart } from '../../report/slice.ts';
import type { PartyFair } from './for-party.ts';
import type { FairRequest } from './question.ts';
import type { Fair, FairSetting, Search } from './search.ts';

const digitsToTellApart = (chances: readonly Chance[]): number =>
  [1, 2].find(
    (digits) => new Set(chances.map((one) => formatNumber(one, { digits }))).size === chances.length,
  ) ?? 3;

/** The settings around the fair one, with each member's chance beside the party's. */
function fairChart(method: Method, found: Fair | PartyFair, rolled: Params): Chart {
  const party = 'party' in found ? found.party : undefined;
  const whole = party && party.need !== 'group' ? needLabel(party.need) : successLabel(method);
  const members = found.best.members
    ? party!.entrants.map(({ name, rating }) => `${name} (${ratingLabel(method.system, rating)})`)
    : [];
  const membersOwn = (party?.entrants ?? [])
    .flatMap(({ params }) => [method.skill!.parameter, ...Object.keys(params)])
    .filter((name) => name in method.parameters && !(name in found.params));
  return {
    kind: 'lines',
    slice: {
      title: party
        ? `The ${party.isSample ? 'sample ' : ''}party’s ${party.skill}${party.rolledOn ? ` ${party.rolledOn}` : ''} at each setting`
        : 'The settings nearby',
      subtitle: subtitleFor(method, found.params, [...Object.keys(found.best.setting), ...membersOwn]),
      measure: successLabel(method),
      unit: 'chance',
      digits: digitsToTellApart([found.easier, found.best, found.harder].filter((one) => one !== null)),
      rows: {
        name: 'setting',
        label: 'Setting',
        values: found.nearby.map((_, i) => i),
        labels: found.nearby.map(({ label }) => label),
      },
      columns: namedAxis('who', '', [whole, ...members]),
      cells: found.nearby.map((one) => [toChance(fromChance(one)), ...(one.members ?? [])]),
      rules: rulesFor(method, [rolled]),
    },
  };
}

/** "at least half succeed". */
function whoSucceeds(method: Method, found: Fair | PartyFair): string {
  const verb = method.opponent ? 'wins' : 'succeeds';
  if (!('party' in found)) return `the roll ${verb}`;
  const { need } = found.party;
  if (need === 'group') return `the party ${verb}`;
  return midSentence(needLabel(need)) + (need === 'average' ? ` ${verb}` : '');
}

export function report(
  { found, rolled, warnings }: Search,
  request: FairRequest,
  numbers: NumberFormat,
): Report & { readonly leftOut: readonly string[] } {
  const { best, easier, harder, nearby, notes, target, close, reachable } = found;
  const chart = fairChart(request.method, found, rolled);
  const chanceOf = (one: FairSetting): string => percent(one, numbers, chart.slice.digits);
  const shown = (one: FairSetting | null): string => (one ? `${one.label}: ${chanceOf(one)}` : 'nothing');
  const tile = (label: string, one: FairSetting | null): Tiles['tiles'][number] => ({
    label,
    figure: one?.label ?? 'None',
    detail: one ? chanceOf(one) : '',
    isBest: one === best,
  });
  const wanted = new Intl.NumberFormat(numbers.locale ?? 'en', {
    style: 'percent',
    maximumFractionDigits: 8,
  }).format(target);
  // The first note says so where the target is out of reach.
  const problems = reachable ? [] : notes.slice(0, 1);
  const advice = close ? `Make it ${best.label}` : `The nearest to ${wanted} is ${best.label}`;
  const chance = hedgedPercent(best, numbers, warnings, chart.slice.digits);
  return {
    gist: `${advice}: ${whoSucceeds(request.method, found)} ${chance} of the time.`,
    headline: { figure: midSentence(best.label) },
    leftOut: 'party' in found ? (found as PartyFair).party.leftOut : [],
    warnings,
    charts: [chart],
    notes: [
      `The fair setting is ${shown(best)}.`,
      ...(close ? [`The chance wanted is ${wanted}.`] : []),
      ...notes,
    ],
    used: {
      party: usedByAll(
        found.method,
        'party' in found ? (found as PartyFair).party.entrants.map(({ params }) => params) : [],
      ),
    },
    blocks: [
      {
        kind: 'tiles',
        tiles: [tile('Easier', easier), tile(close ? 'Fair' : 'Nearest', best), tile('Harder', harder)],
        inWords: [
          [{ strong: shown(best) }, ' ', { faint: `(nearest to ${wanted})` }],
          [{ faint: 'Easier' }, `  ${shown(easier)}`],
          [{ faint: 'Harder' }, `  ${shown(harder)}`],
        ],
      },
      linesAs('problem', problems),
      lines(...notes.slice(problems.length)),
      {
        kind: 'chart',
        chart,
        markedRow: nearby.findIndex(({ setting }) => setting === best.setting),
        startsAsTable: request.party !== undefined,
      },
    ],
  };
}
