import type { System } from '../../method/index.ts';
import { augmented } from './augment.ts';
import { check } from './check.ts';
import { opposed } from './opposed.ts';

export const mythras: System = {
  id: 'mythras',
  title: 'Mythras',
  credit: 'Mythras is by Pete Nash and Lawrence Whitaker, published by The Design Mechanism.',
  methods: [check, augmented, opposed],
  check,
  contest: opposed,
};
