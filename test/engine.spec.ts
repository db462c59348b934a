import 'reflect-metadata';
import { EngineModule, executeWithLimits } from '@debrief/engine';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import Sqlite from 'better-sqlite3';
import { parse } from 'graphql';

/** The least that a host can give: a log in an array, and SQLite in memory. */
function portsInMemory() {
  const log = [];
  const followers = new Set();
  const recordsOf = (stream) => log.filter((record) => record.stream === stream);
  const store = {
    async append(stream, revision, records) {
      expect(recordsOf(stream)).toHaveLength(revision + 1);
      const end = log.length;
      for (const record of records) log.push({ ...record, stream, revision: ++revision, position: log.length });
      for (const follower of followers) follower.receive(log.slice(end));
      return log.at(-1);
    },
    read: async (stream, from, limit) => recordsOf(stream).slice(from, from + limit),
    lastPosition: async () => log.at(-1)?.position ?? null,
    follow(after, follower) {
      const missed = log.slice((after ?? -1) + 1);
      if (missed.length) follower.receive(missed);
      followers.add(follower);
      return { stop: () => followers.delete(follower) };
    },
  };
  const connect = (setUp) => {
    const db = new Sqlite(':memory:');
    setUp(db);
    return db;
  };
  return {
    store,
    projections: { name: 'memory', connect, eraseDeleted() {}, erase() {}, close() {} },
    version: 'test',
  };
}

async function withEngine(ports, play) {
  const app = await NestFactory.createApplicationContext(EngineModule.forHost(ports), {
    logger: false,
    abortOnError: false,
  });
  const { schema } = app.get(GraphQLSchemaHost);
  const ask = (token, query) =>
    executeWithLimits({ schema, document: parse(query), contextValue: { token, language: 'fr' } });
  return play(ask).finally(() => app.close());
}

test('a host without HTTP plays through the schema, and finds the game again after a restart', async () => {
  const ports = portsInMemory();
  const { token, id } = await withEngine(ports, async (ask) => {
    const created = await ask(undefined, 'mutation { createSquad(name: "Alone") { token squad { id } } }');
    const { token, squad } = created.data.createSquad;
    const setup = '{ mission: STORY_1, players: 1, digital: [SKILLS] }';
    const started = await ask(token, `mutation { startMandalorian(squadId: "${squad.id}", setup: ${setup}) { id } }`);
    const { id } = started.data.startMandalorian;
    const play = `mutation { playMandalorian(campaignId: "${id}", action: { beginLiveLog: true }) { version } }`;
    expect(await ask(token, play)).toEqual({ data: { playMandalorian: { version: 2 } } });
    expect((await ask(token, play)).errors[0].extensions.code).toBe('RULE_VIOLATION');
    expect((await ask(undefined, play)).errors[0].extensions.code).toBe('UNAUTHENTICATED');
    return { token, id };
  });

  const found = await withEngine(ports, (ask) => ask(token, `{ campaign(id: "${id}") { head { number summary } } }`));
  expect(found).toEqual({ data: { campaign: { head: { number: 2, summary: expect.any(String) } } } });
});
