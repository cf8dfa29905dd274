// Gives what the page shows for a study's view.
import { balance } from '../../analysis/balance.ts';
import { findMethod, findSystem } from '../../analysis/catalogue.ts';
import { fromLink, parseStudy, LARGEST_STUDY_BYTES } from '../../analysis/link.ts';
import { convert } from '../../analysis/convert.ts';
import { fairForParty } from '../../analysis/fair-party.ts';
import { fair } from '../../analysis/fair.ts';
import {
  characterIn,
  fairQuestion,
  oddsQuestion,
  partyIn,
  tableQuestion,
} from '../../analysis/study-questions.ts';
import { jobOf, VIEWS, type Job, type Study } from '../../analysis/study.ts';
import { pickName } from '../../method/index.ts';
import { decodeText } from '../../party/text.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { readBytes } from '../files.ts';
import { balanceReport } from './balance.ts';
import { characterReport } from './character.ts';
import { comparisonReport } from './compare.ts';
import { conversionReport } from './convert.ts';
import { fairReport } from './fair.ts';
import { oddsReport } from './odds.ts';
import { partyReport } from './party.ts';
import { tableInTerminal } from './table.ts';

const REPORTS: Record<Job, (study: Study) => Report | Promise<Report>> = {
  odds(study) {
    const { method, params } = oddsQuestion(study);
    const { trials, precision, seed } = study.simulation;
    return oddsReport(method, params, { seed, ...(precision ? { precision } : { trials }) });
  },
  compare: ({ compare, ladders }) => comparisonReport(compare.series, { ...compare, ladders }),
  convert: ({ convert: asked, ladders }) =>
    conversionReport(convert(findMethod(asked.method), asked.params, { ...asked, ladders })),
  balance: ({ balance: asked, ladders }) =>
    balanceReport(findMethod(asked.method), balance(findMethod(asked.method), asked.params, { ladders })),
  difficulty(study) {
    const asked = fairQuestion(study);
    const [method, party] = [findMethod(asked.method), asked.party];
    return fairReport(
      method,
      party ? fairForParty(method, asked.params, { ...asked, party }) : fair(method, asked.params, asked),
    );
  },
  async tables(study) {
    const asked = tableQuestion(study);
    const chart = await tableInTerminal(asked.method, asked.terms, asked);
    return { charts: () => [chart] };
  },
  build: (study) => characterReport(findSystem(study.characters.system), characterIn(study)),
  party: (study) => partyReport(partyIn(study, findSystem(study.characters.system))),
};

export async function run(source: string, options: OutputOptions & { view?: string }): Promise<void> {
  const saved = fromLink(source) ?? parseStudy(decodeText(await readBytes(source, LARGEST_STUDY_BYTES)));
  const study = { ...saved, view: pickName(options.view ?? saved.view, VIEWS, 'view') };
  const { style, palette, ...rest } = study.output;
  const asSaved = { ...rest, format: undefined, numbers: style, print: palette === 'print' };
  await deliver({ ...asSaved, ...options }, await REPORTS[jobOf(study)](study));
}
