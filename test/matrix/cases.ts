// What can be asked of each subject. A question joins through its view's settings, so most need no entry here.
import { exampleRange } from '../../src/analysis/typed-values.ts';
import { sweepable } from '../../src/analysis/usual-values.ts';
import { rungSetting } from '../../src/catalogue/ladders.ts';
import { canonicalJson } from '../../src/dice/index.ts';
import { forOpponent } from '../../src/method/index.ts';
import { memberValuesOf } from '../../src/party/own-values.ts';
import { catalogueOf, requestIn, selfContained } from '../../src/questions/declare/request.ts';
import { questions } from '../../src/questions/index.ts';
import { stepParams } from '../../src/questions/scene/templates.ts';
import { readStudy } from '../../src/study/study.ts';
import { lackIn, usesParty } from '../../src/study/views.ts';
import { changeThatMoves } from './subjects.ts';

export const SKILL = 'Stealth';

export const ABOUT_GAMES = questions.filter(
  ({ options, command }) => command !== false && Object.values(options).some((option) => 'resolve' in option),
);

export function partyFor(system, method = system.check) {
  const { check, id } = system;
  // A contest rightly refuses a member's own value that its sides share.
  const isShared = (name) => method.opponent && !(forOpponent(name) in method.parameters);
  const own = changeThatMoves(
    check,
    Object.keys(memberValuesOf(system)).filter((name) => name in check.parameters && !isShared(name)),
  );
  const characters = Object.entries({ Ash: 'expert', Bo: 'competent', Cy: 'proficient' }).map(
    ([name, rung]) => ({
      name,
      ...(own && name !== 'Bo' && { traits: own }),
      skills: { [SKILL]: Number(rungSetting(check, 'skill', rung)[check.skill.parameter]) },
    }),
  );
  return { id: 'party', name: 'Friday', game: id, characters };
}

/** The work and the settings that point a view at a method, where no setting of its own does. */
const POINTED_AT = {
  compare: ({ id }, params) => [{ compare: { series: [{ method: id, params }, { method: 'cthulhu' }] } }],
  // One kind of die keeps the search short.
  fit: ({ id }, params) => (params ? [] : [{ fit: { like: id, success: {}, dice: [6], most: 2 } }]),
  scene: (method, params) =>
    [{ params: method.example }, { skill: SKILL, params: stepParams(method) }].map((roll) => {
      const step = { name: 'Try', method: method.id, ...roll, params: { ...roll.params, ...params } };
      return { scenes: [{ id: 'scene', game: method.system.id, partyId: 'party', steps: [step] }] };
    }),
};

/** The values for a question that has no view, or that its view never asks. */
const ASKED_DIRECTLY = {
  curve: ({ id, example }, [along]) =>
    ['outcomes', 'difficulties'].map((curve) => ({ method: id, params: example, along, curve })),
  heatmap: ({ id, example }, [rows, columns]) => [
    { method: id, params: example, rows, columns, maxRows: 4, maxColumns: 4 },
  ],
  chart: ({ id, example, parameters }, [along]) => [
    { method: id, terms: { ...example, [along]: exampleRange(parameters[along]) } },
  ],
  diff: ({ system, id }) =>
    id === system.check.id
      ? [
          { game: system.id, other: 'bfrp' },
          { game: 'bfrp', other: system.id },
        ]
      : [],
  character: ({ system, id }) =>
    id === system.check.id ? [{ game: system.id, grow: system.sheet?.skills[0].name ?? SKILL }] : [],
};

const settingsOf = ({ sections }) =>
  Object.entries(sections).flatMap(([section, options]) =>
    Object.entries(options).map(([name, option]) => ({ section, name, option })),
  );

/** Each setting that takes a method is pointed at it in turn. A view with none shows whole games. */
function startsFor({ name, view }, method, params) {
  if (POINTED_AT[name]) return POINTED_AT[name](method, params);
  const settings = settingsOf(view);
  const takers = settings.filter(({ option }) => option.control?.kind === 'method');
  if (takers.length === 0) return method === method.system.check && !params ? [{}] : [];
  return takers.map(({ section, name: taker }) => {
    const itsValues = settings.find(({ option }) => option.control?.of === taker);
    return { [section]: { [taker]: method.id, [itsValues.name]: params } };
  });
}

/** Each other position of each switch and each list of choices, one at a time. */
function variationsOf(view, kinds) {
  const own = settingsOf(view).filter(
    ({ section, option }) => section === view.id && kinds.includes(option.control?.kind),
  );
  return own.flatMap(({ name, option: { control, default: usual, start = usual } }) => {
    const positions = control.choices?.map(([value]) => value) ?? [!start];
    return positions.filter((value) => value !== start).map((value) => ({ [name]: value }));
  });
}

function casesInViews(question, subject) {
  const { view } = question;
  const { system } = subject.method;
  const { parties = system.check.skill ? [partyFor(system, subject.method)] : [] } = subject.work;
  const starts = [undefined, ...(subject.ownValue ? [subject.ownValue] : [])].flatMap((ownValue) =>
    startsFor(question, subject.method, ownValue).map((start) => ({ start, ownValue })),
  );
  return starts.flatMap(({ start, ownValue }) =>
    // A value such as luck makes some rolls slow, so it meets only the switches.
    [{}, ...variationsOf(view, ownValue ? ['toggle'] : ['toggle', 'choice'])].flatMap((variation) => {
      const settings = { ...start, [view.id]: { ...start[view.id], ...variation } };
      const written = { version: 2, view: view.id, game: system.id, ...settings, ...subject.work };
      const withParty = readStudy({ ...written, parties });
      if (withParty.view !== view.id || lackIn(withParty)) return [];
      const alone = usesParty(withParty) && !written.scenes ? [readStudy({ ...written, parties: [] })] : [];
      return [withParty, ...alone].map((study) => ({
        name: `${JSON.stringify(settings)}${study.parties.length > 0 ? '' : ', with the sample party'}`,
        study,
        ownValue,
        isInView: true,
        isPlain: !ownValue && Object.keys(variation).length === 0,
        values: requestIn(question, study),
      }));
    }),
  );
}

function casesAskedDirectly(question, { method, work }) {
  const usual = question.view ? () => [] : ({ id, example }) => [{ method: id, params: example }];
  const study = readStudy({ version: 2, ...work });
  return (ASKED_DIRECTLY[question.name] ?? usual)(method, sweepable(method)).map((asked) => ({
    name: JSON.stringify(asked),
    study,
    values: selfContained(question, asked, catalogueOf(study)),
  }));
}

export function casesFor(question, subject) {
  const all = [
    ...(question.view ? casesInViews(question, subject) : []),
    ...casesAskedDirectly(question, subject),
  ];
  // A setting that is idle, or that only the page reads, asks nothing new.
  const asked = all.map(({ values }) => canonicalJson(values));
  return all.filter((_, i) => asked.indexOf(asked[i]) === i).map((one) => ({ ...one, question, subject }));
}
