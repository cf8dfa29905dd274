import type { VNode } from 'preact';
import { spellOut } from '../../base/index.ts';
import { ladderParameters } from '../../catalogue/ladders.ts';
import { writtenRung } from '../../game/values.ts';
import {
  RUNGS,
  shortTitle,
  type LadderKind,
  type Method,
  type Setting,
  type Written,
} from '../../method/index.ts';
import { isEditable } from '../../questions/declare/game-options.ts';
import type { SavedGame } from '../../questions/declare/work.ts';
import { Card } from '../cards/Card.tsx';
import { change, study, announced } from '../state.ts';
import { MenuItem } from './ActionMenu.tsx';
import { CompactControl } from './CompactControl.tsx';
import { FormTable } from './FormTable.tsx';

interface RowsProps {
  readonly method: Method;
  readonly kind: LadderKind;
  readonly onChange: (rungs: Setting[], gesture: string) => void;
}

/** A row for each parameter that a ladder sets. */
function LadderRows({ method, kind, onChange }: RowsProps): VNode {
  const rungs = method[kind]!.ladder;
  return (
    <>
      {ladderParameters(method[kind]).map((name) => {
        const parameter = method.parameters[name]!;
        return (
          <tr key={name}>
            <th scope="row">
              {shortTitle(method)}
              <small>
                {parameter.label}
                {method[kind]!.id in study.value.ladders && <span class="set-inside">Yours</span>}
              </small>
            </th>
            {rungs.map((setting, i) => {
              const label = `${shortTitle(method)} ${parameter.label}: ${spellOut(RUNGS[kind][i]!)}`;
              return (
                <td key={i}>
                  <CompactControl
                    parameter={parameter}
                    label={label}
                    value={setting[name]}
                    onChange={(value) =>
                      onChange(rungs.with(i, { ...setting, [name]: value as number }), label)
                    }
                  />
                </td>
              );
            })}
          </tr>
        );
      })}
    </>
  );
}

function LadderTable({ kind, children }: { kind: LadderKind; children: VNode | VNode[] }): VNode {
  return (
    <FormTable
      label={`${spellOut(kind)} ladders`}
      look="ladder"
      headings={[kind, ...RUNGS[kind]].map(spellOut)}
    >
      {children}
    </FormTable>
  );
}

/** A user's game carries its own ladders. Edits to a built-in game's are kept beside it. */
function saveLadder(method: Method, kind: LadderKind, rungs: readonly Setting[], gesture: string): void {
  const { ladders, games } = study.value;
  const { id, parameter } = method[kind]!;
  const edited = (game: SavedGame): SavedGame => ({
    ...game,
    [kind]: {
      value: parameter,
      ladder: rungs.map((rung) => writtenRung(game, parameter, rung[parameter] as Written)),
    },
  });
  if (isEditable(method, games))
    change({ games: games.map((one) => (one.id === method.system.id ? edited(one) : one)) }, gesture);
  else change({ ladders: { ...ladders, [id]: rungs } }, gesture);
}

export function Ladders({ methods }: { methods: readonly Method[] }): VNode {
  const { ladders } = study.value;
  const shownIds = methods.flatMap(({ skill, difficulty }) => [skill?.id, difficulty?.id]);
  const others = Object.entries(ladders).filter(([id]) => !shownIds.includes(id));
  // Methods that share a ladder get one row.
  const laddersOf = (kind: LadderKind): Method[] =>
    methods.filter(
      (method, i) => method[kind] && methods.findIndex((other) => other[kind]?.id === method[kind]!.id) === i,
    );
  return (
    <Card
      title="The ladders"
      subtitle="What each word means in each game. These are our judgement, so change any that you see differently."
      menu={
        others.length < Object.keys(ladders).length && (
          <MenuItem
            label="Reset these ladders"
            act={() => announced('Reset the ladders.', () => change({ ladders: Object.fromEntries(others) }))}
          />
        )
      }
    >
      {(['skill', 'difficulty'] as const)
        .filter((kind) => laddersOf(kind).length > 0)
        .map((kind) => (
          <LadderTable key={kind} kind={kind}>
            {laddersOf(kind).map((method) => (
              <LadderRows
                key={method[kind]!.id}
                method={method}
                kind={kind}
                onChange={(rungs, gesture) => saveLadder(method, kind, rungs, gesture)}
              />
            ))}
          </LadderTable>
        ))}
    </Card>
  );
}
