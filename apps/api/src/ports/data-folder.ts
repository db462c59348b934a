import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { RepairedStore } from '@debrief/event-store';
import { checkPages } from '@debrief/event-store/sqlite';
import { OperatorError } from '@debrief/journal';
import { openEventStore } from './event-store';

export interface DataOptions {
  readonly data: string;
  readonly namespace: string;
}

export function eventStoreUrl(): string | undefined {
  const url = process.env.EVENTSTORE_URL;
  return url === '' ? undefined : url;
}

export function projectionsFile({ data }: DataOptions): string {
  return resolve(data, 'projections.sqlite');
}

function logFile({ data }: DataOptions): string {
  return resolve(data, 'events.sqlite');
}

export function hasData(options: DataOptions): boolean {
  return eventStoreUrl() !== undefined || existsSync(logFile(options));
}

/** For commands that look after existing data, where a mistyped folder must not pass for an empty one. */
export function requireData(options: DataOptions): void {
  if (!hasData(options)) {
    throw new OperatorError(`There is no Debrief data in ${resolve(options.data)}. Name the folder with --data.`);
  }
}

/** Reads all of the embedded store's file. */
export function checkLogPages(options: DataOptions): void {
  if (!eventStoreUrl()) checkPages(logFile(options));
}

export async function openStore(options: DataOptions): Promise<RepairedStore> {
  const dataDir = resolve(options.data);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new OperatorError(`Cannot write to the data folder ${dataDir} (${cause}). Choose another with --data.`);
  }
  if (!eventStoreUrl()) refuseEmptiedLog(options);
  return RepairedStore.over(await openEventStore({ url: eventStoreUrl(), dataDir, namespace: options.namespace }));
}

/** SQLite takes an empty file for a new one, but projections show that it has been used. */
function refuseEmptiedLog(options: DataOptions): void {
  const file = logFile(options);
  if (statSync(file, { throwIfNoEntry: false })?.size === 0 && existsSync(projectionsFile(options))) {
    throw new OperatorError(`The event store ${file} is damaged: it is empty. Restore it from a backup.`);
  }
}
