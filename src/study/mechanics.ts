// Keeps the rest of a study in step with its mechanics, whose variables change as their programs are edited.
import { without, type Method, type Params } from '../method/index.ts';
import { findMethod, isMechanicId } from '../catalogue/catalogue.ts';
import { onLadders, ladderParameters } from '../analysis/settings.ts';
import { startingParams } from '../catalogue/starting-params.ts';
import { newStudy, type Study } from './study.ts';

/** The values that the method still takes, and its example's for any that it now needs. */
function refitted(method: Method, params: Params = {}, setByView: readonly string[] = []): Params {
  const fits = ([name, value]: [string, unknown]): boolean => {
    const parameter = Object.hasOwn(method.parameters, name) ? method.parameters[name] : undefined;
    return (
      parameter?.type === 'integer' &&
      typeof value === 'number' &&
      value >= parameter.min &&
      value <= parameter.max
    );
  };
  return { ...startingParams(method, setByView), ...Object.fromEntries(Object.entries(params).filter(fits)) };
}

/** A view whose mechanic is gone starts afresh. */
export function reconciled(study: Study): Study {
  const { mechanics, compare, parties } = study;
  const isGone = (id: string): boolean =>
    isMechanicId(id) && !mechanics.some((mechanic) => mechanic.id === id);
  const mend = <Name extends 'odds' | 'convert' | 'balance' | 'difficulty' | 'tables'>(
    name: Name,
    refit: (part: Study[Name], method: Method) => Partial<Study[Name]>,
  ): Study[Name] => {
    const part = study[name];
    if (isGone(part.method)) return newStudy()[name];
    return isMechanicId(part.method) ? { ...part, ...refit(part, findMethod(part.method, mechanics)) } : part;
  };

  const series = compare.series
    .filter(({ method }) => !isGone(method))
    .map((one) => {
      const method = isMechanicId(one.method) ? findMethod(one.method, mechanics) : undefined;
      return method ? { ...one, params: without(refitted(method, one.params), onLadders(method)) } : one;
    });
  const convert = mend('convert', ({ params }, method) => ({
    params: refitted(
      method,
      params,
      ladderParameters(method.difficulty).some((name) => name in params)
        ? onLadders(method)
        : ladderParameters(method.difficulty),
    ),
  }));
  const to = isMechanicId(convert.to) && !isGone(convert.to) ? findMethod(convert.to, mechanics) : undefined;

  return {
    ...study,
    odds: mend('odds', ({ params }, method) => ({ params: refitted(method, params) })),
    compare: { ...compare, series: series.length > 0 ? series : newStudy().compare.series },
    convert: isGone(convert.to)
      ? newStudy().convert
      : to
        ? { ...convert, toParams: refitted(to, convert.toParams, onLadders(to)) }
        : convert,
    balance: mend('balance', ({ params }, method) => ({
      params: refitted(method, params, onLadders(method)),
    })),
    difficulty: mend('difficulty', ({ params, by }, method) => ({
      params: refitted(method, params),
      by: by !== undefined && by in method.parameters ? by : undefined,
    })),
    tables: mend('tables', ({ params }, method) => ({ params: refitted(method, params) })),
    parties: Object.fromEntries(Object.entries(parties).filter(([id]) => !isGone(id))),
    characters: isGone(study.characters.system)
      ? { ...study.characters, system: newStudy().characters.system }
      : study.characters,
  };
}

/** A question with each mechanic's id replaced by its definition, so that it can be answered without the study. */
export function withMechanics<Question extends object>(question: Question, { mechanics }: Study): Question {
  const swap = (key: string, value: unknown): unknown => {
    if (key === 'series') return (value as object[]).map((one) => withMechanics(one, { mechanics } as Study));
    return (['method', 'to', 'system'].includes(key) && mechanics.find(({ id }) => id === value)) || value;
  };
  return Object.fromEntries(
    Object.entries(question).map(([key, value]) => [key, swap(key, value)]),
  ) as Question;
}

/** A study whose mechanics go by other ids, wherever they are named. */
export function withMechanicIds(study: Study, renamed: (id: string) => string): Study {
  const { compare, convert, characters, mechanic } = study;
  const edited = mechanic.id ?? (study.view === 'mechanic' ? study.mechanics[0]?.id : undefined);
  const using = <Part extends { method: string }>(part: Part): Part => ({
    ...part,
    method: renamed(part.method),
  });
  return {
    ...study,
    odds: using(study.odds),
    compare: { ...compare, series: compare.series.map(using) },
    convert: { ...using(convert), to: renamed(convert.to) },
    balance: using(study.balance),
    difficulty: using(study.difficulty),
    tables: using(study.tables),
    characters: { ...characters, system: renamed(characters.system) },
    mechanic: { ...mechanic, id: edited && renamed(edited) },
    mechanics: study.mechanics.map((one) => ({ ...one, id: renamed(one.id) })),
    parties: Object.fromEntries(Object.entries(study.parties).map(([id, party]) => [renamed(id), party])),
  };
}
