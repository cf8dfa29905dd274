import type { System } from '../../method/index.ts';
import { check } from './check.ts';

export const spycraft: System = {
  id: 'spycraft',
  title: 'Spycraft 2.0',
  credit: 'Spycraft 2.0 is by Alex Flagg, Scott Gearin and Patrick Kapera, of Crafty Games.',
  methods: [check],
  check,
};
