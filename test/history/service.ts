import 'reflect-metadata';
import { rmSync } from 'node:fs';
import * as campaigns from '@debrief/campaigns';
import { EngineModule } from '@debrief/engine';
import { runToEnd } from '@debrief/game';
import { Projector } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { AcceptInvitation, Authenticate, CreateSquad, EditBox, Invite } from '@debrief/squads';
import { NestFactory } from '@nestjs/core';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { openEventStore } from '../../apps/api/src/ports/event-store';
import { ProjectionsFile } from '../../apps/api/src/ports/projections-file';
import { CampaignRows } from '../../libs/campaigns/src/projections/campaign-rows';
import { StateLoader } from '../../libs/campaigns/src/projections/state-loader';
import { RecordedActionLoader } from '../../libs/campaigns/src/projections/recorded-action-loader';
import { scratchFolder } from '../e2e/server';

export const ALL = { first: 100_000, after: null };

const failOnWarning = (message, fault) => Promise.reject(fault ?? new Error(message));

/** The handlers and fresh projections over a store, in this process and without HTTP. */
export async function openService(store, warn = failOnWarning, kind = 'server') {
  const ports = { kind, store, projections: new ProjectionsFile(), version: 'test' };
  const warnings = jest.replaceProperty(platform, 'log', { ...platform.log, warn });
  const engine = EngineModule.withoutGraphQL(ports);
  warnings.restore();
  const app = await NestFactory.createApplicationContext(engine, { logger: false, abortOnError: false });
  const projector = app.get(Projector);
  const { readModel } = projector;
  async function projectAll() {
    await projector.catchUp();
    for (const squad of projector.directory.squads()) await projector.open(squad).catch((error) => warn(squad, error));
  }
  await projectAll();
  const all = (sql) => readModel.prepare(sql).all();
  return {
    store,
    projectAll,
    get: (provider) => app.get(provider),
    command: (command) => app.get(CommandBus).execute(command),
    query: (query) => app.get(QueryBus).execute(query),
    /** Every row of every projection, sorted, since squads may be projected in any order. */
    rows: () =>
      all(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'checkpoints'`).map(({ name }) => [
        name,
        all(`SELECT * FROM ${name}`)
          .map((row) => JSON.stringify(row))
          .sort(),
      ]),
    close: () => projector.stop(),
  };
}

export async function newService() {
  const dataDir = scratchFolder();
  const service = await openService(await openEventStore({ url: undefined, dataDir }));
  return {
    ...service,
    async close() {
      service.close();
      await service.store.close();
      rmSync(dataDir, { recursive: true });
    },
  };
}

/** A squad of four, whose ids follow from its name. */
export async function squadIn(service, name, game, entries = []) {
  const commandId = (what) => `${what} of the test squad ${name}`;
  const signIn = async (command) => service.query(new Authenticate(await service.command(command)));
  const owner = await signIn(new CreateSquad({ name, commandId: commandId('founding') }));
  const request = { caller: owner, squadId: owner.squad };
  const { code } = await service.command(new Invite({ ...request, commandId: 'invitation' }, 'player'));
  const callers = [owner];
  for (const seat of [2, 3, 4])
    callers.push(
      await signIn(new AcceptInvitation({ code, name: `Player ${seat}`, commandId: commandId(`seat ${seat}`) })),
    );
  async function editBox(edits) {
    for (const entry of edits) await service.command(new EditBox(request, game, entry));
  }
  await editBox(entries);
  const callerOf = (member) => callers.find((each) => each.member === member) ?? owner;

  function campaignOf(id) {
    const row = () => service.get(CampaignRows).get(id);
    const on = (member, more = {}) => ({ caller: callerOf(member), campaignId: id, ...more });
    const move = (how, moment) => service.command(new campaigns.MoveHead(on(), { how, moment }));
    return {
      id,
      row,
      folded: (at = row().head) => service.get(StateLoader).at(row(), at),
      line: () => runToEnd(service.get(RecordedActionLoader).line(row(), row().head)),
      play: (action, member) => service.command(new campaigns.PlayAction(on(member), game, action)),
      undo: () => move('undo', row().head),
      redo: () => move('redo'),
      rewind: (to) => move('rewind', to),
      preview: (edits, member, overrideRefused = false) =>
        service.query(new campaigns.PreviewAmendment(callerOf(member), id, game, { edits, overrideRefused })),
      amend: (edits, { member, dropRefused = false, overrideRefused = false, ...more } = {}) =>
        service.command(
          new campaigns.AmendCampaign(on(member, more), game, { edits, dropRefused, overrideRefused, note: null }),
        ),
      fork: async (at) =>
        campaignOf(
          (await service.command(new campaigns.ForkCampaign(on(undefined, { at, commandId: `fork at ${at}` })))).id,
        ),
    };
  }

  return {
    owner,
    request,
    callers,
    campaignOf,
    editBox,
    start: async (setUp, commandId = undefined) =>
      campaignOf((await service.command(new campaigns.StartCampaign({ ...request, commandId }, game, { setUp }))).id),
  };
}

/** Stops the date, and leaves the timers running. */
export function freezeDate() {
  jest.useFakeTimers({
    now: Date.UTC(1944, 5, 6),
    doNotFake: [
      'nextTick',
      'queueMicrotask',
      'setImmediate',
      'clearImmediate',
      'setTimeout',
      'clearTimeout',
      'setInterval',
      'clearInterval',
      'performance',
      'hrtime',
    ],
  });
}
