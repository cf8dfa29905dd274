// Solves states, choices and chances. It knows no game, no scene and no dice.
export {
  FLOATS,
  LEAST_WEIGHABLE,
  limitedFractions,
  product,
  TooBig,
  weightOf,
  type Weight,
} from './arithmetic.ts';
export { flowOf, worthsOf, type Flow } from './flow.ts';
export { Graph, type Policy } from './graph.ts';
export { IntList } from './int-list.ts';
export { PackedStates, type Field } from './packed-states.ts';
export { reachable, statesThatCanEnd } from './reach.ts';
export { BestPlay, ExactPlay, type Strategy } from './strategy.ts';
export { Tree, type Action, type TreeNode } from './tree.ts';
