import { isRecord, isText } from '../data/type-guards';
import { stored } from './stored';

/** What lets this device into one squad. The name is a copy, so that the welcome screen needs no request. */
export interface Credential {
  squadId: string;
  token: string;
  name: string;
  example: boolean;
}

export function areCredentials(value: unknown): value is Credential[] {
  return Array.isArray(value) && value.every((it) => isRecord(it) && [it.squadId, it.token, it.name].every(isText));
}

/** The squad opened last comes first. */
export const credentials = stored('passes', areCredentials, []);

const without = (squadId: string): Credential[] => credentials.read().filter((it) => it.squadId !== squadId);

export function saveCredential(credential: Credential): void {
  credentials.write([credential, ...without(credential.squadId)]);
}

export function forgetCredential(squadId: string): void {
  credentials.write(without(squadId));
}
