import { findMethod, fullTitle, systemNamed } from '../../catalogue/catalogue.ts';
import { accepted, defaultText, resolveParams, type Method, type System } from '../../method/index.ts';
import { systems } from '../../systems/index.ts';
import { deliver, type OutputOptions } from '../deliver.ts';
import { ruleLines } from '../rules.ts';
import { bold, dim, wrapped } from '../terminal.ts';

const ID_WIDTH = 28;

export function run(name: string | undefined, options: OutputOptions): Promise<void> {
  const system = name === undefined ? undefined : systemNamed(name);
  if (name !== undefined && !system) {
    const method = findMethod(name);
    return deliver(options, {
      result: () => declaration(method),
      charts: () => [],
      text: () => methodText(method),
    });
  }
  const listed = system ? [system] : systems;
  return deliver(options, {
    result: () => listed.flatMap(({ methods }) => methods.map(declaration)),
    charts: () => [],
    text: () => [
      ...listed.map(systemText),
      [dim('For a method’s parameters and rules: oddsmith methods <id>')],
    ],
  });
}

function declaration(method: Method): object {
  const { id, title, summary, parameters, example, rules } = method;
  return {
    id,
    title,
    summary,
    parameters,
    example,
    outcomes: method.outcomes(resolveParams(method, example)),
    rules,
  };
}

function systemText({ title, methods }: System): string[] {
  return [
    bold(title),
    ...methods.map(({ id, summary }) => `  ${id}`.padEnd(ID_WIDTH) + wrapped(summary, ID_WIDTH)),
  ];
}

function methodText(method: Method): string[][] {
  const outcomes = method.outcomes(resolveParams(method, method.example));
  const example = Object.entries(method.example).map(([name, value]) => `${name}=${String(value)}`);
  return [
    [bold(fullTitle(method)), wrapped(method.summary)],
    Object.entries(method.parameters).flatMap(([name, parameter]) => [
      `${bold(name)} ${dim(`(${defaultText(parameter)})`)} ${accepted(parameter)}`,
      `    ${wrapped(parameter.help, 4)}`,
    ]),
    [wrapped(`Outcomes: ${outcomes.map(({ name, success }) => (success ? `${name} ✓` : name)).join(', ')}`)],
    ruleLines(method.rules),
    [`oddsmith odds ${method.id} ${example.join(' ')}`],
  ];
}
