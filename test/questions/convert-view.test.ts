import { expect, test } from 'vitest';
import { convert } from '../../src/questions/convert/question.ts';
import { requestIn } from '../../src/questions/declare/request.ts';
import { readStudy } from '../../src/study/study.ts';

const asked = (settings) =>
  requestIn(convert, readStudy({ version: 2, view: 'convert', convert: { to: 'mythras', ...settings } }));

test.each(['party', 'table'])(
  'a whole %s takes the values that were set for a roll, and none of its example’s',
  (what) => {
    expect(asked({ method: 'spycraft/knowledge', what }).params).toEqual({});
    expect(asked({ method: 'spycraft/knowledge', what, params: { level: 7 } }).params).toEqual({ level: 7 });
  },
);
