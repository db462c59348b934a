import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { client } from '../e2e/client';
import { scratchFolder, startServer } from '../e2e/server';

export const storedLogs = readdirSync(__dirname).filter((name) => name.startsWith('format-'));

const unzipped = (name, file) => gunzipSync(readFileSync(join(__dirname, name, `${file}.gz`)));

/** A new data folder, as the version that wrote the log left it. */
export function unpack(name) {
  const data = scratchFolder();
  writeFileSync(join(data, 'events.sqlite'), unzipped(name, 'events.sqlite'));
  return data;
}

export async function serveStoredLog(name) {
  const data = unpack(name);
  const server = await startServer({ store: 'embedded', flags: ['--rate-limit', '0', '--data', data] });
  return { ...server, data, stop: () => server.stop().finally(() => rmSync(data, { recursive: true })) };
}

/** `{ queries, answers: [{ token, query, variables, data }] }`, as the version that wrote the log gave them. */
export const knownAnswers = (name) => JSON.parse(unzipped(name, 'answers.json').toString());

/** The version that wrote format 2 wrongly offered to undo the new deal with which a squad arrives. */
function corrected(name, data) {
  // Earlier versions took for a guess that Secret Weapons has 18 event cards.
  if (data?.squad?.vSabotageBox) {
    const guess = '{"id":"SECRET_WEAPONS_EVENTS","value":18,"source":"ASSUMED"}';
    return JSON.parse(JSON.stringify(data).replace(guess, guess.replace('ASSUMED', 'PUBLISHED')));
  }
  const isOnArrival = name === 'format-2' && data?.campaign?.allMoments?.edges.at(-1).node.hash.startsWith('df1e3fd7');
  return isOnArrival ? { campaign: { ...data.campaign, undoable: false } } : data;
}

export async function expectKnownAnswers(name, server, wanted = (answer) => Boolean(answer)) {
  const { queries, answers } = knownAnswers(name);
  for (const { token, query, variables, data } of answers.filter(wanted)) {
    const reply = await (await client(server, token).post({ query: queries[query], variables })).json();
    const failure = reply.errors?.[0].extensions.code;
    const known = { query, variables, data: corrected(name, data), failure: data ? undefined : 'UNAUTHENTICATED' };
    expect({ query, variables, data: reply.data, failure }).toEqual(known);
  }
}

export function rowsOf(data) {
  const db = new Database(join(data, 'events.sqlite'), { readonly: true });
  try {
    return db.prepare('SELECT stream, revision, id, type, json FROM events ORDER BY position').all();
  } finally {
    db.close();
  }
}
