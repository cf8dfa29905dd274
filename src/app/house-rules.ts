// Changes to the study's house rules.
import { findSystem } from '../catalogue/catalogue.ts';
import { readRuleOptions, ruleOptionsOf } from '../catalogue/house-rules.ts';
import { without, type Params } from '../method/index.ts';
import type { SavedHouseRule } from '../questions/declare/question.ts';
import { change, study, undoably } from './state.ts';

export function editHouseRule(game: string, changes: Partial<SavedHouseRule>, gesture?: string): void {
  const { houseRules } = study.value;
  change(
    { houseRules: { ...houseRules, [game]: { name: '', options: {}, ...houseRules[game], ...changes } } },
    gesture,
  );
}

export function deleteHouseRule(game: string): void {
  const { [game]: _gone, ...houseRules } = study.value.houseRules;
  undoably('Went back to the published rules.', () => change({ houseRules }));
}

/** Moves the rule options among one roll's values into its game's house rule, and shows that. `keep` takes the rest. */
export function makeHouseRule(game: string, params: Params, keep: (rest: Params) => void): void {
  const system = findSystem(game);
  const names = Object.keys(ruleOptionsOf(system).parameters);
  const moved = Object.entries(params).filter(([name, value]) => names.includes(name) && value !== undefined);
  undoably('Made them the house rule.', () => {
    const { houseRules, diff } = study.value;
    const options = readRuleOptions(system, { ...houseRules[game]?.options, ...Object.fromEntries(moved) });
    keep(without(params, names));
    editHouseRule(game, { options, isPaused: undefined });
    change({
      view: 'compare',
      compare: { ...study.value.compare, tab: 'diff' },
      diff: { ...diff, game, method: undefined, outcome: undefined },
    });
  });
}
