import { ladderParameters, onLadders } from '../../catalogue/ladders.ts';
import type { Method, Params } from '../../method/index.ts';
import { ladders, method, params } from '../declare/game-options.ts';
import { houseRules } from '../declare/house-rules.ts';
import { withDefault, withStart, type Request, type Typed } from '../declare/option.ts';
import { defineQuestion, defineView } from '../declare/question.ts';

/** A skill is converted over every difficulty, and a difficulty over every skill. */
function unconverted(from: Method, values: Params): string[] {
  const difficulty = ladderParameters(from.difficulty);
  return difficulty.some((name) => name in values) ? onLadders(from) : difficulty;
}

const settings = {
  method: withStart(method('<method>', { label: 'From', help: 'a game or a method' }), 'mythras/check'),
  params: withStart(
    withDefault(
      params({ label: 'Values', help: 'the skill or the difficulty to convert', setByView: unconverted }),
      {},
    ),
    { skill: 65 },
  ),
  /** The other game or method. */
  to: withStart(method('--to <method>', { label: 'To', help: 'the other game or method' }), 'spycraft/check'),
  /** Values held still in the other game: `{ attribute: 14 }`. */
  toParams: withDefault(
    params({
      label: 'Other values',
      help: 'values held still in the other game, such as attribute=14',
      of: 'to',
      syntax: '--with <name=value...>',
      setByView: onLadders,
    }),
    {},
  ),
};

const options = { ...settings, ladders, houseRules };
export type ConvertRequest = Request<typeof options>;
export type ConvertOptions = Omit<Typed<typeof options>, 'method' | 'params'>;

export const convert = defineQuestion({
  name: 'convert',
  summary: 'the rating or difficulty in another game that best matches this one',
  options,
  view: defineView(
    options,
    { page: 'compare', isForDesigners: true, tab: { id: 'convert', label: 'Convert' } },
    { sections: { convert: settings }, request: (study) => ({ ...study.convert, ladders: study.ladders }) },
  ),
  load: () => import('./answer.ts'),
});
