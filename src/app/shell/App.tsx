import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { VIEWS, type View } from '../../study/study.ts';
import { spellOut } from '../../method/index.ts';
import { CompareView } from '../compare/CompareView.tsx';
import { Segments } from '../controls/inputs.tsx';
import { Problem } from '../cards/Card.tsx';
import { Gallery } from '../gallery/Gallery.tsx';
import { OddsView } from '../odds/OddsView.tsx';
import { change, study } from '../state.ts';
import { chooseTheme, theme } from '../theme.ts';
import { Banners } from '../work/Banners.tsx';
import { UndoBar } from '../work/UndoBar.tsx';
import { Dialog } from './Dialog.tsx';
import { lazy } from './lazy.tsx';

const StudyDialog = lazy(async () => (await import('../work/StudyDialog.tsx')).StudyDialog);

const PAGES: Record<View, ComponentType> = {
  odds: OddsView,
  compare: CompareView,
  difficulty: lazy(async () => (await import('../difficulty/DifficultyView.tsx')).DifficultyView),
  tables: lazy(async () => (await import('../tables/TablesView.tsx')).TablesView),
  mechanic: lazy(async () => (await import('../mechanic/MechanicView.tsx')).MechanicView),
  characters: lazy(async () => (await import('../characters/CharactersView.tsx')).CharactersView),
};

function CurrentView(): VNode {
  const { view } = study.value;
  const [error, retry] = useErrorBoundary() as [Error | undefined, () => void];
  useEffect(() => study.subscribe(retry), []);
  const Page = PAGES[view];
  return error ? <Problem error={error} /> : <Page />;
}

export function App(): VNode {
  const { view, name: studyName } = study.value;
  const [dialog, setDialog] = useState<'examples' | 'study'>();
  const close = (): void => setDialog(undefined);
  useEffect(() => void (document.title = `${studyName || spellOut(view)} · Oddsmith`), [view, studyName]);
  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="./icon.svg" alt="" width="26" height="26" />
          Oddsmith
        </span>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <button
              key={name}
              aria-current={name === view ? 'page' : undefined}
              onClick={() => change({ view: name })}
            >
              {spellOut(name)}
            </button>
          ))}
        </nav>
        <div class="actions">
          <button aria-haspopup="dialog" onClick={() => setDialog('examples')}>
            Examples
          </button>
          <button aria-haspopup="dialog" onClick={() => setDialog('study')}>
            Save and share
          </button>
        </div>
      </header>
      {dialog === 'study' && <StudyDialog onClose={close} />}
      {dialog === 'examples' && (
        <Dialog title="Examples" onClose={close}>
          <Gallery onOpen={close} />
        </Dialog>
      )}
      <Banners />
      <main>
        <CurrentView />
      </main>
      <UndoBar />
      <footer>
        Oddsmith is unofficial, and each game belongs to its authors. Everything is worked out on this device.
        <Segments
          label="Theme"
          value={theme.value}
          options={[
            ['auto', 'Auto'],
            ['light', 'Light'],
            ['dark', 'Dark'],
          ]}
          onChange={chooseTheme}
        />
      </footer>
    </>
  );
}
