// Goes through every view's settings, by what their options declare.
import type { MethodRef } from '../catalogue/catalogue.ts';
import type { Input } from '../method/index.ts';
import { isLost } from '../questions/declare/game-options.ts';
import { methodsNamed, type Options } from '../questions/declare/option.ts';
import { FIRST_GAME, startOf, type Study } from './format.ts';
import { questionIn, SECTION_OPTIONS, SECTIONS, type ViewId } from './views.ts';

export function withSections(study: Study, change: (section: Input, options: Options) => Input): Study {
  const sections = SECTIONS.map((name) => [name, change(study[name], SECTION_OPTIONS[name])]);
  return { ...study, ...Object.fromEntries(sections) } as Study;
}

/** Holds each stored value to the methods that it is for. */
export function conformed(study: Study, isMending: boolean): Study {
  return withSections(study, (section, options) => {
    const context = { section, games: study.games, isMending };
    const values = Object.entries(options).flatMap(([name, option]) =>
      option.conform && section[name] !== undefined ? [[name, option.conform(section[name], context)]] : [],
    );
    return { ...section, ...Object.fromEntries(values) } as Input;
  });
}

/** The id of a user's own game, for that of any of its methods. Any other id stays as it is. */
export const gameIdIn = (id: string): string => /^(?:game|mechanic)\/[^/]+/.exec(id)?.[0] ?? id;

/** Two tabs may each have switched one of a game's house rules on. The first stays so. */
function withOneRuleOn(rules: Study['houseRules']): Study['houseRules'] {
  return rules.map((rule) =>
    rule.isOn && rules.find(({ game, isOn }) => isOn && game === rule.game) !== rule
      ? { ...rule, isOn: false }
      : rule,
  );
}

/** The open view, unless that shows only games of the user's own. */
const viewOfBuiltIn = (study: Study): ViewId =>
  (questionIn(study)?.view.givesWayTo?.(false) || study.view) as ViewId;

/** A section whose subject is gone starts afresh. Where only a roll is gone, it stays with that game's main check. */
function withoutLostSubject(section: Input, options: Options, isGone: (id: MethodRef) => boolean): Input {
  const all = Object.entries(options);
  const lost = all.flatMap(([name, option]) =>
    option.isRequired ? methodsNamed(option, section[name]).filter(isGone) : [],
  );
  if (lost.length === 0) return section;
  const isGameGone = lost.some((id) => typeof id !== 'string' || isGone(gameIdIn(id)));
  const afresh = all.map(([name, option]) => {
    const id = section[name];
    const isSubject = option.isRequired && typeof id === 'string' && methodsNamed(option, id).length > 0;
    if (isGameGone || !isSubject) return [name, startOf(option)];
    return [name, isGone(id) ? gameIdIn(id) : id];
  });
  return Object.fromEntries(afresh) as Input;
}

/** Keeps the settings in step with the games, whose values change as they are edited. */
export function reconciled(study: Study): Study {
  const isGone = (id: MethodRef): boolean => isLost(id, study.games);
  const left = withSections(study, (section, options) => withoutLostSubject(section, options, isGone));
  return {
    ...conformed(left, true),
    houseRules: withOneRuleOn(study.houseRules),
    ...(study.game && isGone(study.game) && { game: FIRST_GAME, view: viewOfBuiltIn(study) }),
  };
}
