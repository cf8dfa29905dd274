import type { VNode } from 'preact';
import { games } from '../../systems/index.ts';
import { Select } from '../controls/inputs.tsx';
import { editor, study } from '../state.ts';
import { Builder } from './Builder.tsx';

const edit = editor('characters');

export function CharactersView(): VNode {
  const { system } = study.value.characters;
  return (
    <Builder
      subject={
        <Select
          label="Game"
          value={system}
          options={games.map(({ id, title }) => [id, title])}
          onChange={(id) => edit({ system: id })}
        />
      }
    />
  );
}
