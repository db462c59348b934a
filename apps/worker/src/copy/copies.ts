import { MemoryStore } from '@debrief/event-store';
import { Projector } from '@debrief/journal';
import { Mutex } from 'async-mutex';
import { Engine } from '../engine/engine';
import type { CopyHost, HostReply, HostRequest, Operation } from '../protocol';
import { addPage, deleteCopy, endsOf, rowsOf } from './copied-log';

/** An engine on a copy, with commands played on it in memory. The copy itself only ever gets what the server sends. */
interface Forecast {
  readonly copy: string;
  readonly engine: Engine;
  /** The `commandId` of each command that has written to it. */
  readonly written: Set<unknown>;
  /** By its text, the reply to each command that wrote nothing: the copy had it already, or it was refused. */
  readonly tried: Map<string, HostReply>;
}

const oneAtATime = new Mutex();
let forecast: Forecast | undefined;

const idOf = ({ variables }: Operation): unknown => variables?.commandId;

async function discard(): Promise<void> {
  const { app } = forecast?.engine ?? {};
  forecast = undefined;
  await app?.close();
}

async function start(copy: string): Promise<Forecast | undefined> {
  const rows = await rowsOf(copy);
  if (!rows) return undefined;
  const engine = await Engine.start('copy', copy, new MemoryStore(rows));
  const projector = engine.app.get(Projector);
  // The image is taken now, while it shows nothing but the copy.
  for (const squad of projector.directory.squads()) await projector.open(squad);
  await engine.saveImage();
  return { copy, engine, written: new Set(), tried: new Map() };
}

function hasPlayed({ written, tried }: Forecast, command: Operation): boolean {
  return written.has(idOf(command)) || tried.has(JSON.stringify(command));
}

/** A log only grows, so a forecast is of no more use once a command has been given up, or put before a written one. */
function isStartOf(waiting: readonly Operation[], begun: Forecast): boolean {
  const firstNew = waiting.findIndex((command) => !hasPlayed(begun, command));
  const played = new Set(waiting.slice(0, firstNew < 0 ? Infinity : firstNew).map(idOf));
  return [...begun.written].every((id) => played.has(id));
}

async function play({ engine, written, tried }: Forecast, command: Operation, { headers }: HostRequest): Promise<void> {
  const body = JSON.stringify(command);
  const { store } = engine.app.get(Projector);
  const end = await store.lastPosition();
  const reply = await engine.execute({ path: '/graphql', headers, body });
  if (end === (await store.lastPosition())) tried.set(body, reply);
  else written.add(idOf(command));
}

export const copies: CopyHost = {
  ends: (copy) => oneAtATime.runExclusive(() => endsOf(copy)),

  add: (copy, page) =>
    oneAtATime.runExclusive(async () => {
      await addPage(copy, page);
      await discard();
    }),

  forecast: (copy, waiting, request) =>
    oneAtATime.runExclusive(async () => {
      if (forecast?.copy !== copy || !isStartOf(waiting, forecast)) await discard();
      forecast ??= await start(copy);
      if (!forecast) return null;
      for (const command of waiting) if (!hasPlayed(forecast, command)) await play(forecast, command, request);
      // A command that was refused in its place might be accepted now, after the later ones.
      const { body } = request;
      return (typeof body === 'string' ? forecast.tried.get(body) : undefined) ?? forecast.engine.execute(request);
    }),

  remove: (copy) =>
    oneAtATime.runExclusive(async () => {
      await discard();
      await deleteCopy(copy);
    }),
};
