import { bgg, bgStats, seats } from '../../transfer/logs';
import { IMPORT, playsOf } from './squad';

const MIB = 2 ** 20;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const aliased = (count, field) => times(count, (at) => `a${at}: ${field.replaceAll('#', at + 2)}`).join(' ');
const page = (field, below) => `${field} { edges { node { ${below} } } }`;

const graphql = (name, query, { variables = {}, refusal = undefined } = {}) => ({
  name,
  path: '/graphql',
  body: () => JSON.stringify({ query, variables }),
  refusal,
});

function playLogs(squad) {
  const preview = (name, body, refusal = undefined) => ({
    name: `Preview ${name}`,
    path: `/files/squads/${squad.id}/play-log`,
    body,
    refusal,
  });
  const sheet = 'Date,Game,Mission,Result,Comment\n2025-03-04,V-Sabotage,Snowflake,Won,\n';
  const play = { playDate: '2024-11-02', board: 'Mission 3／Expert', playerScores: seats([true, 'Cara Dune']) };
  const ofAllGames = (at) => ({ ...play, gameRefId: at % 10 ? 9 : 7 });
  const commented = { quantity: 5000, comments: 'é'.repeat(4000) };
  return [
    preview('a CSV with 200,000 empty lines', () => sheet + '\n'.repeat(200_000)),
    preview('a CSV with a million empty rows', () => sheet + ',,,,\n'.repeat(1_000_000)),
    preview('50,000 plays from BG Stats', () => bgStats(times(50_000, ofAllGames))),
    preview('5,000 long comments from BoardGameGeek', () => bgg(commented)),
    preview('16 MiB of empty JSON objects', () => `[${'{},'.repeat(5.3 * MIB)}{}]`, /BAD_USER_INPUT|LIMIT_EXCEEDED/),
  ];
}

function queries({ id, live }) {
  const ofSquad = (name, below, options = {}) => graphql(name, `{ squad(id: "${id}") { ${below} } }`, options);
  const ofLog = (name, below) => graphql(name, `{ campaign(id: "${live.id}") { ${below} } }`);
  const statistics = 'points { total } winRates { rate } turns { wounds }';
  const search = `moments(first: 1, filter: { kinds: [WOUND, RESULT], subjects: ${JSON.stringify(times(20, () => 'scout'))} })`;
  const sprawl = (below) => `challenges(game: MANDALORIAN) { audits(first: 10) { campaign { squad { ${below} } } } }`;
  return [
    ofSquad('Statistics, 20 times', aliased(20, `statistics(game: V_SABOTAGE) { ${statistics} }`)),
    ofSquad('Search all moments, 20 times', aliased(20, `${search} { totalCount }`)),
    ofSquad(
      'Challenges as of a date, 20 times',
      aliased(20, 'challenges(game: V_SABOTAGE, asOf: "2100-01-01") { earned }'),
    ),
    ofSquad('Suggestions', 'a: suggestions(game: V_SABOTAGE) { title } b: suggestions(game: MANDALORIAN) { title }'),
    ofSquad(
      'Every audit',
      'challenges(game: V_SABOTAGE) { audits(first: 500) { reason caveats evidence { summary } } }',
    ),
    ofSquad(
      '500 campaigns with their states',
      page('campaigns(first: 500)', 'name state { headline } audits { reason }'),
    ),
    ofSquad(
      'A query past the cost limit',
      sprawl(sprawl(`challenges(game: V_SABOTAGE) { challenge { ${aliased(150, 'title')} } }`)),
      { refusal: /LIMIT_EXCEEDED/ },
    ),
    ofLog('500 moments with their changes', page('moments(first: 500)', 'summary details changes { text }')),
    ofLog(
      'A reply of 400,000 values',
      `${aliased(4, page('moments(first: 500)', '...M'))} } } fragment M on Moment { ... { ${aliased(49, 'hash')}`,
    ),
    ofLog('A state at 200 moments', aliased(200, 'state(at: #1) { ... on VSabotageState { options { label } } }')),
  ];
}

/** These cost the same whatever the squad has played. */
function texts() {
  const refusal = /BAD_USER_INPUT|LIMIT_EXCEEDED/;
  const fragments = times(260, (at) => [`...F${at}`, `fragment F${at} on Member { id }`]);
  const part = (which) => fragments.map((each) => each[which]).join(' ');
  const variables = Object.fromEntries(times(90_000, (at) => [`k${at}`, 1]));
  return [
    graphql('One field asked 500 times', `{ me { ${'id '.repeat(500)} } }`),
    graphql('260 fragments in one place', `{ me { ${part(0)} } } ${part(1)}`),
    graphql(
      '200 mistakes after 1 MB of text',
      `${'\n'.repeat(9000)}#${'x'.repeat(900_000)}\n{ ${aliased(200, 'nope#')} }`,
      { refusal },
    ),
    graphql('90,000 variables', '{ me { id } }', { variables, refusal }),
    graphql('Introspection with 200 aliases', `{ __schema { types { fields { ${aliased(200, 'type { kind }')} } } } }`),
    graphql('A reply of 20 MB', `{ games { challenges { ${'x'.repeat(400_000)}: id } } }`),
  ];
}

/** What decides or judges a whole line again. */
function walks({ id, missions, live }) {
  const strike = `campaignId: "${missions.id}", edits: [{ how: STRIKE, moment: 2 }]`;
  const differences = 'differences { text } verdicts { spanName before after }';
  const command = (name, field, options = {}) => graphql(name, `mutation { ${field} { __typename } }`, options);
  const rewind = (to) => `rewind(campaignId: "${missions.id}", to: ${to})`;
  return [
    graphql('Preview a strike of mission 2', `{ previewMandalorianAmendment(${strike}) { kept ${differences} } }`),
    graphql(
      'Compare mission 1 with the last',
      `{ campaign(id: "${missions.id}") { compare(from: 1, to: ${missions.head}) { ${differences} } } }`,
    ),
    command(
      'Certify a run of missions',
      `certifyChallenge(squadId: "${id}", challenge: "ma.challenge.history-repeats")`,
    ),
    command('Fork all missions', `fork(campaignId: "${missions.id}")`),
    command('Strike mission 2', `amendMandalorian(${strike}, dropRefused: true)`),
    command('Rewind to mission 1', rewind(1)),
    command('Return to the last mission', rewind(missions.head)),
    command('Fork the live log', `fork(campaignId: "${live.id}")`),
    graphql(
      'Replace moment 2 of the live log',
      `mutation($action: VSabotageAction!) {
        amendVSabotage(campaignId: "${live.id}", edits: [{ how: REPLACE, moment: 2, action: $action }]) { id }
      }`,
      { variables: { action: live.second } },
    ),
  ];
}

/** The costliest requests that we know, for a large squad. `refusal` matches the answer of one that must fail. */
export function costlyRequests(squad) {
  const download = (file) => ({ name: `Download ${file}`, path: `/files/squads/${squad.id}/${file}` });
  return [
    ...playLogs(squad),
    graphql('Import 50 plays', IMPORT, { variables: { squad: squad.id, plays: playsOf(0) } }),
    graphql('Create the example squad', 'mutation { createDemoSquad { token } }'),
    ...texts(),
    ...queries(squad),
    ...['plays.csv', 'moments.csv', 'squad.jsonl.gz'].map(download),
    ...walks(squad),
  ];
}
