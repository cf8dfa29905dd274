import type { VNode } from 'preact';
import type { System } from '../../../method/index.ts';
import { games } from '../../../systems/index.ts';
import { Select } from '../../controls/inputs.tsx';
import { pickableSystems } from '../../methods.ts';
import { Tabs } from '../../shell/Tabs.tsx';
import { editor } from '../../state.ts';

/** The head of both views of characters. `suits` says which games the view can show. */
export function GamePicker({ system, suits }: { system: System; suits: (system: System) => unknown }): VNode {
  return (
    <>
      <Tabs also={{ member: undefined, system: (system.sheet ? system : games[0]!).id }} />
      <Select
        label="Game"
        value={system.id}
        options={pickableSystems().flatMap(([one, title, group]) =>
          suits(one) ? [[one.id, title, group] as const] : [],
        )}
        onChange={(id) => editor('characters')({ system: id, member: undefined })}
      />
    </>
  );
}
