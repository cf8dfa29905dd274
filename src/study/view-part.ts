// The part of a study that its view needs, and nothing more. It is what a link and the address hold.
import { isSame } from '../dice/index.ts';
import type { Input } from '../method/index.ts';
import { isLost } from '../questions/declare/game-options.ts';
import { methodsIn, methodsNamed } from '../questions/declare/option.ts';
import { catalogueOf, changesFor } from '../questions/declare/request.ts';
import type { Work } from '../questions/declare/work.ts';
import { definition } from '../questions/scene/question.ts';
import type { Study } from './format.ts';
import { withGame } from './in-force.ts';
import { listShownBy } from './kinds.ts';
import { gameIdIn, reconciled } from './settings.ts';
import { subjectsOf } from './subjects.ts';
import { lackIn, questionIn, usesParty, type Section } from './views.ts';

const sectionsIn = (study: Study): [string, Input][] =>
  Object.entries(questionIn(study)?.view.sections ?? {});

/** The view's own settings, and what is in force there, laid over those of `under`. */
export function viewSettings(study: Study, under: Partial<Study> = {}): Partial<Study> {
  const sections = sectionsIn(study).map(([section, options]) => {
    const values: Input = study[section as Section];
    const shown = Object.fromEntries(Object.keys(options).map((name) => [name, values[name]]));
    return [section, { ...under[section as Section], ...shown }];
  });
  return {
    view: study.view,
    ...(subjectsOf(study.view).length > 0 && { game: study.game }),
    ...(usesParty(study) && { party: study.party }),
    ...Object.fromEntries(sections),
  };
}

/** A study, turned to another's view and game. Its settings and its work stay as they are. */
export function turnedLike(study: Study, other: Study): Study {
  const { game = study.game } = viewSettings(other);
  return withGame({ ...study, view: other.view }, isLost(game, study.games) ? study.game : game);
}

/** The same, with that view's settings too. */
export function withViewOf(study: Study, other: Study): Study {
  const turned = turnedLike(study, other);
  const shown = reconciled({ ...turned, ...viewSettings(other, turned), game: turned.game });
  // The other's view may have been on a game that is gone.
  return turned.game === (viewSettings(other).game ?? turned.game) ? shown : withGame(shown, turned.game);
}

/** What a view asks, apart from the parties, scenes and members that it asks it of. */
function settingsAsked(study: Study): unknown {
  const question = questionIn(study);
  if (!question || lackIn(study)) return undefined;
  const isWork = ([name]: [string, unknown]): boolean => {
    const { words } = question.options[name] ?? {};
    return ['parties', 'scenes', 'members'].includes((words && words.pointsTo) || '');
  };
  return Object.fromEntries(Object.entries(question.view.request(study)).filter((entry) => !isWork(entry)));
}

/**
 * `withViewOf`, for an address from the study's own past. Where that names a value or a skill that has since been renamed,
 * the view keeps its present settings, which followed the new name.
 */
export function withPastViewOf(study: Study, past: Study): Study {
  const shown = withViewOf(study, past);
  const present = turnedLike(study, past);
  const subjects = (one: Study): unknown[] =>
    subjectsOf(one.view).map(({ section, option }) => (one[section] as Input)[option]);
  const isOutdated =
    isSame(subjects(present), subjects(shown)) && !isSame(settingsAsked(shown), settingsAsked(past));
  return isOutdated ? present : shown;
}

/** The ids of the games that a view shows, or that its settings and its work name. */
function gamesNeeded(study: Study, { games = [], scenes = [], parties = [] }: Partial<Work>): string[] {
  const inSettings = Object.entries(questionIn(study)!.view.sections).flatMap(([section, options]) =>
    methodsIn(options, study[section as Section]),
  );
  const inScenes = scenes.flatMap((scene) => methodsNamed(definition, scene));
  const played = [viewSettings(study).game, ...parties.map(({ game }) => game)];
  return [...games.map(({ id }) => id), ...inSettings, ...inScenes, ...played]
    .filter((method) => typeof method === 'string')
    .map(gameIdIn);
}

/** The work that the open view reads. */
export function workOnShow(study: Study): Partial<Work> {
  const question = questionIn(study);
  if (!question) return {};
  if (lackIn(study)) return { games: study.games.filter(({ id }) => id === study.game) };
  const { options, view } = question;
  const { houseRules, ladders } = changesFor(options, view.request(study), catalogueOf(study));
  const shown = view.work?.(study) ?? {};
  const gameIds = gamesNeeded(study, shown);
  return {
    ladders,
    houseRules: study.houseRules.filter(({ isOn, game }) => isOn && game in houseRules),
    ...shown,
    games: study.games.filter(({ id }) => gameIds.includes(id)),
  };
}

/** It says by id which thing and which party are on show, so that a bookmark leads to the same ones later. */
export function viewPart(study: Study): Partial<Study> {
  const work = workOnShow(study);
  const settings = viewSettings(study);
  const list = listShownBy(study.view);
  const shown = list && work[list]?.[0];
  return {
    version: study.version,
    ...settings,
    ...(shown && { [study.view]: { ...settings[study.view as Section], id: shown.id } }),
    ...(settings.party && { party: { id: work.parties?.[0]?.id } }),
    ...Object.fromEntries(Object.entries(work).filter(([, things]) => Object.keys(things).length > 0)),
  };
}
