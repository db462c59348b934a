import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { client } from './client';
import { startServer } from './server';

test('the examples of docs/api.md run, in order', async () => {
  const page = readFileSync(join(__dirname, '..', '..', 'docs', 'api.md'), 'utf8');
  const examples = [...page.matchAll(/```graphql\n(.*?)```/gs)].map(([, query]) => query);
  const server = await startServer();
  const variables = {};
  let token;
  try {
    for (const query of examples) {
      const { data, errors } = await (await client(server, token).post({ query, variables })).json();
      expect([query, errors]).toEqual([query, undefined]);
      token ??= data.createSquad?.token;
      variables.squad ??= data.createSquad?.squad.id;
      variables.campaign ??= data.startVSabotage?.id;
    }
    expect(examples.length).toBeGreaterThan(3);
  } finally {
    await server.stop();
  }
});
