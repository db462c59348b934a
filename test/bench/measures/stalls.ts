import { serve } from '../processes';
import { counted } from '../report';
import { beside } from '../stalls/beside';
import { bystander } from '../stalls/bystander';
import { costlyRequests } from '../stalls/requests';
import { largeSquad } from '../stalls/squad';

const SIZE = { plays: 5000, missions: 300, moments: 2500 };
const MOST_MS = 100;

/** The longest that another squad's command waits beside each of the costliest requests. Each is sent once. */
export async function stalls() {
  const server = await serve();
  const squad = await largeSquad(server.url, SIZE);
  const table = await bystander(server);
  const waits = [];
  for (const request of costlyRequests(squad)) waits.push(await beside(table, server.url, squad.token, request));
  await server.stop();

  const other = await serve();
  const { answer: file } = waits.find(({ name }) => name.endsWith('squad.jsonl.gz'));
  const upload = { name: 'Upload the squad to another server', path: '/files/squads', body: () => file };
  waits.push(await beside(await bystander(other), other.url, '', upload));
  await other.stop();

  const longest = Math.max(...waits.map(({ ms }) => ms));
  return [
    counted('Longest wait of another table, beside the costliest requests', longest, 'ms', MOST_MS),
    ...waits.map(({ name, ms, cpuMs }) => ({ ...counted(`…${name}`, ms, 'ms', MOST_MS), cpuMs })),
  ];
}
