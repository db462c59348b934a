import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { multiplied, recorded } from '../logs';
import { operation } from '../operations';
import { takeUp } from '../players';
import { debrief, newFolder, readAndParse, serve } from '../processes';
import { compared, counted } from '../report';
import { bots, inOneSquad, longScript } from '../scripts';
import { interleaved, repeat } from '../timing';
import { sender } from '../wire';

const MOST_MEGABYTES = 300;
const MOMENTS = 1000;
/** Each script has this many actions more, to play on with. */
const SPARE = 20;
const CAMPAIGNS = 'query($id: ID!) { squad(id: $id) { campaigns(first: 100) { edges { node { id version } } } } }';

/** All that needs 1,000,000 events: 50 squads, each with 20 campaigns of 1,000 moments, half of each game. */
export async function million() {
  const scripts = inOneSquad(20, (seed, progress) =>
    longScript(Object.values(bots)[seed % 2], MOMENTS + SPARE, { seed, progress }),
  );
  const recording = await recorded(scripts.map(({ bot, steps }) => ({ bot, steps: steps.slice(0, MOMENTS) })));
  const whole = await multiplied(recording, { copies: 50 });
  const tenth = await multiplied(recording, { copies: 50, campaigns: 2 });
  return [
    ...(await firstAction(whole, scripts)),
    ...(await rebuild(whole, tenth)),
    ...(await start(whole, scripts)),
    counted('Peak memory, serving', await serving(whole, scripts), 'MB', MOST_MEGABYTES),
    counted('Peak memory, export', await exporting(whole), 'MB', MOST_MEGABYTES),
    counted('Stored for each moment, in the log', bytesOf(whole, 'events.sqlite'), 'bytes'),
    counted('Stored for each moment, in the projections', bytesOf(whole, 'projections.sqlite'), 'bytes'),
  ];
}

/** From launching the process, without projections, until it has played on in a stored campaign. */
async function firstAction({ data, squads }, scripts) {
  let megabytes = 0;
  async function first() {
    for (const name of readdirSync(data)) if (name.startsWith('projections')) rmSync(join(data, name));
    const server = await serve(data);
    await (await campaignsOf(server.url, squads[1], scripts))[0]().playNext();
    const ms = performance.now() - server.began;
    megabytes = Math.max(megabytes, (await server.stop()).megabytes);
    return ms;
  }
  const read = async () => (await readAndParse(data)).ms;
  await read();
  const times = await interleaved({ first, read }, { rounds: 3 });
  return [
    compared('First action, 1,000,000 events, no projections', times.first, 'read and parse', times.read, { most: 4 }),
    counted('Peak memory, first action', megabytes, 'MB', MOST_MEGABYTES),
  ];
}

async function rebuild(whole, tenth) {
  let megabytes = 0;
  async function rebuilt({ data }) {
    const run = await debrief('rebuild', '--data', data);
    megabytes = Math.max(megabytes, run.megabytes);
    return run.ms;
  }
  const times = await interleaved({ whole: () => rebuilt(whole), tenth: () => rebuilt(tenth) }, { rounds: 1 });
  return [
    compared('Rebuild of all 50 squads', times.whole, 'of 100,000', times.tenth, { most: 10 }),
    counted('Peak memory, rebuild', megabytes, 'MB', MOST_MEGABYTES),
  ];
}

/** A stored squad's campaigns, ready to be played on. */
async function campaignsOf(url, squad, scripts) {
  const { edges } = (await sender(url, squad.token)(CAMPAIGNS, { id: squad.id })).campaigns;
  return edges.reverse().map(
    ({ node: { id, version } }, index) =>
      () =>
        takeUp(url, squad, scripts[index], { id, head: version }),
  );
}

/** From launching the process until it has made a squad, and with the log also played on in a stored campaign. */
async function start({ data, squads }, scripts) {
  const started = (folder, play, signal) => async () => {
    const server = await serve(folder());
    await sender(server.url)('mutation { createSquad(name: "Benchmark") { token } }');
    await play?.(server.url);
    const ms = performance.now() - server.began;
    await server.stop(signal);
    return ms;
  };
  const playOn = (place) => async (url) => (await campaignsOf(url, squads[0], scripts))[place]().playNext();
  const rows = [];
  for (const [place, signal] of ['SIGTERM', 'SIGKILL'].entries()) {
    const sides = { full: started(() => data, playOn(place), signal), empty: started(newFolder) };
    const { full, empty } = await interleaved(sides, { warmUp: 1, rounds: 7 });
    rows.push(compared(`Start with 1,000,000 events, after ${signal}`, full, 'an empty start', empty, { most: 1.5 }));
  }
  return rows;
}

/** Plays on in every campaign and looks at its past, which fills the caches, then waits for the day's backup. */
async function serving({ data, squads }, scripts) {
  const server = await serve(data);
  for (const squad of squads) {
    const send = sender(server.url, squad.token);
    const campaigns = (await campaignsOf(server.url, squad, scripts)).map((open) => open());
    await Promise.all(campaigns.map((campaign) => repeat(5, campaign.playNext)));
    const askEach = (name, variables = {}) =>
      Promise.all(campaigns.map(({ id, game }) => send(operation(game + name), { campaignId: id, ...variables })));
    await askEach('Table');
    for (const at of [100, 500, 900]) await askEach('Overview', { at });
    await send(operation('InSquad'), { id: squad.id, game: 'MANDALORIAN', filter: { kinds: ['RESULT'] }, first: 100 });
    await send(operation('SquadStatistics'), { squadId: squad.id, game: 'MANDALORIAN' });
  }
  const isBackedUp = () => readdirSync(data, { recursive: true }).some((name) => /^backups.*\.gz$/.test(name));
  for (let waited = 0; !isBackedUp(); waited++) {
    if (waited > 1200) throw new Error('The server made no daily backup.');
    await sleep(1000);
  }
  return (await server.stop()).megabytes;
}

async function exporting({ data }) {
  return (await debrief('export', '--data', data, '--out', join(newFolder(), 'backup.gz'))).megabytes;
}

function bytesOf({ data, events }, file) {
  return statSync(join(data, file)).size / events;
}
