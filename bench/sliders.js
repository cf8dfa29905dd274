// From a slider's event to the frame after its chart has changed. BASELINE names a built checkout to hold it against.
import { choose, inBrowser, showOpposed } from './in-browser.js';
import { median, report } from './measure.js';

const CHARTS = [
  'A curve: Mythras opposed',
  'A 131×131 heatmap: Mythras opposed',
  'A 101×101 heatmap: FFRPG opposed',
];
const FRAME_MILLISECONDS = 1000 / 60;

/** In the page. A browser hands over a drag's events at the start of a frame, and so does this. */
async function slide({ label, value, chart }) {
  const slider = document.querySelector(`input[type=range][aria-label="${label}"]`);
  await new Promise(requestAnimationFrame);
  const started = performance.now();
  await new Promise((changed) => {
    const watcher = new MutationObserver(() => changed(watcher.disconnect()));
    watcher.observe(document.querySelector(`.figure.${chart} > div`), { childList: true });
    slider.value = value;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
  const drawn = performance.now() - started;
  await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return { drawn, painted: performance.now() - started };
}

async function measure(page, address) {
  async function slides(label, chart) {
    await page.waitForTimeout(1000);
    const all = [];
    for (let value = 1; value <= 51; value++) {
      await page.waitForTimeout(100);
      all.push(await page.evaluate(slide, { label, value, chart }));
    }
    // A drag has dozens of events, and the first few meet a cold compiler.
    const moves = all.slice(10);
    return {
      drawn: median(moves.map(({ drawn }) => drawn)),
      painted: median(moves.map(({ painted }) => painted)),
      onTime: `${moves.filter(({ drawn }) => drawn < FRAME_MILLISECONDS).length} of ${moves.length}`,
    };
  }
  const everyValue = () => page.getByRole('checkbox', { name: 'Every value' }).check();
  await page.goto(address);
  await showOpposed(page);
  const curve = await slides('Opponent', 'stack');
  await everyValue();
  const mythras = await slides('Augment', 'heatmap');
  await choose(page, 'Game', 'FFRPG');
  await choose(page, 'Method', 'Opposed check');
  await everyValue();
  return [curve, mythras, await slides('Modifier', 'heatmap')];
}

const ours = await inBrowser('.', measure);
const theirs = process.env.BASELINE && (await inBrowser(process.env.BASELINE, measure));
report(
  'From slider to repaint',
  [
    'Chart',
    'Drawn, ms',
    'Painted, ms',
    'Drawn within a frame',
    ...(theirs ? ['Baseline painted, ms', 'Ratio'] : []),
  ],
  ours.map(({ drawn, painted, onTime }, i) => [
    CHARTS[i],
    drawn,
    painted,
    onTime,
    ...(theirs ? [theirs[i].painted, painted / theirs[i].painted] : []),
  ]),
);
