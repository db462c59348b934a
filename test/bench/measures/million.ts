import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { multiplied, recorded } from '../logs';
import { BOARD, newTable } from '../players';
import { debrief, newFolder, readAndParse, serve } from '../processes';
import { compared, counted } from '../report';
import { bots, inOneSquad, longScript } from '../scripts';
import { interleaved } from '../timing';
import { sender } from '../wire';

const MOST_MEGABYTES = 300;

/** 50 squads, each with 20 campaigns of 1,000 moments, half of each game. */
export async function millionLogs() {
  const scripts = inOneSquad(20, (seed, progress) =>
    longScript(Object.values(bots)[seed % 2], 1000, { seed, progress }),
  );
  const recording = await recorded(scripts);
  return {
    squad: recording.squad,
    whole: await multiplied(recording, { copies: 50 }),
    tenth: await multiplied(recording, { copies: 50, campaigns: 2 }),
  };
}

/** All that needs 1,000,000 events: the rebuild, the start, the memory and the size. */
export async function million() {
  const { squad, whole, tenth } = await millionLogs();
  return [
    ...(await rebuild(whole, tenth)),
    ...(await start(whole)),
    counted('Peak memory, serving', await serving(whole, squad), 'MB', MOST_MEGABYTES),
    counted('Peak memory, export', await exporting(whole), 'MB', MOST_MEGABYTES),
    counted('Stored for each moment, in the log', bytesOf(whole, 'events.sqlite'), 'bytes'),
    counted('Stored for each moment, in the projections', bytesOf(whole, 'projections.sqlite'), 'bytes'),
  ];
}

async function rebuild(whole, tenth) {
  let megabytes = 0;
  async function rebuilt({ data }) {
    const run = await debrief('rebuild', '--data', data);
    megabytes = Math.max(megabytes, run.megabytes);
    return run.ms;
  }
  const read = async () => (await readAndParse(whole.data)).ms;
  await read();
  const times = await interleaved({ whole: () => rebuilt(whole), read, tenth: () => rebuilt(tenth) }, { rounds: 3 });
  return [
    compared('Rebuild of 1,000,000 events', times.whole, 'read and parse', times.read, { most: 4 }),
    compared('…is linear', times.whole, 'of 100,000', times.tenth, { most: 10 }),
    counted('Peak memory, rebuild', megabytes, 'MB', MOST_MEGABYTES),
  ];
}

/** From launching the process until it has answered a command. */
async function start({ data }) {
  const started = (folder) => async () => {
    const server = await serve(folder());
    await sender(server.url)('mutation { createSquad(name: "Benchmark") { token } }');
    const ms = performance.now() - server.began;
    await server.stop();
    return ms;
  };
  const { full, empty } = await interleaved(
    { full: started(() => data), empty: started(newFolder) },
    { warmUp: 1, rounds: 7 },
  );
  return [compared('Start with 1,000,000 events', full, 'an empty start', empty, { most: 1.5 })];
}

/** Fills the caches with play and with looks at the past, and goes on until the day's backup has been made. */
async function serving({ data }, { id, token }) {
  const server = await serve(data);
  const send = sender(server.url, token);
  const list = 'query($id: ID!) { squad(id: $id) { campaigns(first: 100) { edges { node { id } } } } }';
  const look = `query($id: ID!, $at: Int) { campaign(id: $id) { state(at: $at) { headline ${BOARD} } } }`;
  const { edges } = (await send(list, { id })).campaigns;
  await Promise.all(Object.values(bots).map((bot) => newTable(server.url, longScript(bot, 3000), 3000)));
  for (let at = 1; at <= 1000; at += 3) await Promise.all(edges.map(({ node }) => send(look, { id: node.id, at })));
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
