// Weighs a scene and its changes, and keeps count of the work that it takes.
import { Run } from '../../../analysis/run.ts';
import type { Progress } from '../../../analysis/sweep.ts';
import { toChance, type Chance } from '../../../dice/index.ts';
import { TooBig } from '../../../dice/solver/index.ts';
import type { PlannedScene } from '../../../scene/plan/planned.ts';
import { playerOfRules } from '../../../scene/play/player.ts';
import { stepWithoutDice } from '../../../scene/play/simulate.ts';
import { solvedScene } from '../../../scene/play/solve.ts';
import { adviceFor } from '../advice/search.ts';
import { fractionOf, trialsReading } from '../figures.ts';
import { unaskedTrials } from '../sample.ts';
import type { AssumedPlay } from './change.ts';

/** In a flow's measure of work, over all the changes that are tried. */
const MAX_WORK = 400_000_000;
const WORK = { ofState: 100, ofStep: 20_000, ofGuess: 8_000_000 };
/** A scene that takes more than this to solve is searched by simulation. */
const MAX_WORK_TO_SOLVE = MAX_WORK / 40;
/** Of the trials that a scene's own figure has. */
const SHARE_FOR_GUESS = 0.1;

const logOdds = (chance: number): number => Math.log((chance + 1e-3) / (1 - chance + 1e-3));

export class Scales {
  /** Of the scene as it is. */
  readonly now: Chance;
  /** Whether a guess is quicker, and rougher, than a change's own figure. */
  readonly isRough: boolean;
  #work = 0;
  #trialsForGuess: number | undefined;
  /** How much better the scene is played than by habit, in log odds. */
  #lead: number | undefined;

  constructor(
    private readonly scene: PlannedScene,
    private readonly assume: AssumedPlay,
    private readonly seed: number,
    private readonly progress?: Progress,
  ) {
    this.now = this.figure(scene);
    this.isRough = this.#work > MAX_WORK_TO_SOLVE && stepWithoutDice(scene) === undefined;
    if (this.isRough) this.#work = 0;
  }

  get isSpent(): boolean {
    return this.#work >= MAX_WORK;
  }

  #spend(work: number): void {
    this.#work += work;
    this.progress?.(Math.min(1, this.#work / MAX_WORK));
  }

  #simulated(scene: PlannedScene, trials: number): Chance {
    const run = new Run({ trials, seed: this.seed }, (ending) => scene.endings[ending]?.isWin === true);
    const play = playerOfRules(scene);
    run.throwAtOnce((...chunk) => new Map(play(...chunk).entries()));
    const wins = run.successes;
    this.#spend(WORK.ofGuess);
    return trialsReading(trials, 0).chance(wins, trials - wins);
  }

  /** The chance that its report would give: solved, or else simulated. */
  figure(scene: PlannedScene): Chance {
    try {
      const solved = solvedScene(scene, {
        withLesserLuck: this.assume === 'advice',
      });
      const { best, graph, lesserStarts } = solved;
      const advised =
        this.assume === 'advice' ? adviceFor(solved, best.worths[lesserStarts[0] ?? -1]) : undefined;
      this.#spend(
        WORK.ofState * graph.size + WORK.ofStep * scene.steps.length + best.loopWork + (advised?.work ?? 0),
      );
      return toChance(fractionOf(advised?.chance ?? best.worths[0]!));
    } catch (error) {
      if (!(error instanceof TooBig) || stepWithoutDice(scene) !== undefined) throw error;
      this.#spend(MAX_WORK / 8);
      return this.#simulated(scene, unaskedTrials(scene));
    }
  }

  guess(scene: PlannedScene): number {
    if (!this.isRough) return this.figure(scene).probability;
    const trials = (this.#trialsForGuess ??= Math.ceil(SHARE_FOR_GUESS * unaskedTrials(this.scene)));
    const byHabit = (one: PlannedScene): number => logOdds(this.#simulated(one, trials).probability);
    this.#lead ??= logOdds(this.now.probability) - byHabit(this.scene);
    return 1 / (1 + Math.exp(-byHabit(scene) - this.#lead));
  }
}
