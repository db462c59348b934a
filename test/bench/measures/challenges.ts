import { multiplied, recorded } from '../logs';
import { operation } from '../operations';
import { debrief, serve } from '../processes';
import { compared } from '../report';
import { debriefedScript, inOneSquad } from '../scripts';
import { interleaved, timed } from '../timing';
import { sender } from '../wire';

const PLAN = { warmUp: 20, rounds: 30, each: 10 };
const SHEET = ['ChallengeSheet', 'Medals'].map(operation);

/** The sheet of a squad that played ten campaigns a hundred times each, beside one that played them once. */
export async function challenges() {
  const recording = await recorded(inOneSquad(10, debriefedScript));
  const { id, token } = recording.squad;
  const [sides, servers] = [{}, []];
  for (const [name, copies] of Object.entries({ few: 1, many: 100 })) {
    const { data } = await multiplied(recording, { copies, oneSquad: true });
    await debrief('rebuild', '--data', data);
    servers.push(await serve(data, ['--keep-backups', '0']));
    const send = sender(servers.at(-1).url, token);
    sides[name] = () =>
      timed(() => Promise.all(SHEET.map((query) => send(query, { squadId: id, game: 'V_SABOTAGE' }))));
  }
  const { few, many } = await interleaved(sides, PLAN);
  await Promise.all(servers.map((server) => server.stop()));
  return [compared('Challenges and medals, 1,000 campaigns', many, 'with 10', few, { most: 1.5 })];
}
