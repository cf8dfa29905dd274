import type { VNode } from 'preact';
import { RUNGS, spellOut } from '../../method/index.ts';
import { useAnswer } from '../answers.ts';
import { Select } from '../controls/inputs.tsx';
import { ChartCard } from '../figures/ChartCard.tsx';
import { Workbench } from '../shell/Workbench.tsx';
import { editor, study } from '../state.ts';

const edit = editor('compare');

export function CompareView(): VNode {
  const section = study.value.compare;
  const chart = useAnswer('comparison', section);
  return (
    <Workbench
      title="Compare games"
      lede="How each game treats a novice, a master and everyone between."
      subject={
        <Select
          label="Difficulty"
          value={section.difficulty}
          options={RUNGS.difficulty.map((rung) => [rung, spellOut(rung)])}
          onChange={(difficulty) => edit({ difficulty })}
        />
      }
      answer={<ChartCard chart={chart} />}
    />
  );
}
