import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { client, nodes } from './client';
import { startServer } from './server';

const page = readFileSync(join(__dirname, '..', '..', 'docs', 'api.md'), 'utf8');
const examplesIn = (text) => [...text.matchAll(/```graphql\n(.*?)```/gs)].map(([, query]) => query);
const useful = examplesIn(/## Ten useful queries.*?\n## /s.exec(page)[0]);

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

test('the examples of docs/api.md run, in order', async () => {
  const examples = examplesIn(page).filter((query) => !useful.includes(query) && !query.startsWith('subscription'));
  const variables = {};
  let token;
  for (const query of examples) {
    const { data, errors } = await (await client(server, token).post({ query, variables })).json();
    expect([query, errors]).toEqual([query, undefined]);
    token ??= data.createSquad?.token;
    variables.squad ??= data.createSquad?.squad.id;
    variables.campaign ??= data.startVSabotage?.id;
  }
  expect(examples.length).toBeGreaterThan(3);
});

test('each of its ten useful queries finds something in the demo', async () => {
  const { token, squad } = await client(server).call(
    'createDemoSquad',
    {},
    'token squad { id campaigns { edges { node { id game state { status } } } } }',
  );
  const { id } = nodes(squad.campaigns).find(({ game, state }) => game === 'V_SABOTAGE' && state.status === 'PLAYING');
  for (const query of useful) {
    const reply = await (
      await client(server, token).post({ query, variables: { squad: squad.id, campaign: id } })
    ).text();
    expect([query, reply]).toEqual([query, expect.not.stringMatching(/"errors"|\[\]/)]);
  }
  expect(useful).toHaveLength(10);
});
