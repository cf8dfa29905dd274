import type { System } from '../../method/index.ts';
import type { Party } from '../../party/party.ts';
import { sampleParty } from '../../party/sample.ts';
import { change, study } from '../state.ts';

/** The study's party for a game, or else the game's sample. */
export function partyOf(system: System): Party {
  return study.value.parties[system.id] ?? (system.sheet ? sampleParty(system) : { characters: [] });
}

export function saveParty(system: System, { characters, skills }: Party, gesture?: string): void {
  change({ parties: { ...study.value.parties, [system.id]: { characters, skills } } }, gesture);
}
