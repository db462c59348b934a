import { isRecord, isText } from '../shapes';
import { stored } from './stored';

/** What lets this device into one squad. The name is a copy, so that the welcome screen needs no request. */
export interface Pass {
  squadId: string;
  token: string;
  name: string;
  example: boolean;
}

function arePasses(value: unknown): value is Pass[] {
  return Array.isArray(value) && value.every((it) => isRecord(it) && [it.squadId, it.token, it.name].every(isText));
}

/** The squad opened last comes first. */
export const passes = stored('passes', arePasses, []);

const without = (squadId: string): Pass[] => passes.read().filter((it) => it.squadId !== squadId);

export function keepPass(pass: Pass): void {
  passes.write([pass, ...without(pass.squadId)]);
}

export function dropPass(squadId: string): void {
  passes.write(without(squadId));
}
