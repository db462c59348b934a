import 'reflect-metadata';
import { rmSync } from 'node:fs';
import * as campaigns from '@debrief/campaigns';
import { openEventStore } from '@debrief/event-store';
import { finish } from '@debrief/game';
import { JournalModule, Projector, ReadModel } from '@debrief/journal';
import { AcceptInvitation, Authenticate, CreateSquad, EditBox, Invite, SquadsModule } from '@debrief/squads';
import { NestFactory } from '@nestjs/core';
import { CommandBus, CqrsModule, QueryBus } from '@nestjs/cqrs';
import { games } from '../../apps/api/src/games';
import { CampaignRows } from '../../libs/campaigns/src/state/campaign-rows';
import { Tables } from '../../libs/campaigns/src/state/tables';
import { Deeds } from '../../libs/campaigns/src/time-travel/deeds';
import { scratchFolder } from '../e2e/server';

export const ALL = { first: 100_000, after: null };

/** The handlers and fresh projections over a store, in this process and without HTTP. */
export async function openService(store, warn = (message, fault) => Promise.reject(fault ?? new Error(message))) {
  const readModel = new ReadModel();
  const projector = new Projector(store, readModel, 'test', warn);
  const imports = [CqrsModule.forRoot(), JournalModule.over(projector, games), SquadsModule, campaigns.CampaignsModule];
  const app = await NestFactory.createApplicationContext(
    { module: class {}, imports },
    { logger: false, abortOnError: false },
  );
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
  for (const entry of entries) await service.command(new EditBox(request, game, entry));
  const callerOf = (member) => callers.find((each) => each.member === member) ?? owner;

  function campaignOf(id) {
    const row = () => service.get(CampaignRows).get(id);
    const on = (member, more = {}) => ({ caller: callerOf(member), campaignId: id, ...more });
    const move = (how, moment) => service.command(new campaigns.MoveHead(on(), { how, moment }));
    return {
      id,
      row,
      table: (at = row().head) => service.get(Tables).at(row(), at),
      line: () => finish(service.get(Deeds).line(row(), row().head)),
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
    start: async (setUp, commandId = undefined) =>
      campaignOf((await service.command(new campaigns.StartCampaign({ ...request, commandId }, game, { setUp }))).id),
  };
}
