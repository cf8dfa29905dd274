// Changes the ids of a study's things, together with everything that refers to them.
import type { MethodRef } from '../catalogue/catalogue.ts';
import { withTextRewritten } from '../documents/placed-words.ts';
import { withMeaningsKept } from '../documents/references.ts';
import { withMethods } from '../questions/declare/option.ts';
import { withSceneMethods } from '../questions/scene/question.ts';
import type { Study } from './format.ts';
import { KINDS, thingsIn, type ListName } from './kinds.ts';
import { gameIdIn, withSections } from './settings.ts';
import { workOnShow } from './view-part.ts';

type IdChange = (id: string) => string;

const changing = (id: string | undefined, change: IdChange): string | undefined => id && change(id);

/** Settings, scenes and parties name a user's game as they would any other. */
function withGameIds(study: Study, change: IdChange): Study {
  const isOwnId = (id: string): boolean => study.games.some((game) => game.id === id);
  const renamed = (id: string): string => id.replace(gameIdIn(id), change);
  const renamedMethod = (method: MethodRef): MethodRef =>
    typeof method === 'string' ? renamed(method) : method;
  return {
    ...withSections(study, (section, options) => withMethods(options, section, renamedMethod)),
    game: renamed(study.game),
    scenes: study.scenes.map((scene) => withSceneMethods(scene, renamedMethod)),
    parties: study.parties.map((party) => ({ ...party, game: renamed(party.game) })),
    characters: study.characters.map((one) => ({ ...one, game: renamed(one.game) })),
    games: study.games.map((game) =>
      game.copyOf && isOwnId(game.copyOf) ? { ...game, copyOf: change(game.copyOf) } : game,
    ),
  };
}

/** `change` is given the ids of their members too. */
function withPartyIds(study: Study, change: IdChange): Study {
  return {
    ...study,
    character: { ...study.character, id: changing(study.character.id, change) },
    scenes: study.scenes.map((scene) => ({ ...scene, partyId: changing(scene.partyId, change) })),
    parties: study.parties.map((party) => ({
      ...party,
      characters: party.characters.map((member) => ({ ...member, id: changing(member.id, change) })),
    })),
  };
}

const REFERRERS: { readonly [Name in ListName]?: (study: Study, change: IdChange) => Study } = {
  games: withGameIds,
  parties: withPartyIds,
  scenes: (study, change) => ({
    ...study,
    convert: {
      ...study.convert,
      sceneId: changing(study.convert.sceneId ?? workOnShow(study).scenes?.[0]?.id, change),
    },
  }),
};

/** A thing on show is picked by its id even where it is the first, which it may not stay. */
export function withIds(study: Study, list: ListName, change: IdChange): Study {
  const { view } = KINDS[list];
  const referred = REFERRERS[list]?.(study, change) ?? study;
  const isOnShow = study.view === view || list === 'parties';
  const shown = (view && study[view].id) ?? (isOnShow ? workOnShow(study)[list]?.[0]?.id : undefined);
  const changed = {
    ...referred,
    [list]: thingsIn(referred, list).map((thing) => ({ ...thing, id: change(thing.id) })),
    ...(view && { [view]: { ...referred[view], id: changing(shown, change) } }),
  };
  if (list === 'documents') return changed;
  const idIn = (target: string, id: string): string =>
    target === list || (target === 'members' && list === 'parties') ? change(id) : id;
  const documents = study.documents.map((one) =>
    withTextRewritten(one, withMeaningsKept(one.text, study, changed, idIn)),
  );
  return { ...changed, documents };
}
