export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function milliseconds(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Millions of trials a second: the best of three, once the compiler has warmed to the work. */
export async function rate(trials, work) {
  const times = [];
  for (let run = 0; run < 4; run++) times.push(await milliseconds(() => work(trials)));
  return trials / Math.min(...times.slice(1)) / 1000;
}

const figure = (value) =>
  typeof value === 'number'
    ? Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 })
    : value;

export function report(title, headings, rows) {
  console.log(`\n## ${title}\n`);
  for (const cells of [headings, headings.map(() => '---'), ...rows])
    console.log(`| ${cells.map(figure).join(' | ')} |`);
}
