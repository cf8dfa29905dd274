import type { MethodRef } from '../catalogue/catalogue.ts';
import { InputError } from '../dice/index.ts';

/** A method as a command names it: by id, or as a saved study whose first mechanic is meant (`mine.json#2` for its second). */
export async function methodNamed(typed: string): Promise<MethodRef> {
  const [, path, place = '1'] = /^(.+\.json)(?:#(\d+))?$/i.exec(typed) ?? [];
  if (path === undefined) return typed;
  const { mechanics } = await (await import('./studies.ts')).loadStudy(path);
  const mechanic = mechanics[Number(place) - 1];
  if (!mechanic)
    throw new InputError(
      `${path} has no mechanic number ${place}. Make one in the Mechanic view, and save the study.`,
    );
  return mechanic;
}
