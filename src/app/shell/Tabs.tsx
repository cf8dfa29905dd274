import type { VNode } from 'preact';
import type { Input } from '../../method/index.ts';
import { questionIn, questionsOn, type Section } from '../../study/views.ts';
import { Segments } from '../controls/inputs.tsx';
import { editor, study } from '../state.ts';

/** The views of the page on show. `also` is set beside the tab whenever that changes. */
export function Tabs({ also }: { also?: Input }): VNode {
  const { page, tab } = questionIn(study.value).view;
  return (
    <Segments
      label="Job"
      value={tab!.id}
      options={questionsOn(page).map(({ view }) => [view.tab!.id, view.tab!.label])}
      onChange={(chosen) => editor(page as Section)({ ...also, tab: chosen as never })}
    />
  );
}
