import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { orMessage } from '../../../base/index.ts';
import { findSystem } from '../../../catalogue/catalogue.ts';
import { OWN_GAME_ID } from '../../../game/shape.ts';
import { requestIn } from '../../../questions/declare/request.ts';
import type { SavedScene } from '../../../questions/declare/work.ts';
import { scene as question, sceneSetup } from '../../../questions/scene/question.ts';
import { chartToExport, useReport, type Asking } from '../../answers.ts';
import { AnswerCard, DetailCards } from '../../blocks/ReportCards.tsx';
import { Card } from '../../cards/Card.tsx';
import { ChartActions } from '../../export/ChartActions.tsx';
import { PrintActions } from '../../export/print.tsx';
import { catalogue } from '../../methods.ts';
import { Workbench } from '../../shell/Workbench.tsx';
import { study } from '../../state.ts';
import { OpenFile } from '../../work/OpenFile.tsx';
import { ThingPicker } from '../../work/ThingPicker.tsx';
import { isOwn, saveThing, useShown } from '../../work/things.ts';
import { Diagram } from './Diagram.tsx';
import { FightCard } from './FightCard.tsx';
import { MakeFair } from './MakeFair.tsx';
import { NewScene } from './NewScene.tsx';
import { PartyLuck } from './PartyLuck.tsx';
import { SceneSimulation } from './SceneSimulation.tsx';
import { Steps } from './Steps.tsx';
import { TracksAndEndings } from './TracksAndEndings.tsx';

const faulty = (message: string): Asking<never> => ({
  answer: undefined,
  error: new Error(message),
  pending: false,
});

export function View(): VNode {
  const { shown, party } = sceneSetup(study.value, study.value.scene.id);
  const scene = useShown('scenes', shown);
  const [open, setOpen] = useState<number>();
  useEffect(() => setOpen(undefined), [scene.id, scene.game]);
  const found = orMessage(() => findSystem(scene.game, catalogue(scene)));
  const system = typeof found === 'string' ? undefined : found;
  const fault =
    (!system &&
      OWN_GAME_ID.test(scene.game) &&
      'The game that this scene rolls is gone. Its menu can give it to another.') ||
    (!party && !scene.party && 'The party that played this scene is gone. Choose another in the bar above.');

  // A large scene is simulated at once. Solving it, and the search for a fair change, follow and give way to any edit.
  const { target, assume, ...asked } = requestIn(question, study.value);
  const quick = useReport('scene', fault ? undefined : { ...asked, isQuick: true });
  const isAnswered = !quick.pending && quick.answer !== undefined;
  const maySolve = isAnswered && quick.answer.mayYetBeSolved;
  const full = useReport('scene', maySolve ? asked : undefined);
  const fair = useReport(
    'scene',
    target !== undefined && isAnswered && !full.pending ? { ...asked, target, assume } : undefined,
  );
  const asking = fault ? faulty(fault) : maySolve && full.answer && !full.pending ? full : quick;
  const report = asking.answer;

  const onChange = (changed: SavedScene, gesture?: string): void => saveThing('scenes', changed, gesture);
  const editing = { scene, onChange };
  const parts = system && { ...editing, system, party: party ?? { characters: [] } };
  const pick = (step: number): void => {
    setOpen(step);
    requestAnimationFrame(() =>
      document.getElementById(`step-${step}`)?.scrollIntoView({ block: 'nearest', behavior: 'smooth' }),
    );
  };
  const isReady = report !== undefined && !asking.pending;

  return (
    <Workbench
      title="Will the party get through?"
      lede="Lay out a heist, a debate or a fight, and see how it is best played."
      asking={asking}
      subject={
        <ThingPicker list="scenes" shown={scene} sampleLabel="The sample heist">
          <NewScene />
          <OpenFile />
        </ThingPicker>
      }
      settings={system && party && <PartyLuck {...editing} system={system} party={party} />}
      answer={
        <>
          <AnswerCard
            asking={asking}
            title={scene.name || 'The scene'}
            subtitle={
              isOwn('scenes', scene)
                ? undefined
                : 'This is a sample. Change anything to make a copy of your own.'
            }
            size="half"
            menu={
              <>
                <PrintActions name={scene.name ?? 'scene'} report={isReady ? report : undefined} />
                <ChartActions chart={chartToExport(asking)} asTable />
              </>
            }
          >
            {report && <MakeFair {...editing} asking={quick.pending ? quick : fair} plays={report.plays} />}
          </AnswerCard>
          {scene.fight ? (
            <DetailCards asking={asking} />
          ) : (
            <Card
              title="The flow"
              subtitle="Each arrow has its chance, when that step is played. Tap a step to edit it."
              size="half"
            >
              {report?.diagram ? (
                <Diagram diagram={report.diagram} onPick={pick} />
              ) : (
                <p class="empty">It is drawn once the scene fits together.</p>
              )}
            </Card>
          )}
        </>
      }
    >
      {parts && scene.fight && <FightCard {...parts} asking={asking} />}
      {parts && !scene.fight && (
        <>
          <Steps {...parts} report={report} open={open} onOpen={setOpen} />
          <TracksAndEndings {...parts} />
          <DetailCards asking={asking} />
        </>
      )}
      <SceneSimulation report={isReady && !full.pending ? report : undefined} />
    </Workbench>
  );
}
