// Records the stored log of the current format, with the answers of the built server:
//   npm run build:api && npx jest --testMatch '**/stored-logs/record.ts'
import 'reflect-metadata';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { FORMAT } from '@debrief/timeline';
import { NestFactory } from '@nestjs/core';
import { openStorage } from '../../apps/api/src/storage';
import { client } from '../e2e/client';
import { scratchFolder, startServer } from '../e2e/server';
import { declaredTypes, typesByRow, typesMissing } from './event-types';
import { queries } from './questions';
import { playScenario } from './scenario';
import { rowsOf, unpack } from './stored-log';

jest.mock('../../apps/api/src/installation', () => ({ version: 'recording' }));
jest.mock('../../libs/campaigns/src/play/seed', () => {
  const real = jest.requireActual('../../libs/campaigns/src/play/seed');
  return { ...real, newSeed: jest.fn(real.newSeed) };
});

const name = `format-${FORMAT}`;
const folder = join(__dirname, name);
const save = (file, bytes) => writeFileSync(join(folder, `${file}.gz`), gzipSync(bytes, { level: 9 }));

/** The squad as each member sees it, each campaign, and the state wherever a type of event first comes. */
function questionsAbout(rows, members) {
  const { owner, player } = members;
  const ask = ({ token }, query, variables) => ({ token, query, variables });
  const questions = Object.values(members).map((member) => ask(member, 'squad', { id: owner.squad }));
  questions.push(ask(owner, 'box', { id: owner.squad }));
  const [streams, seen] = [new Set(), new Set()];
  for (const { stream, body, types } of typesByRow(rows).filter((row) => row.stream.startsWith('campaign-'))) {
    const id = stream.slice('campaign-'.length);
    if (!streams.has(stream)) questions.push(ask(owner, 'campaign', { id }), ask(player, 'state', { id }));
    if (body.number && types.some((type) => !seen.has(type)))
      questions.push(ask(owner, 'state', { id, at: body.number }));
    streams.add(stream);
    types.forEach((type) => seen.add(type));
  }
  return questions;
}

test(`records ${name}`, async () => {
  if (existsSync(folder)) throw new Error(`${folder} exists. Delete it only if no release has written that format.`);
  const data = scratchFolder();
  const storage = await openStorage({ data, namespace: 'debrief' }, 'in-memory');
  const root = { module: class Recording {}, imports: storage.modules };
  const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
  const declared = declaredTypes();
  const missing = () => typesMissing(declared, rowsOf(data));
  const members = await playScenario(app, missing).finally(() => storage.close());
  const log = readFileSync(join(data, 'events.sqlite'));
  expect(missing()).toEqual([]);
  mkdirSync(folder);
  save('events.sqlite', log);

  const server = await startServer();
  try {
    await server.restart('SIGTERM', async () => void unpack(name, server.data));
    const answers = [];
    for (const question of questionsAbout(rowsOf(data), members)) {
      const { token, query, variables } = question;
      const { data, errors } = await (await client(server, token).post({ query: queries[query], variables })).json();
      expect(errors?.[0].extensions.code).toBe(token === members.removed.token ? 'UNAUTHENTICATED' : undefined);
      answers.push({ ...question, data });
    }
    save('answers.json', JSON.stringify({ queries, answers }));
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}, 900_000);
