import { multiplied, recorded } from '../logs';
import { serve } from '../processes';
import { compared } from '../report';
import { debriefedScript, inOneSquad } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const PLAN = { warmUp: 15, rounds: 20, each: 5 };
const PEOPLE = ['Ana', 'Ben', 'Chloé', 'Dan'];
const QUESTIONS = [
  ['A breakdown, 1,000 campaigns', 'measure: WIN_RATE, by: CHARACTER'],
  ['…of points', 'measure: POINTS, by: MONTH'],
  ['…of what logs count', 'measure: ELIMINATIONS, by: MISSION'],
  ['…for one person', 'measure: WIN_RATE, by: CHARACTER, person: "Ana"'],
  ['…for one character', 'measure: ELIMINATIONS, by: PERSON, filter: { subjects: ["SNIPER"] }'],
  ['…since a day', 'measure: WIN_RATE, by: CHARACTER, filter: { since: "2020-01-10T00:00:00Z" }'],
  ['…with two filters', 'measure: WIN_RATE, by: CHARACTER, person: "Ana", filter: { span: 1 }'],
];

const CAMPAIGNS = `query($id: ID!, $after: String) { squad(id: $id) {
  campaigns(first: 100, after: $after) { edges { node { id } } pageInfo { hasNextPage endCursor } }
} }`;
const CHARACTERS = 'query($id: ID!) { campaign(id: $id) { play(span: 1) { characters { id } } } }';
const DESCRIBE = `mutation($id: ID!, $details: PlayDetailsInput!) {
  describePlay(campaignId: $id, span: 1, details: $details) { id }
}`;

/** Gives each campaign's first terrain its people, and a date: one a day, from the start of 2020. */
async function describeAll(send, squad, after = null, day = 1) {
  const { edges, pageInfo } = (await send(CAMPAIGNS, { id: squad, after })).campaigns;
  for (const { id } of edges.map(({ node }) => node)) {
    const date = new Date(Date.UTC(2020, 0, day++)).toISOString().slice(0, 10);
    const { characters } = (await send(CHARACTERS, { id })).play;
    const people = characters.map((it, seat) => ({ name: PEOPLE[seat % PEOPLE.length], character: it.id }));
    await send(DESCRIBE, { id, details: { date, people } });
  }
  if (pageInfo.hasNextPage) await describeAll(send, squad, pageInfo.endCursor, day);
}

/** A squad that played ten campaigns a hundred times each, beside one that played them ten times. */
export async function breakdown() {
  const recording = await recorded(inOneSquad(10, debriefedScript));
  const { id, token } = recording.squad;
  const servers = [];
  for (const copies of [10, 100]) {
    const { data } = await multiplied(recording, { copies, oneSquad: true });
    servers.push(await serve(data, ['--keep-backups', '0']));
    await describeAll(sender(servers.at(-1).url, token), id);
  }
  const rows = [];
  for (const [measure, args] of QUESTIONS) {
    const query = `query($id: ID!) { squad(id: $id) { breakdown(game: V_SABOTAGE, ${args}) { key label value } } }`;
    const [few, many] = servers
      .map(({ url }) => sender(url, token))
      .map((send) => () => timed(() => send(query, { id })));
    const times = await interleaved({ few, many }, PLAN);
    rows.push(compared(measure, times.many, 'with 100', times.few, { most: 3 }));
  }
  await Promise.all(servers.map((server) => server.stop()));
  return rows;
}
