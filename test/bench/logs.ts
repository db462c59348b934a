import { createHash, randomUUID } from 'node:crypto';
import { hashSecret } from '@debrief/squads';
import { chainEntry } from '@debrief/timeline';
import { openEventStore } from '../../dist/apps/api/src/ports/event-store';
import { newSquad, startCampaign } from './players';
import { newFolder, serve } from './processes';
import { bots } from './scripts';

const open = (dataDir) => openEventStore({ url: undefined, dataDir });

/** Has one squad play scripts through a real server, and gives what that stored: a list of records for each stream. */
export async function recorded(scripts) {
  const data = newFolder();
  const server = await serve(data);
  const squad = await newSquad(server.url, Object.values(bots));
  const names = [`squad-${squad.id}`];
  for (const script of scripts) {
    const campaign = await (await startCampaign(server.url, squad, script)).playTo();
    names.push(`campaign-${campaign.id}`);
  }
  await server.stop();
  const store = await open(data);
  const [own, ...campaigns] = await Promise.all(names.map((name) => store.read(name, 0, Infinity)));
  await store.close();
  return { squad: { ...squad, records: own }, campaigns };
}

const derived = (text, copy) =>
  copy ? createHash('sha256').update(`${copy} ${text}`).digest('hex').slice(0, text.length) : text;

/**
 * A data folder with copies of a recording, played at as many tables at once as there are copies. Each copy has ids and
 * hash chains of its own, and a squad of its own unless they share one. `campaigns` takes only the first so many.
 */
export async function multiplied(recording, { copies, oneSquad = false, campaigns = Infinity }) {
  const data = newFolder();
  const store = await open(data);

  async function write(records, copy) {
    const stream = records[0].stream.replace(/(?<=-).*/, (id) => derived(id, copy));
    let previous = null;
    for (const { type, revision, data: stored } of records) {
      const entry = { ...stored, body: { ...stored.body } };
      delete entry.hash;
      if (entry.command) entry.command = { ...entry.command, key: derived(entry.command.key, copy) };
      if (entry.body.tokenHash) entry.body.tokenHash = hashSecret(derived(recording.squad.token, copy));
      if (entry.body.squad && !oneSquad) entry.body.squad = derived(entry.body.squad, copy);
      const sealed = chainEntry(stream, previous, entry);
      await store.append(stream, revision - 1, [{ id: randomUUID(), type, data: sealed }]);
      previous = sealed.hash;
    }
  }

  const each = (count, records) => Promise.all(Array.from({ length: count }, (_, copy) => write(records, copy)));
  const squadCount = oneSquad ? 1 : copies;
  await each(squadCount, recording.squad.records);
  for (const records of recording.campaigns.slice(0, campaigns)) await each(copies, records);
  const events = await store.lastPosition();
  await store.close();
  const { id, token } = recording.squad;
  const squads = Array.from({ length: squadCount }, (_, copy) => ({
    id: derived(id, copy),
    token: derived(token, copy),
  }));
  return { data, events, squads };
}
