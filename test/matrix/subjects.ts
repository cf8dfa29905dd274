// Every method of every kind of game, each with a study that holds its game.
import { isDeepStrictEqual } from 'node:util';
import { orMessage } from '../../src/base/index.ts';
import { findMethod, findSystem } from '../../src/catalogue/catalogue.ts';
import { parseGame } from '../../src/game/file.ts';
import { odds, systems, withHouseRule } from '../../src/index.ts';
import { setByLadders } from '../../src/questions/compare/question.ts';
import { EXAMPLE_MECHANICS } from '../support/example-mechanics.ts';

export const HOUSE_RULE_NAME = 'Grimdark';

const USERS_FILE = `
name: Steel and nerve
values:
  skill: { choices: { d4: 4, d6: 6, d8: 8, d10: 10, d12: 12 }, default: d8 }
  guard: { min: 4, max: 20, default: 8 }
  flanked: { default: false }
skill: { value: skill, ladder: [d4, d6, d8, d10, d12] }
difficulty: { value: guard, ladder: [4, 6, 8, 10, 12, 14] }
rolls:
  strike:
    lines:
      steel: d(skill)
      nerve: d6
      edge: steel + nerve + flanked - guard
      harm: if edge >= 0 then d4 + min(edge, 3) else 0
    outcomes:
      - { name: Flourish, when: edge >= 0 and steel = nerve, counts: critical }
      - { name: Hit, when: edge >= 0, counts: success }
      - { name: Stumble, when: 'max(steel, nerve) = 1', counts: fumble }
      - { name: Miss, counts: failure }
    amounts: [harm]
    luck:
      - { name: Steady yourself, set: { steel: d(skill) } }
  morale:
    lines: { total: 2d6 - flanked }
    outcomes:
      - { name: Stands, when: total >= 7, counts: success }
      - { name: Flees, counts: failure }
contest: { by: [edge] }
`;

const OWN_GAMES = [parseGame(USERS_FILE), ...EXAMPLE_MECHANICS].map((game, i) => ({
  ...game,
  id: `game/${i + 1}`,
}));

function otherValues({ type, choices, default: usual, min, max }) {
  if (type === 'flag') return [!usual];
  if (type === 'choice') return choices.filter((value) => value !== usual);
  return type === 'integer' ? [usual + 1, usual - 1].filter((value) => value >= min && value <= max) : [];
}

/** The first change to one of these parameters that moves the method's example, so that it shows if it is forgotten. */
export function changeThatMoves(method, names) {
  const figures = (change) => orMessage(() => odds(method, { ...method.example, ...change }).outcomes);
  return names
    .flatMap((name) => otherValues(method.parameters[name]).map((value) => ({ [name]: value })))
    .find((change) => Array.isArray(figures(change)) && !isDeepStrictEqual(figures(change), figures({})));
}

export function subjectOf(name, method, work) {
  const open = Object.keys(method.parameters).filter(
    (one) =>
      !method.parameters[one].isRuleOption && !(one in method.example) && !setByLadders(method).includes(one),
  );
  return { name, method, work, ownValue: changeThatMoves(method, open) };
}

function underHouseRule(method) {
  const names = Object.keys(method.parameters).filter((name) => method.parameters[name].isRuleOption);
  const options = changeThatMoves(method, names);
  if (!options) return [];
  const rule = { id: 'rule', name: HOUSE_RULE_NAME, game: method.system.id, options, isOn: true };
  return subjectOf(`${method.id} under a house rule`, method, { houseRules: [rule] });
}

const builtIn = systems.flatMap(({ methods }) => methods);

export const subjectsIn = (game) =>
  findSystem(game).methods.map((method) =>
    subjectOf(`${game.name}: ${method.title}`, method, { games: [game] }),
  );

export const PUBLISHED = builtIn.map((method) => subjectOf(method.id, method, {}));
export const HOUSE_RULED = builtIn.flatMap(underHouseRule);
export const USERS_OWN = OWN_GAMES.flatMap(subjectsIn);

/** A method of a study as a program would name it, with none of the study's own ways of finding it. */
export function methodIn({ games = [], houseRules = [] }, id, isPublished = false) {
  const own = games.find((game) => id === game.id || id.startsWith(`${game.id}/`));
  if (own) return id === own.id ? own : { game: own, method: id };
  const rule = !isPublished && houseRules.find(({ game }) => game === findMethod(id).system.id);
  return rule ? withHouseRule(id, { name: rule.name, options: rule.options }) : id;
}
