import type { VNode } from 'preact';
import { jobOf } from '../../study/study.ts';
import { games } from '../../systems/index.ts';
import { Segments, Select } from '../controls/inputs.tsx';
import { pickableSystems, systemNamed } from '../methods.ts';
import { editor, study } from '../state.ts';
import { Builder } from './Builder.tsx';
import { PartyTab } from './PartyTab.tsx';

const edit = editor('characters');

export function CharactersView(): VNode {
  const section = study.value.characters;
  const system = systemNamed(section.system);
  const tab = jobOf(study.value) as typeof section.tab;
  const Tab = tab === 'build' ? Builder : PartyTab;
  return (
    <Tab system={system}>
      <Segments
        label="Job"
        value={tab}
        options={[
          ['build', 'One character'],
          ['party', 'Party'],
        ]}
        onChange={(chosen) =>
          edit({ tab: chosen, member: undefined, system: (system.sheet ? system : games[0]!).id })
        }
      />
      <Select
        label="Game"
        value={system.id}
        options={pickableSystems().flatMap(([{ id, sheet, check }, title, group]) =>
          (tab === 'build' ? sheet : check.skill) ? [[id, title, group] as const] : [],
        )}
        onChange={(id) => edit({ system: id, member: undefined })}
      />
    </Tab>
  );
}
