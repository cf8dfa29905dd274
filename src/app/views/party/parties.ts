import type { System } from '../../../method/index.ts';
import type { Party } from '../../../party/party.ts';
import { change, editor, study } from '../../state.ts';

export function saveParty(system: System, { characters, skills }: Party, gesture?: string): void {
  change({ parties: { ...study.value.parties, [system.id]: { characters, skills } } }, gesture);
}

/** Opens the member at this place in the builder. A sample party has no ids until it is saved. */
export function openInBuilder(system: System, party: Party, place: number): void {
  saveParty(system, party);
  editor('characters')({ tab: 'build', member: study.value.parties[system.id]!.characters[place]!.id });
  scrollTo(0, 0);
}
