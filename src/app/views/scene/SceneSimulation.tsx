import type { VNode } from 'preact';
import { spellOut } from '../../../base/index.ts';
import type { SceneReport } from '../../../questions/scene/report/report.ts';
import { ENDLESS } from '../../../scene/definition.ts';
import { simulateScene } from '../../../scene/play/simulate.ts';
import { study } from '../../state.ts';
import { SimulationCard } from '../odds/SimulationCards.tsx';
import { useSimulation } from '../odds/use-simulation.ts';

/** A long scene is slow to play, so a run waits to be asked for. `report` is undefined while it is out of date. */
export function SceneSimulation({ report }: { report: SceneReport | undefined }): VNode | null {
  const { scene, odds } = report?.toSimulate ?? {};
  const run = useSimulation(
    scene && {
      subject: scene,
      waitsToBeAsked: true,
      async start(runner, options) {
        const totals = await simulateScene(runner, scene, options, !odds);
        return {
          ...totals,
          warnings: totals.warnings.filter((warning) => !report!.warnings?.includes(warning)),
        };
      },
    },
    study.value.simulation,
  );
  if (!scene) return null;
  const canBeEndless = (run.totals ?? odds)?.outcomes.at(-1)?.probability;
  const labels = [...scene.endings.map(({ name }) => name), ...(canBeEndless ? [spellOut(ENDLESS)] : [])];
  return <SimulationCard what="scene" labels={labels} odds={odds} totals={run.totals} run={run} />;
}
