// Records the stored log of the current format, with the answers of the built server:
//   npm run build:api && npx jest --testMatch '**/stored-logs/record.ts'
import 'reflect-metadata';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chunksOf, EngineModule, SquadArrival, withEngine } from '@debrief/engine';
import { FORMAT } from '@debrief/timeline';
import { NestFactory } from '@nestjs/core';
import Database from 'better-sqlite3';
import { openStore } from '../../apps/api/src/ports/data-folder';
import { nodePorts } from '../../apps/api/src/ports/node-ports';
import { client } from '../e2e/client';
import { fileRequest } from '../e2e/files';
import { startServer } from '../e2e/server';
import { newSquad } from '../e2e/squad';
import { declaredTypes, typesByRow, typesMissing } from './event-types';
import { queries } from './questions';
import { playScenario } from './scenario';
import { rowsOf } from './stored-log';

jest.mock('../../apps/api/src/ports/installation', () => ({ version: 'recording' }));
jest.mock('../../libs/campaigns/src/play/seed', () => {
  const real = jest.requireActual('../../libs/campaigns/src/play/seed');
  return { ...real, newSeed: jest.fn(real.newSeed) };
});

const name = `format-${FORMAT}`;
const folder = join(__dirname, name);
const save = (file, bytes) => writeFileSync(join(folder, `${file}.gz`), gzipSync(bytes, { level: 9 }));

/** The squad as each member sees it, each campaign, and the state wherever a type of event first comes. */
function questionsAbout(rows, members, arrived) {
  const { owner, player } = members;
  const ask = ({ token }, query, variables) => ({ token, query, variables });
  const questions = [...Object.values(members), arrived].map((member) => ask(member, 'squad', { id: member.squad }));
  questions.push(ask(owner, 'box', { id: owner.squad }), ask(owner, 'statistics', { id: owner.squad }));
  const seen = new Set();
  const arrivedCampaigns = new Set();
  for (const { stream, body, types } of typesByRow(rows).filter((row) => row.stream.startsWith('campaign-'))) {
    const id = stream.slice('campaign-'.length);
    if (body.squad === arrived.squad) {
      arrivedCampaigns.add(id);
      questions.push(ask(arrived, 'campaign', { id }), ask(arrived, 'state', { id }));
    }
    if (body.squad === owner.squad) questions.push(ask(owner, 'campaign', { id }), ask(player, 'state', { id }));
    if (body.number && types.some((type) => !seen.has(type)))
      questions.push(ask(arrivedCampaigns.has(id) ? arrived : owner, 'state', { id, at: body.number }));
    types.forEach((type) => seen.add(type));
  }
  return questions;
}

/** Only a device stores the arrival of an older file, since there its sender needs no token. */
async function bringAgain({ data }, bytes, owner) {
  const arrival = { isTrusted: true, check: async () => ({ owner, additions: [] }) };
  await withEngine(nodePorts(await openStore({ data, namespace: 'debrief' })), (app) =>
    app.get(SquadArrival).receive({ open: () => chunksOf(bytes) }, arrival),
  );
}

/** A squad that comes from another server in mid-mission. */
async function bringSquad(server) {
  const home = await startServer({ store: 'embedded' });
  try {
    const { squadId, owner } = await newSquad(home, 'Example of a squad that moved');
    const setup = { mission: 'STORY_1', players: 1, digital: ['SKILLS'] };
    const { id: campaignId } = await owner.call('startMandalorian', { squadId, setup }, 'id');
    await owner.call('playMandalorian', { campaignId, action: { beginLiveLog: true } });
    const body = await (await fileRequest(home, owner, `squads/${squadId}/squad.jsonl.gz`)).blob();
    const { token } = await (await fileRequest(server, null, 'squads', { body })).json();
    await bringAgain(server, new Uint8Array(await body.arrayBuffer()), (await owner.call('me', {}, 'id')).id);
    for (const to of ['An example phone', null]) await client(server, token).call('markSquadMoved', { squadId, to });
    return { squad: squadId, token };
  } finally {
    await home.stop();
  }
}

async function playInto(data, missing) {
  const store = await openStore({ data, namespace: 'debrief' });
  const root = EngineModule.withoutGraphQL(nodePorts(store));
  const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
  return playScenario(app, missing).finally(() => app.close().then(() => store.close()));
}

test(`records ${name}`, async () => {
  if (existsSync(folder)) throw new Error(`${folder} exists. Delete it only if no release has written that format.`);
  const declared = declaredTypes();
  const server = await startServer({ store: 'embedded' });
  const missing = () => typesMissing(declared, rowsOf(server.data));
  try {
    let members;
    await server.restart('SIGTERM', async () => (members = await playInto(server.data, missing)));
    const arrived = await bringSquad(server);
    await client(server, members.owner.token).call('certifyMedal', { squadId: members.owner.squad, rank: 1 });
    expect(missing()).toEqual([]);

    const answers = [];
    for (const question of questionsAbout(rowsOf(server.data), members, arrived)) {
      const { token, query, variables } = question;
      const { data, errors } = await (await client(server, token).post({ query: queries[query], variables })).json();
      expect(errors?.[0].extensions.code).toBe(token === members.removed.token ? 'UNAUTHENTICATED' : undefined);
      answers.push({ ...question, data });
    }
    mkdirSync(folder);
    save('answers.json', JSON.stringify({ queries, answers }));
    const log = new Database(join(server.data, 'events.sqlite'), { readonly: true });
    save('events.sqlite', log.serialize());
    log.close();
  } finally {
    await server.stop();
  }
}, 1_800_000);
