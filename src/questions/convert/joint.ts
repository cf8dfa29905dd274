// Chooses many ratings and difficulties of a game together, so that a set of checks keep their chances.
import { oddsAt } from '../../analysis/settings.ts';
import { canonicalJson, InputError, type Chance } from '../../dice/index.ts';
import { span, type Method, type Params, type Setting } from '../../method/index.ts';

/** A roll of the other game, whose difficulty or opponent is to be set. */
export interface Task {
  readonly method: Method;
  readonly given: Params;
  readonly settings: readonly Setting[];
  /** Where the ladders would put it. */
  readonly start: Setting;
}

export interface Check {
  /** Places among the ratings and the tasks. */
  readonly rating: number;
  readonly task: number;
  readonly before: Chance;
  /** Default 1. */
  readonly weight?: number;
}

export interface Together {
  readonly ratings: readonly number[];
  readonly settings: readonly Setting[];
  /** For each check. */
  readonly after: readonly Chance[];
}

const MAX_ROUNDS = 12;
/** Sums of doubles that differ by less are equal. */
export const NOISE = 1e-12;

/** The cheapest choice, and among equals the nearest to `near`. */
function cheapest(count: number, near: number, costOf: (place: number) => number): number {
  const order = span(0, count - 1).sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
  let [best, least] = [near, Infinity];
  for (const place of order) {
    const cost = costOf(place);
    if (cost < least - NOISE) [best, least] = [place, cost];
    if (least < NOISE) break;
  }
  if (least === Infinity) throw new InputError('The other game allows no such roll with these values.');
  return best;
}

/**
 * Sets the ratings to suit the tasks and the tasks to suit the ratings, in turn, until neither can do better.
 * `scale` lists the ratings that there are, and `starts` are the ratings that equal matches are held near to.
 */
export function fitTogether(
  scale: readonly number[],
  starts: readonly number[],
  tasks: readonly Task[],
  checks: readonly Check[],
): Together {
  const known = new Map<string, Map<number, Chance | undefined>>();
  const tables = tasks.map(({ method, given, settings }) =>
    settings.map((setting) => {
      const key = canonicalJson([method.id, given, setting]);
      return known.get(key) ?? known.set(key, new Map()).get(key)!;
    }),
  );
  const chanceOf = (task: number, place: number, rating: number): Chance | undefined => {
    const [{ method, given, settings }, table] = [tasks[task]!, tables[task]![place]!];
    if (!table.has(rating))
      table.set(
        rating,
        oddsAt(method, given, settings[place]!, { [method.skill!.parameter]: rating })?.success,
      );
    return table.get(rating);
  };
  const cost = (some: readonly Check[], chanceIn: (check: Check) => Chance | undefined): number =>
    some.reduce(
      (all, check) =>
        all +
        (check.weight ?? 1) * Math.abs((chanceIn(check)?.probability ?? Infinity) - check.before.probability),
      0,
    );
  const grouped = (by: 'rating' | 'task', count: number): Check[][] => {
    const groups = Array.from({ length: count }, (): Check[] => []);
    for (const check of checks) groups[check[by]]!.push(check);
    return groups;
  };
  const [byRating, byTask] = [grouped('rating', starts.length), grouped('task', tasks.length)];

  let ratings = starts;
  let places = tasks.map(({ settings, start }) =>
    Math.max(
      0,
      settings.findIndex((setting) => canonicalJson(setting) === canonicalJson(start)),
    ),
  );
  for (let round = 0, last = ''; round < MAX_ROUNDS && last !== String([ratings, places]); round++) {
    last = String([ratings, places]);
    places = places.map((near, task) =>
      cheapest(tasks[task]!.settings.length, near, (place) =>
        cost(byTask[task]!, (check) => chanceOf(task, place, ratings[check.rating]!)),
      ),
    );
    ratings = starts.map(
      (start, i) =>
        scale[
          cheapest(scale.length, Math.max(0, scale.indexOf(start)), (place) =>
            cost(byRating[i]!, ({ task }) => chanceOf(task, places[task]!, scale[place]!)),
          )
        ]!,
    );
  }
  return {
    ratings,
    settings: places.map((place, task) => tasks[task]!.settings[place]!),
    after: checks.map(({ task, rating }) => chanceOf(task, places[task]!, ratings[rating]!)!),
  };
}
