import type { System } from '../../method/index.ts';
import type { Party } from '../../party/party.ts';
import { change, study } from '../state.ts';

export function saveParty(system: System, { characters, skills }: Party, gesture?: string): void {
  change({ parties: { ...study.value.parties, [system.id]: { characters, skills } } }, gesture);
}
