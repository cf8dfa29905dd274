import type { VNode } from 'preact';
import { Segments } from '../controls/inputs.tsx';
import { editor, study } from '../state.ts';
import { BalanceTab } from './BalanceTab.tsx';
import { ComparisonTab } from './ComparisonTab.tsx';
import { ConvertTab } from './ConvertTab.tsx';

const TABS = { compare: ComparisonTab, convert: ConvertTab, balance: BalanceTab };

export function CompareView(): VNode {
  const { tab } = study.value.compare;
  const Tab = TABS[tab];
  return (
    <Tab>
      <Segments
        label="Job"
        value={tab}
        options={[
          ['compare', 'Games'],
          ['convert', 'Convert'],
          ['balance', 'Balance'],
        ]}
        onChange={(chosen) => editor('compare')({ tab: chosen })}
      />
    </Tab>
  );
}
