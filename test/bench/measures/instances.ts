import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { startDouble } from '../../eventstoredb-double';
import { multiplied, recorded } from '../logs';
import { operation } from '../operations';
import { debriefOn, newFolder, serve } from '../processes';
import { counted } from '../report';
import { bots, inOneSquad, longScript } from '../scripts';
import { sender } from '../wire';

const SQUADS = 100;
const CAMPAIGNS = 'query($id: ID!) { squad(id: $id) { campaigns(first: 100) { edges { node { id version } } } } }';
const UNDO = operation('Undo');

/** Two instances on the double. Each squad, with 2 campaigns of 100 moments, goes where the hash of its id says. */
export async function instances() {
  const scripts = inOneSquad(2, (seed, progress) => longScript(Object.values(bots)[seed % 2], 100, { seed, progress }));
  const { data, squads } = await multiplied(await recorded(scripts), { copies: SQUADS });
  const double = await startDouble();
  const store = { EVENTSTORE_URL: double.url };
  const backup = join(newFolder(), 'backup.jsonl');
  await debriefOn({}, 'export', '--data', data, '--out', backup);
  await debriefOn(store, 'import', backup, '--data', newFolder());

  const servers = await Promise.all([serve(newFolder(), [], store), serve(newFolder(), [], store)]);
  for (const { id, token } of squads) {
    const send = sender(servers[createHash('sha256').update(id).digest()[0] % 2].url, token);
    for (const { node } of (await send(CAMPAIGNS, { id })).campaigns.edges)
      await send(UNDO, { campaignId: node.id, moment: node.version });
  }
  const records = double.log.all.filter(({ stream }) => !stream.startsWith('$')).length;
  const rows = [];
  for (const [index, server] of servers.entries()) {
    const [, projected] = /^debrief_projected_records (\d+)/m.exec(await (await fetch(`${server.url}/metrics`)).text());
    rows.push(counted(`Projected by instance ${index + 1} of 2`, (100 * projected) / records, '% of the log', 60));
    await server.stop();
  }
  await double.stop();
  return rows;
}
