import { DEFAULT_SEED } from '../../analysis/simulate.ts';
import { InputError, phrase, quoted, within } from '../../base/index.ts';
import {
  definedIn,
  findSystem,
  systemNamed,
  type Catalogue,
  type MethodRef,
} from '../../catalogue/catalogue.ts';
import { underHouseRule } from '../../catalogue/house-rules.ts';
import { canonicalJson } from '../../dice/index.ts';
import type { Input } from '../../method/index.ts';
import { partyForSkills } from '../../party/edit.ts';
import { withoutLostValues } from '../../party/own-values.ts';
import type { Party } from '../../party/party.ts';
import {
  CHOICE_POLICIES,
  readScene,
  SCENE_LIMITS,
  SPEND_POLICIES,
  type Scene,
} from '../../scene/definition.ts';
import { methodFromWord } from '../declare/game-options.ts';
import type { WithHouseRules } from '../declare/house-rules.ts';
import {
  required,
  withDefault,
  type Option,
  type Request,
  type Shell,
  type Typed,
} from '../declare/option.ts';
import { oneOf, proportion, text, toggle } from '../declare/plain-options.ts';
import { defineQuestion } from '../declare/question.ts';
import { systemIn } from '../declare/request.ts';
import { seed, trials } from '../declare/simulation-options.ts';
import { pickStored, splitGame, splitStored, storedWord, type StoredIn } from '../declare/stored.ts';
import { SAMPLE_ID, type SavedParty, type SavedScene, type Work, type WorkInForce } from '../declare/work.ts';
import {
  asAsked,
  lacksSkill,
  partyIn,
  partyOption,
  readingFlags,
  readingIdle,
  unlessSample,
} from '../party/options.ts';
import { ASSUMED_PLAYS } from './fair/change.ts';
import { sampleScene } from './templates.ts';

/** A saved scene as a question takes it. */
export const contentOf = ({ id: _id, partyId: _party, ...content }: SavedScene): Scene => content;

const partyOfScene = ({ parties }: Work, { partyId }: SavedScene): SavedParty | undefined =>
  parties.find(({ id }) => id === partyId);

/** The same, with the games that it names written into it. */
const definedFrom = ({ games }: Work, saved: SavedScene): Scene =>
  withSceneMethods(contentOf(saved), (ref) => definedIn(ref, { games }));

function sceneWord(wanted: Scene, stored: StoredIn, values: Input = {}): string[] | undefined {
  const { work } = stored;
  const asked = canonicalJson([wanted, (values.party as Party | undefined)?.characters]);
  const found = work.scenes.find(
    (one) => canonicalJson([definedFrom(work, one), partyOfScene(work, one)?.characters]) === asked,
  );
  return found && [storedWord(stored, work.scenes, found)];
}

async function sceneFromWord(path: string, shell: Shell): Promise<Scene> {
  const stored = splitStored(path);
  if (stored) {
    const work = await shell.workIn(stored.path);
    const saved = pickStored(work.scenes, stored.name, 'scene', stored.path);
    const members = partyOfScene(work, saved)?.characters;
    const party =
      saved.party ?? (members && withoutLostValues(findSystem(saved.game, { games: work.games }), members));
    if (!party && shell.values.party === undefined)
      throw new InputError(`The party of ${quoted(saved.name || 'that scene')} is gone. Give it another.`);
    return { ...definedFrom(work, saved), party };
  }
  const [{ decodeText }, { parseScene }] = await Promise.all([
    import('../../party/text.ts'),
    import('../../scene/file.ts'),
  ]);
  const scene = parseScene(decodeText(await shell.readFile(path, SCENE_LIMITS.conversionBytes)));
  if (typeof scene.game !== 'string' || !splitGame(scene.game)) return scene;
  // Its game is another file, whose path starts from the scene's folder.
  const folder = /^(?:[/\\]|\w:)/.test(scene.game) ? '' : path.replace(/[^/\\]*$/, '');
  return { ...scene, game: await methodFromWord(folder + scene.game, shell) };
}

/** The same scene, with each game or method that it names changed. */
export function withSceneMethods<S extends Scene>(original: S, change: (method: MethodRef) => MethodRef): S {
  return {
    ...original,
    game: change(original.game),
    steps: original.steps.map((step) =>
      step.method === undefined ? step : { ...step, method: change(step.method) },
    ),
  };
}

/** A scene goes to workers, so its methods stay plain data. A house rule that is given wins over its own. */
function resolvedScene({ houseRule, ...original }: Scene, catalogue: Catalogue): Scene {
  const houseRules = { ...catalogue.houseRules };
  if (houseRule) {
    const system = findSystem(original.game, original);
    within('The house rule', () => underHouseRule(system, houseRule));
    houseRules[system.id] ??= houseRule;
  }
  return withSceneMethods(original, (ref) => definedIn(ref, { ...catalogue, houseRules }));
}

export const definition: Option<Scene> = {
  label: 'The scene',
  help: 'a YAML or JSON file, study.json#name, or - for standard input',
  read: readScene,
  words: {
    syntax: '<file>',
    pointsTo: 'scenes',
    read: sceneFromWord,
    write: (value, stored, values) => stored && sceneWord(value, stored, values),
  },
  mapMethods: withSceneMethods,
  resolve: resolvedScene,
};

const target = proportion({
  label: 'Chance wanted',
  help: 'offer the smallest changes that come nearest to this chance',
  words: { syntax: '--target <chance>' },
});

const assume = oneOf(ASSUMED_PLAYS, {
  label: 'If they play',
  help: 'how the players are taken to play, for --target',
  words: { syntax: '--assume <play>' },
});

const options = {
  scene: required(definition),
  /** Stands in for the scene's own. */
  party: partyOption('--party <file>', (values) =>
    findSystem((values.scene as Scene).game, values.scene as Scene),
  ),
  ...readingFlags,
  /** `'never'`, `'always'` or `'best'`. Default: as the scene says. */
  spend: oneOf(SPEND_POLICIES, {
    label: 'Spend luck',
    help: 'when luck is spent, in place of what the scene says',
    words: { syntax: '--spend <when>' },
  }),
  /** `'best'` or `'first'`. Default: as the scene says. */
  choices: oneOf(CHOICE_POLICIES, {
    label: 'Choose',
    help: 'how choices are made, in place of what the scene says',
    words: { syntax: '--choices <how>' },
  }),
  /** Also find the changes that come nearest to this chance. */
  target,
  /** `'best'` (the default), `'advice'` or `'no-luck'`. */
  assume,
  trials: trials('also play it this many times, such as 1e6'),
  seed: withDefault({ ...seed, help: 'the seed of the simulation' }, DEFAULT_SEED),
  isQuick: toggle({
    label: 'Quick',
    help: 'simulate a scene that would take long to solve',
    words: false,
    isInternal: true,
  }),
};
export type SceneRequest = Request<typeof options>;
export type SceneOptions = Pick<Typed<typeof options>, 'party' | 'spend' | 'choices' | 'target' | 'assume'> &
  WithHouseRules & {
    /** Default true. Without it, the endings too are worked out in floating point, which is far quicker. */
    readonly exact?: boolean;
  };

const sections = {
  scene: { id: text({ label: 'Scene', help: 'the one on show' }), target, assume },
};

interface SceneSetup {
  readonly shown: SavedScene;
  /** Undefined where it is gone. */
  readonly party: SavedParty | undefined;
}

/** The scene with this id, or else the first that the party in force plays, or else a sample for that party. */
export function sceneSetup(study: WorkInForce, id: string | undefined): SceneSetup {
  const system = systemIn(study);
  const inForce = partyIn(study, system);
  const own =
    study.scenes.find((one) => one.id === id) ?? study.scenes.find(({ partyId }) => partyId === inForce.id);
  return own
    ? { shown: own, party: partyOfScene(study, own) }
    : { shown: sampleScene(system, inForce), party: inForce };
}

export function sceneValues({ shown, party }: SceneSetup): { scene: Scene; party: Party | undefined } {
  return { scene: contentOf(shown), party: party && asAsked(party) };
}

/** A scene, and no more of its party than it needs. A sample is fitted to the whole party, so it needs all of it. */
function sceneWork({ shown, party }: SceneSetup): Partial<Work> {
  if (shown.id === SAMPLE_ID) return { parties: unlessSample(party!) };
  // In a fight, a member who is given no skill takes their best.
  if (shown.fight) return { scenes: [shown], parties: party ? [party] : [] };
  const skills = shown.steps.flatMap(({ skill }) => skill ?? []);
  const needed = party && partyForSkills(systemNamed(shown.game)?.sheet, party, skills, true);
  return { scenes: [shown], parties: party ? [{ ...party, skills: undefined, ...needed }] : [] };
}

export const scene = defineQuestion({
  name: 'scene',
  summary: 'a party’s chance of getting through a whole scene, and what its luck is worth',
  options,
  idle: {
    seed: (request, name) => request.trials === undefined && phrase`goes with ${name('trials')}`,
    assume: (request, name) => request.target === undefined && phrase`goes with ${name('target')}`,
    ...readingIdle,
  },
  view: {
    id: 'scene',
    place: 'run',
    label: 'Scenes',
    sections,
    subjects: { id: ['target', 'assume'] },
    lacks: lacksSkill,
    usesParty: () => true,
    request: (study) => ({
      ...sceneValues(sceneSetup(study, study.scene.id)),
      target: study.scene.target,
      assume: study.scene.assume,
    }),
    work: (study) => sceneWork(sceneSetup(study, study.scene.id)),
  },
  load: () => import('./answer.ts'),
});
