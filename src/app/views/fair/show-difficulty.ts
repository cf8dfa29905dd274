import type { Method, Params } from '../../../method/index.ts';
import { methodNamed } from '../../methods.ts';
import { change, study } from '../../state.ts';

/** The values last set for each roller of each method, so that a change of mind does not lose them. */
const setEarlier = new Map<string, Params>();

/**
 * Opens the Difficulty view on a question. Only the chance wanted follows from another question: one character's
 * attribute is not the party's, and one game's step is not another's.
 */
export function showDifficulty(method: Method, forParty: boolean, params?: Params): void {
  const { difficulty } = study.value;
  const asked = methodNamed(difficulty.method).id;
  const isSameMethod = asked === method.id;
  setEarlier.set(`${asked} ${difficulty.forParty}`, difficulty.params);
  change({
    view: 'difficulty',
    difficulty:
      isSameMethod && forParty === difficulty.forParty
        ? difficulty
        : {
            ...difficulty,
            method: method.id,
            forParty,
            params: params ?? (isSameMethod ? setEarlier.get(`${method.id} ${forParty}`) : undefined) ?? {},
            by: undefined,
            step: isSameMethod && difficulty.by === undefined ? difficulty.step : 1,
          },
    // The mechanic may have changed since those values were set.
    mechanics: study.value.mechanics,
  });
}
