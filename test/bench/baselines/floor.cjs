// The same Nest, Fastify and Apollo as Debrief, with one mutation that does one fsynced insert and nothing else.
require('reflect-metadata');
const { join } = require('node:path');
const disabled = require('@apollo/server/plugin/disabled');
const { ApolloDriver } = require('@nestjs/apollo');
const { Module } = require('@nestjs/common');
const { NestFactory } = require('@nestjs/core');
const { GraphQLModule, Mutation, Query, Resolver } = require('@nestjs/graphql');
const { FastifyAdapter } = require('@nestjs/platform-fastify');
const Database = require('better-sqlite3');

const db = new Database(join(process.argv[2], 'floor.sqlite'));
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.pragma('fullfsync = ON');
db.exec('CREATE TABLE events (position INTEGER PRIMARY KEY, json TEXT)');
const insert = db.prepare(`INSERT INTO events (json) VALUES ('{}')`);

class Floor {
  ready() {
    return true;
  }

  empty() {
    return insert.run().changes === 1;
  }
}
class FloorModule {}

const method = (name) => [Floor.prototype, name, Object.getOwnPropertyDescriptor(Floor.prototype, name)];
Query(() => Boolean)(...method('ready'));
Mutation(() => Boolean)(...method('empty'));
Resolver()(Floor);
const graphql = GraphQLModule.forRoot({
  driver: ApolloDriver,
  autoSchemaFile: true,
  playground: false,
  plugins: [disabled.ApolloServerPluginCacheControlDisabled(), disabled.ApolloServerPluginUsageReportingDisabled()],
});
Module({ imports: [graphql], providers: [Floor] })(FloorModule);

NestFactory.create(FloorModule, new FastifyAdapter(), { logger: false }).then(async (app) => {
  await app.listen(0, '127.0.0.1');
  console.log(await app.getUrl());
});
process.on('SIGTERM', () => process.exit(0));
