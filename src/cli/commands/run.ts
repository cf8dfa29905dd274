// Gives what the page shows for a study's view.
import { balance } from '../../analysis/balance.ts';
import { findMethod, findSystem } from '../../catalogue/catalogue.ts';
import { convert } from '../../analysis/convert.ts';
import { fairForParty } from '../../analysis/fair-party.ts';
import { fair } from '../../analysis/fair.ts';
import { withMechanics } from '../../study/mechanics.ts';
import {
  memberIn,
  SAMPLE_CHARACTER_NOTE,
  compareQuestion,
  currentMechanic,
  fairQuestion,
  oddsQuestion,
  partyIn,
  tableQuestion,
} from '../../study/questions.ts';
import { jobOf, VIEWS, type Job, type Study } from '../../study/study.ts';
import { compile } from '../../anydice/program.ts';
import { pickName } from '../../method/index.ts';
import { rateMember, writtenOut } from '../../party/rate.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { loadStudy } from '../studies.ts';
import { programReport } from './anydice.ts';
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
    const { method, params } = withMechanics(oddsQuestion(study), study);
    const { trials, precision, seed } = study.simulation;
    return oddsReport(
      method,
      params,
      findMethod(method).exactOnly ? undefined : { seed, ...(precision ? { precision } : { trials }) },
    );
  },
  compare(study) {
    const asked = withMechanics(compareQuestion(study), study);
    return comparisonReport(asked.series, asked);
  },
  convert(study) {
    const asked = withMechanics({ ...study.convert, ladders: study.ladders }, study);
    return conversionReport(convert(findMethod(asked.method), asked.params, asked));
  },
  balance({ balance: asked, ladders, mechanics }) {
    const method = findMethod(asked.method, mechanics);
    return balanceReport(method, balance(method, asked.params, { ladders }));
  },
  difficulty(study) {
    const asked = fairQuestion(study);
    const [method, party] = [findMethod(asked.method, study.mechanics), asked.party];
    return fairReport(
      method,
      party ? fairForParty(method, asked.params, { ...asked, party }) : fair(method, asked.params, asked),
    );
  },
  async tables(study) {
    const asked = withMechanics(tableQuestion(study), study);
    const chart = await tableInTerminal(asked.method, asked.terms, asked);
    return { charts: () => [chart] };
  },
  mechanic(study) {
    const mechanic = currentMechanic(study);
    return programReport(
      compile(mechanic.program)(findMethod(mechanic).example as Record<string, number>),
      study.mechanic.reading,
    );
  },
  build(study) {
    const system = findSystem(study.characters.system);
    const { member, isExample } = memberIn(study);
    return characterReport(system, rateMember(system, member), isExample ? [SAMPLE_CHARACTER_NOTE] : []);
  },
  party(study) {
    const system = findSystem(study.characters.system, study.mechanics);
    return partyReport(system, writtenOut(system, partyIn(study, system)));
  },
};

export async function run(source: string, options: OutputOptions & { view?: string }): Promise<void> {
  const saved = await loadStudy(source);
  const study = { ...saved, view: pickName(options.view ?? saved.view, VIEWS, 'view') };
  const { style, palette, ...rest } = study.output;
  const asSaved = { ...rest, format: undefined, numbers: style, print: palette === 'print' };
  await deliver({ ...asSaved, ...options }, await REPORTS[jobOf(study)](study));
}
