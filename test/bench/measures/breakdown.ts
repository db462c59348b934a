import { multiplied, recorded } from '../logs';
import { debrief, serve } from '../processes';
import { compared } from '../report';
import { debriefedScript, inOneSquad } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const PLAN = { warmUp: 30, rounds: 30, each: 5 };
const QUESTIONS = [
  ['A breakdown, 1,000 campaigns', 'measure: WIN_RATE, by: CHARACTER', { most: 3 }],
  ['…of points', 'measure: POINTS, by: MONTH', { most: 3 }],
  ['…of what logs count', 'measure: ELIMINATIONS, by: MISSION', { most: 3 }],
  ['…with a filter', 'measure: WIN_RATE, by: CHARACTER, filter: { since: "2000-01-01T00:00:00Z" }', { most: 3 }],
];

/** A squad that played ten campaigns a hundred times each, beside one that played them ten times. */
export async function breakdown() {
  const recording = await recorded(inOneSquad(10, debriefedScript));
  const { id, token } = recording.squad;
  const servers = [];
  for (const copies of [10, 100]) {
    const { data } = await multiplied(recording, { copies, oneSquad: true });
    await debrief('rebuild', '--data', data);
    servers.push(await serve(data, ['--keep-backups', '0']));
  }
  const rows = [];
  for (const [measure, args, target] of QUESTIONS) {
    const query = `query($id: ID!) { squad(id: $id) { breakdown(game: V_SABOTAGE, ${args}) { key label value } } }`;
    const [few, many] = servers
      .map(({ url }) => sender(url, token))
      .map((send) => () => timed(() => send(query, { id })));
    const times = await interleaved({ few, many }, PLAN);
    rows.push(compared(measure, times.many, 'with 100', times.few, target));
  }
  await Promise.all(servers.map((server) => server.stop()));
  return rows;
}
