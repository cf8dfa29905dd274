// The part of a study that its view needs, and nothing more. It is what a link and the address hold.
import { findMethod, ratingSystem } from '../catalogue/catalogue.ts';
import { findLadder } from '../catalogue/ladders.ts';
import { partyForSkill } from '../party/edit.ts';
import { reconciled } from './mechanics.ts';
import { currentMechanic, fairQuestion, memberIn } from './questions.ts';
import { jobOf, type Job, type Section, type Study } from './study.ts';

type Fields = { readonly [Name in Section]?: 'all' | readonly (keyof Study[Name])[] };

const SETTINGS: Record<Job, Fields> = {
  odds: { odds: 'all', simulation: 'all' },
  compare: { compare: 'all' },
  convert: { compare: ['tab'], convert: 'all' },
  balance: { compare: ['tab'], balance: 'all' },
  difficulty: { difficulty: 'all' },
  tables: { tables: 'all', output: 'all', simulation: ['seed'] },
  build: { characters: ['tab', 'system', 'member', 'skill', 'difficulty'] },
  party: { characters: ['tab', 'system'] },
  mechanic: { mechanic: 'all' },
};

/** The methods or games that each job shows. */
const SUBJECTS: Record<Job, (study: Study) => string[]> = {
  odds: ({ odds }) => [odds.method],
  compare: ({ compare }) => compare.series.map(({ method }) => method),
  convert: ({ convert }) => [convert.method, convert.to],
  balance: ({ balance }) => [balance.method],
  difficulty: ({ difficulty }) => [difficulty.method],
  tables: ({ tables }) => [tables.method],
  build: ({ characters }) => [characters.system],
  party: ({ characters }) => [characters.system],
  mechanic: (study) => (study.mechanics.length > 0 ? [currentMechanic(study).id] : []),
};

const USES_LADDERS: readonly Job[] = ['compare', 'convert', 'balance', 'difficulty', 'build'];

/** The view's own settings, laid over those of `under`. */
export function viewSettings(study: Study, under: Partial<Study> = {}): Partial<Study> {
  const sections = Object.entries(SETTINGS[jobOf(study)]).map(([name, fields]) => {
    const section = study[name as Section] as Record<string, unknown>;
    if (fields === 'all') return [name, section];
    return [
      name,
      { ...under[name as Section], ...Object.fromEntries(fields.map((field) => [field, section[field]])) },
    ];
  });
  return { view: study.view, ...Object.fromEntries(sections) } as Partial<Study>;
}

/** A study, turned to another's view. Its work stays as it is. */
export function withViewOf(study: Study, other: Study): Study {
  return reconciled({ ...study, ...viewSettings(other, study) });
}

function peopleShown(study: Study): Partial<Study> {
  const { parties, characters } = study;
  const job = jobOf(study);
  if (job === 'difficulty') {
    const system = ratingSystem(findMethod(study.difficulty.method, study.mechanics));
    const { party, skill } = fairQuestion(study);
    return party && system.id in parties
      ? { parties: { [system.id]: partyForSkill(system.sheet, party, skill ?? '') } }
      : {};
  }
  const game = characters.system;
  if (job === 'party') return game in parties ? { parties: { [game]: parties[game]! } } : {};
  if (job !== 'build') return {};
  const { member, isInParty } = memberIn(study);
  if (isInParty) return { parties: { [game]: { characters: [member] } } };
  const built = characters.built[game];
  return built ? { characters: { ...viewSettings(study).characters!, built: { [game]: built } } } : {};
}

export function viewPart(study: Study): Partial<Study> {
  const job = jobOf(study);
  const subjects = SUBJECTS[job](study);
  const mechanics = study.mechanics.filter(({ id }) => subjects.includes(id));
  const games = subjects.map((id) => ratingSystem(findMethod(id, study.mechanics)).id);
  const ladders = Object.entries(USES_LADDERS.includes(job) ? study.ladders : {}).filter(([id]) =>
    games.includes(ratingSystem(findLadder(id).method).id),
  );
  return {
    version: study.version,
    ...viewSettings(study),
    ...peopleShown(study),
    ...(mechanics.length > 0 && { mechanics }),
    ...(ladders.length > 0 && { ladders: Object.fromEntries(ladders) }),
  };
}
