// What an answer says of single rolls. A claim is a figure, with the method and the values that it is stated for.
import { chanceWhere } from '../../src/analysis/measures.ts';
import { ANY_SUCCESS } from '../../src/questions/diff/pairs.ts';
import { heldIn } from '../../src/questions/diff/figures.ts';
import { findMethod } from '../../src/catalogue/catalogue.ts';
import { settingAtRungs } from '../../src/catalogue/ladders.ts';
import { startingParams } from '../../src/catalogue/starting-params.ts';
import { withSetting } from '../support/params.ts';
import { methodIn } from './subjects.ts';

const ofKind = (kind) => (odds, method) =>
  kind === 'success' ? odds.success : chanceWhere(method, odds, (outcome) => outcome.kind === kind);
const named = (name) => (odds, method) =>
  name === ANY_SUCCESS ? odds.success : chanceWhere(method, odds, (outcome) => outcome.name === name);
const firstMean = ({ amounts, outcomes }) => ({
  probability: amounts
    ? Object.values(amounts)[0].mean
    : outcomes.reduce((sum, { outcome, probability }) => sum + outcome * probability, 0),
  isApproximate: true,
});

const claim = (method, params, figure, read = ofKind('success')) =>
  figure ? { method, params, figure, read } : [];

/** A chart whose axes are the method's parameters, or one of them and its outcomes. */
function inChart({ slice: { rows, columns, cells, unit } }, ref, held) {
  const { parameters } = findMethod(ref);
  const at = (axis, i) => (axis.name in parameters ? { [axis.name]: axis.values[i] } : {});
  return cells.flatMap((row, i) =>
    row.flatMap((cell, j) => {
      const read = columns.name === 'outcome' ? named(columns.values[j]) : undefined;
      const params = { ...held, ...at(rows, i), ...at(columns, j) };
      return claim(ref, params, cell, unit === 'number' ? firstMean : read);
    }),
  );
}

const inCharts = ({ report, values }) =>
  inChart(report.charts[0], values.method, values.params ?? values.terms);

const inOdds = (ref, { params, success, outcomes }) => [
  claim(ref, params, success),
  ...outcomes.map((one) => claim(ref, params, one, named(one.outcome))),
];

/** The values that a member rolls with. */
const withinLuck = (ref, given, { luck = Infinity }) => {
  const { parameters } = findMethod(ref);
  const spent = Object.keys(given)
    .filter((name) => parameters[name].spendsLuck && given[name] > luck)
    .map((name) => [name, parameters[name].type === 'flag' ? false : luck]);
  return { ...given, ...Object.fromEntries(spent) };
};

const ofMember = (ref, given, member) => {
  const { parameters, skill } = findMethod(ref);
  const own = Object.entries(member.params).filter(([name]) => name in parameters);
  return { ...Object.fromEntries(own), ...withinLuck(ref, given, member), [skill.parameter]: member.rating };
};

function inConversion({ result, values, find }) {
  const [from, to] = [find(result.from), find(result.to)];
  if (result.rungs)
    return result.rungs.flatMap((rung) => [
      claim(from, rung.from.params, rung.from),
      claim(to, rung.to.params, rung.to),
    ]);
  const source = findMethod(from);
  return result.difficulties.map(({ label, before }) => {
    const rung = label.toLowerCase().replace(' ', '-');
    return claim(from, { ...values.params, ...settingAtRungs(source, 'proficient', rung) }, before);
  });
}

function inDiff({ result, study }) {
  const sides = {
    before: (id) => methodIn(study, id, true),
    after: (id) => methodIn(study, result.other ?? id, result.other !== undefined),
  };
  // Between two games, only the main checks are sure to be paired.
  return result.methods.slice(0, result.other ? 1 : undefined).flatMap(({ method: id, outcomes }) =>
    Object.entries(sides).flatMap(([side, find]) => {
      const method = findMethod(find(id));
      return outcomes
        .filter(({ amount }) => !amount && !(result.other && side === 'after'))
        .flatMap(({ outcome, shifts }) =>
          shifts.flatMap(({ skill = 'proficient', difficulty, [side]: figure }) =>
            claim(
              find(id),
              withSetting(heldIn(method), settingAtRungs(method, skill, difficulty)),
              figure,
              named(outcome),
            ),
          ),
        );
    }),
  );
}

/** By question. Each is given the answer, the values that were asked, and a way to find a method by its id. */
export const CLAIMS = {
  odds: ({ result, find }) => inOdds(find(result.method), result.exact ?? result),
  game: ({ report, values }) => claim(values.method, values.params, report.headline.figure),
  curve: inCharts,
  heatmap: inCharts,
  table: inCharts,
  chart: inCharts,
  diff: inDiff,
  convert: inConversion,
  compare: ({ result, values, find }) =>
    result.cells.flatMap((cell, i) => {
      if (!cell) return [];
      const isTwin = result.axes[0].twinOf?.[Math.floor(i / result.axes[1].values.length)] ?? undefined;
      const ref = find(cell.method, isTwin !== undefined);
      return [...inOdds(ref, cell), claim(ref, cell.params, result.figures[i], ofKind(values.measure))];
    }),
  balance({ result: { method, findings, measurements }, find }) {
    const atEnds = ({ from, to, params, chances }) =>
      [from, to].map((setting, i) => claim(find(method), withSetting(params, setting), chances[i]));
    const measured = [measurements.floor, measurements.ceiling, measurements.upset].filter(
      (one) => one?.roll,
    );
    return [
      ...findings.flatMap(atEnds),
      ...measured.map((one) => claim(find(one.roll.method), one.roll.params, one)),
    ];
  },
  fair: ({ result: { method, params, nearby, party }, find }) =>
    nearby.flatMap((one) =>
      one.members
        ? one.members.map((member, i) =>
            claim(
              find(method),
              withSetting(
                ofMember(find(method), params, party.entrants[i]),
                withinLuck(find(method), one.setting, party.entrants[i]),
              ),
              member,
            ),
          )
        : claim(find(method), withSetting(params, one.setting), one),
    ),
  scene: ({ result, report: { used }, find }) =>
    claim(find(used['step 0'].method), used['step 0'].params, result.success),
  fit({ result: { candidates, wishes }, values }) {
    const atWish = (ref, { measure, skill, difficulty }, figure) => {
      const method = findMethod(ref);
      const params = withSetting(startingParams(method), settingAtRungs(method, skill, difficulty));
      return claim(ref, params, figure, ofKind(measure));
    };
    return wishes.flatMap((wish, i) => [
      atWish(values.method, wish, { probability: wish.chance, isApproximate: true }),
      ...candidates.map(({ mechanic, chances }) => atWish(mechanic, wish, chances[i])),
    ]);
  },
  character({ report: { rated, charts }, values, find }) {
    if (values.grow === undefined) return [];
    const check = findMethod(rated.system);
    const { cells, details } = charts[0].slice;
    const { params } = rated.details.find(({ name }) => name === values.grow).rolls[0];
    const rating = Number(/\d+/.exec(details[0][0])[0]);
    return claim(
      find(rated.system),
      { ...params, ...settingAtRungs(check, 'proficient'), [check.skill.parameter]: rating },
      cells[0][0],
    );
  },
};
