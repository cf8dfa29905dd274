import type { Study } from '../../study/study.ts';
import { download, fileName } from '../export/files.ts';

export const studyFileName = ({ name }: Study): string => fileName(name, 'json');

export function saveAsFile(study: Study): void {
  download(studyFileName(study), `${JSON.stringify(study, null, 2)}\n`);
}
