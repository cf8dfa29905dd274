// Converts a scene: its party by the table of ratings, and then its steps.
import { oddsFor, warningsIn, type Odds } from '../../analysis/odds.ts';
import { InputError, listOf, orMessage } from '../../base/index.ts';
import { findMethod, findSystem } from '../../catalogue/catalogue.ts';
import type { Chance } from '../../dice/index.ts';
import { onAttribute, ratedSkills } from '../../party/edit.ts';
import { withAttribute } from '../../party/key-attributes.ts';
import type { Party } from '../../party/party.ts';
import type { Scene, SceneStep } from '../../scene/definition.ts';
import { fightSteps } from '../../scene/fight/steps.ts';
import { partyOf } from '../../scene/party.ts';
import { planScene } from '../../scene/plan/plan.ts';
import {
  hasLuck,
  type PlannedRoll,
  type PlannedRoller,
  type PlannedScene,
} from '../../scene/plan/planned.ts';
import { withSceneMethods } from '../scene/question.ts';
import { rollersText, rollText } from '../scene/report/wording.ts';
import { sceneOdds } from '../scene/solution.ts';
import { figuresOf, headingOf, meanError, type Games, type WholeConversion } from './lists.ts';
import { compareOdds } from './pair.ts';
import { convertRatings, newParty, sheetValues, type NewParty } from './party.ts';
import { chosenAttribute, convertFight, convertStep, refuseExpressions } from './scene-steps.ts';

export interface SceneConversion extends WholeConversion {
  /** It stands alone, with its party. */
  readonly scene: Scene;
  /** The chance of getting through. Absent where either scene is too big to solve. */
  readonly through?: { readonly before: Chance; readonly after: Chance };
}

/** The new party. A member who rolls untrained is given a rating only where the other game would have none for them. */
function convertCast(
  games: Games,
  party: Party,
  steps: readonly SceneStep[],
  before: PlannedScene,
): NewParty {
  const { sheet, title } = games.to.method.system;
  const fromSheet = games.from.method.system.sheet;
  const rolls = before.steps.flatMap(({ roll }, i) =>
    roll?.skill === undefined ? [] : [{ ...roll, skill: roll.skill, step: steps[i]! }],
  );
  const attributes = rolls.map(({ step, skill }) => chosenAttribute(games, step, skill));
  const stepSkills = rolls.map(({ skill }, i) => withAttribute(skill, attributes[i]));
  const all = convertRatings(games, party, [
    ...ratedSkills(fromSheet, party),
    ...rolls.map(({ skill }) => skill),
  ]);
  for (const [i, { skill }] of rolls.entries()) {
    if (!attributes[i] || stepSkills.indexOf(stepSkills[i]!) < i) continue;
    const characters = party.characters.map((member) =>
      onAttribute(fromSheet!, member, skill, attributes[i]!),
    );
    for (const rating of convertRatings(games, { characters }, [skill]))
      all.push({ ...rating, skill: stepSkills[i]! });
  }
  const mustRoll = (member: number, skill: string): boolean =>
    rolls.some(
      (roll, i) => stepSkills[i] === skill && roll.rollers.some((roller) => roller.member === member),
    );
  const promoted = all.filter(
    ({ member, skill, isTrained }) =>
      !isTrained && sheet?.blankRating === undefined && mustRoll(member, skill),
  );
  const written = [...all.filter(({ isTrained }) => isTrained), ...promoted];
  const converted = newParty(games.to, party, written, stepSkills);
  if (promoted.length === 0) return converted;
  const whose = promoted.map(({ member, skill }) => `${before.members[member]!.name}’s ${skill}`);
  const note = `Untrained, but given a rating, as there could be no roll in ${title} without one: ${listOf(whose)}.`;
  return { ...converted, notes: [...converted.notes, note] };
}

/** One member's roll at a step: its odds, and how it reads. */
function rollOf(scene: PlannedScene, roll: PlannedRoll, roller: PlannedRoller): { odds: Odds; text: string } {
  const alone = { ...roll, rollers: [roller], need: undefined };
  return {
    odds: oddsFor(findMethod(roll.method), roller.params),
    text: [rollersText(scene, alone), rollText(alone)].filter(Boolean).join(', '),
  };
}

function compareRolls(
  before: PlannedScene,
  after: PlannedScene,
): Pick<WholeConversion, 'checks' | 'warnings'> {
  const all = before.steps.flatMap(({ name, group, roll }) =>
    (roll?.rollers ?? []).map((roller) => {
      const newRoll = after.steps.find((step) => step.name === name)!.roll!;
      const newRoller = newRoll.rollers.find(({ member }) => member === roller.member)!;
      return {
        label: group ?? name,
        was: rollOf(before, roll!, roller),
        is: rollOf(after, newRoll, newRoller),
      };
    }),
  );
  // The steps of a group often make the same roll.
  const rolls = [...new Map(all.map((one) => [`${one.label} ${one.was.text}`, one])).values()];
  const checks = rolls.map(({ label, was, is }) => ({
    label,
    from: was.text,
    to: is.text,
    ...figuresOf(compareOdds([was.odds], [is.odds])),
  }));
  return { checks, warnings: warningsIn(rolls.flatMap(({ was, is }) => [was.odds, is.odds])) };
}

export function convertScene(games: Games, scene: Scene, given: Party | undefined): SceneConversion {
  const before = planScene(scene, given);
  const system = findSystem(scene.game, { games: scene.games });
  const other = games.to.method.system;
  if (system.id !== games.from.method.system.id)
    throw new InputError(`This scene is for ${system.title}, not for ${games.from.method.system.title}.`);

  const { roster } = before;
  before.steps.forEach(refuseExpressions);
  const written = roster ? fightSteps(roster, system).steps : scene.steps;
  const cast = given ?? partyOf(system, scene.party ?? []);
  const { party, notes } = convertCast(games, cast, written, before);
  const names = before.members.map(({ name }) => name);
  const steps = scene.steps.map((step, i) => convertStep(games, step, before.steps[i]!.roll, party, names));
  const { ref } = other;
  const houseRule = typeof ref === 'object' && 'houseRule' in ref ? ref.houseRule : undefined;
  const converted = JSON.parse(
    JSON.stringify({
      ...scene,
      name: `${before.name} (${other.title})`,
      game: other.id,
      houseRule,
      party: party.characters,
      partyName: scene.partyName && `${scene.partyName} (${other.title})`,
      steps: steps.map(({ step }) => step),
      fight: roster && convertFight(games, roster, cast),
      games: typeof ref === 'object' && !houseRule ? [{ ...ref, id: other.id }] : undefined,
    }),
  ) as Scene;

  // It is judged as it will be played: under the other game's house rule, if there is one.
  const after = planScene(
    withSceneMethods(converted, (id) => ({
      game: other.ref,
      method: id === other.id ? other.check.id : (id as string),
    })),
  );
  const { checks, warnings } = compareRolls(before, after);
  const [was, is] = [before, after].map((planned) => orMessage(() => sceneOdds(planned, false).success));
  return {
    ...headingOf(games),
    converted: 'scene',
    checks,
    difficulties: [],
    captions: {
      checks: `The chances are those of one roll${hasLuck(before) ? ', with no luck spent' : ''}.`,
      difficulties: '',
    },
    error: meanError(checks),
    ...(Object.keys(sheetValues(games.to).leftOver).length === 0 && { party }),
    scene: converted,
    ...(typeof was === 'object' && typeof is === 'object' && { through: { before: was, after: is } }),
    warnings,
    notes: [
      ...steps.flatMap((step) => step.notes),
      ...notes,
      ...(roster ? ['Hit points, damage and armour stay as they are.'] : []),
      ...(hasLuck(before)
        ? ['Each member keeps their points of luck, which buy what the other game’s do.']
        : []),
      'A poor match is over 10 points off.',
    ],
  };
}
