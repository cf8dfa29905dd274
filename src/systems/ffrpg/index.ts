import type { System } from '../../method/index.ts';
import { check } from './check.ts';
import { groupwork } from './groupwork.ts';
import { opposed } from './opposed.ts';

export const ffrpg: System = {
  id: 'ffrpg',
  title: 'FFRPG',
  credit: 'The Final Fantasy RPG is a fan-made game by the Returners.',
  methods: [check, groupwork, opposed],
  check,
  contest: opposed,
};
