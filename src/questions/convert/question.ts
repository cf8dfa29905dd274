import { phrase } from '../../base/index.ts';
import { definedIn, findMethod, type MethodRef } from '../../catalogue/catalogue.ts';
import { onLadders } from '../../catalogue/ladders.ts';
import { carriedTo } from '../../catalogue/starting-params.ts';
import { without, type Params } from '../../method/index.ts';
import type { Scene } from '../../scene/definition.ts';
import { ladders, method, params } from '../declare/game-options.ts';
import type { WithHouseRules } from '../declare/house-rules.ts';
import { withDefault, withStart, type Option, type Request, type Typed } from '../declare/option.ts';
import { oneOf, text, toggle } from '../declare/plain-options.ts';
import { defineQuestion, type StudyOf } from '../declare/question.ts';
import { systemIn } from '../declare/request.ts';
import { SAMPLE_ID, type Work } from '../declare/work.ts';
import { asAsked, partyIn, partyOption, readingFlags, readingIdle, unlessSample } from '../party/options.ts';
import { definition, sceneSetup, sceneValues } from '../scene/question.ts';
import { heldStandIns, kindOf, VALUE_KINDS, valuesToConvert } from './stand-ins.ts';

const settings = {
  method: withStart(method('<method>', { label: 'From', help: 'a game or a method' }), 'mythras/check'),
  params: params({ label: 'Values', help: 'the skill, the difficulty, or both' }),
  /** The other game or method. */
  to: withStart(method('--to <method>', { label: 'To', help: 'the other game or method' }), 'spycraft/check'),
  /** Values held still in the other game: `{ attribute: 14 }`. */
  toParams: params({
    label: 'Other values',
    help: 'values held still in the other game, such as attribute=14',
    of: 'to',
    syntax: '--with <name=value...>',
  }),
};

const options = {
  ...settings,
  /** Converts all of it, or stands in for a scene's own. */
  party: partyOption('--party <file>', (values) => findMethod(values.method as MethodRef).system),
  ...readingFlags,
  scene: { ...definition, words: { ...definition.words, syntax: '--scene <file>' } } as Option<Scene>,
  /** Converts every usual rating, and every rung of difficulty. */
  table: toggle({ label: 'A table', help: 'a conversion table, which prints well as HTML' }),
  ladders,
};

export type ConvertRequest = Request<typeof options>;
export type ConvertOptions = Omit<Typed<typeof options>, 'method' | 'params' | keyof typeof readingFlags> &
  WithHouseRules;

const sections = {
  convert: {
    ...settings,
    what: withDefault(
      oneOf(
        ['value', 'party', 'scene', 'table'],
        { label: 'What to convert', help: 'what is converted' },
        {
          value: 'One value or check',
          party: 'The party',
          scene: 'A scene',
          table: 'Everything, as a table',
        },
      ),
      'value',
    ),
    kind: oneOf(VALUE_KINDS, { label: 'Convert', help: 'what one value is; by default, whatever is set' }),
    sceneId: text({ label: 'Scene', help: 'the one to convert' }),
  },
};

/** Of the values that were set for one roll, those that also hold for a whole game. */
function forWholeGame({ games }: Work, id: string, values: Params): [game: string, values: Params] {
  const source = findMethod(id, { games });
  const { check, id: game } = source.system;
  return [game, without({ ...heldStandIns(check), ...carriedTo(check, source, values) }, onLadders(check))];
}

function requestOf(study: StudyOf<typeof sections>): Typed<typeof options> {
  const { what, kind: _kind, sceneId, ...stored } = study.convert;
  const from = findMethod(stored.method, { games: study.games });
  if (what === 'value')
    return {
      ...stored,
      params: valuesToConvert(from, kindOf(from, study.convert), stored.params),
      toParams: { ...heldStandIns(findMethod(stored.to, { games: study.games })), ...stored.toParams },
    };
  const [game, values] = forWholeGame(study, stored.method, stored.params);
  const [to, toParams] = forWholeGame(study, stored.to, stored.toParams);
  const common = { method: game, to, toParams };
  if (what === 'table') return { ...common, params: values, table: true };
  if (what === 'party') return { ...common, params: values, party: asAsked(partyIn(study, from.system)) };
  const { scene, party } = sceneValues(sceneSetup(study, sceneId));
  return { ...common, method: definedIn(scene.game, scene), scene, party };
}

export const convert = defineQuestion({
  name: 'convert',
  summary: 'what a rating, a check, a party or a scene becomes in another game',
  options,
  idle: {
    table: ({ table, party, scene }, name) =>
      table &&
      (party ?? scene) !== undefined &&
      phrase`cannot be asked together with ${name(party ? 'party' : 'scene')}`,
    params: ({ scene, params: values }, name) =>
      scene !== undefined &&
      Object.keys(values).length > 0 &&
      phrase`cannot act with ${name('scene')}, whose steps have their own`,
    ...readingIdle,
  },
  view: {
    id: 'convert',
    place: 'design',
    label: 'Convert',
    sections,
    subjects: { method: ['params', 'sceneId'], to: ['toParams'] },
    usesParty: ({ convert: { what } }) => what === 'party',
    request: requestOf,
    work(study) {
      const { what, sceneId } = study.convert;
      if (what === 'party') return { parties: unlessSample(partyIn(study, systemIn(study))) };
      if (what !== 'scene') return {};
      const { shown, party } = sceneSetup(study, sceneId);
      return { scenes: shown.id === SAMPLE_ID ? [] : [shown], parties: party ? unlessSample(party) : [] };
    },
  },
  load: () => import('./answer.ts'),
});
