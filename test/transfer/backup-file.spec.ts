import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Backup, planRestore, readAppends, readHeader, restore, verifyChains } from '@debrief/backups';
import { digest } from '@debrief/timeline';
import fc from 'fast-check';
import Database from 'better-sqlite3';
import { backUpDay } from '../../apps/api/src/backups/daily';
import { reasonOf, restoreInto, scratchStores, sourceOf, textOf, write } from './stores';

const newStore = scratchStores();
const streams = ['squad-a', 'campaign-a1', 'squad-b', 'campaign-b1', 'campaign-a2'];

async function played() {
  const store = await newStore();
  for (let round = 0; round < 3; round++) {
    for (const stream of streams) {
      const body = { squad: stream.split('-')[1][0], note: `Zoé’s 🎲 ${round}\u2028` };
      await write(store, stream, body, round ? {} : { secret: { salt: 'salt', value: { seed: stream } } });
    }
  }
  return store;
}

async function contentsOf(store) {
  const records = await Promise.all(streams.map((stream) => store.read(stream, 0, 100)));
  return records.map((each) => each.map((record) => ({ ...record, position: 0 })));
}

const check = (content, store = null) => reasonOf(planRestore(readAppends(sourceOf(content)), store));
const editLines = (text, edit) => edit(text.trimEnd().split('\n')).join('\n');

describe('a backup gives the same log', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const respell = (text, ...how) =>
    editLines(text, (lines) => lines.map((it) => JSON.stringify(JSON.parse(it), ...how)));

  test.each([
    ['as it was written', (text) => text],
    ['gzipped', gzipSync],
    ['with a byte-order mark', (text) => `\ufeff${text}`],
    ['with Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['with old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['with blank lines and spaces', (text) => `\n${text.replaceAll('\n', ' \n\n')}`],
    ['without its last line end', (text) => text.trimEnd()],
    ['in Windows-1252', (text) => Buffer.from(text, 'latin1')],
    ['in UTF-16, as PowerShell redirects it', utf16],
    ['in big-endian UTF-16', (text) => utf16(text).swap16()],
    ['indented by a formatter', (text) => respell(text, null, 2)],
    ['with its keys sorted', (text) => respell(text, sorted)],
  ])('%s', async (_, save) => {
    const [from, to] = [await played(), await newStore()];
    const content = save(await textOf(from));
    expect(await readHeader(sourceOf(content))).toMatchObject({ squad: null, position: 15 });
    await restoreInto(to, content);
    expect(await contentsOf(to)).toEqual(await contentsOf(from));
  });
});

describe('a file is refused, with its cause', () => {
  const withheld = (line) => {
    const record = JSON.parse(line);
    const { secret, ...data } = record.data;
    return JSON.stringify({ ...record, data: { ...data, commitment: digest(secret) } });
  };

  test.each([
    ['without its last line', (lines) => lines.slice(0, -1), /cut short/],
    ['without its first line', (lines) => lines.slice(1), /first line is missing/],
    ['without a line in the middle', (lines) => lines.toSpliced(2, 1), /altered at line 7: append 2 of campaign-a1/],
    [
      'without a stream’s last append',
      (lines) => lines.toSpliced(-2, 1),
      /holds 14 appends, and its last line says 15/,
    ],
    ['with two streams’ lines swapped', (lines) => lines.toSpliced(1, 2, lines[2], lines[1]), /checksum/],
    ['with a line twice', (lines) => lines.toSpliced(1, 0, lines[1]), /altered at line 3/],
    ['with a changed note', (lines) => lines.with(4, lines[4].replace('Zo', 'Jo')), /altered at line 5/],
    ['with a changed secret', (lines) => lines.with(1, lines[1].replace('"seed":"', '"seed":"x')), /line 2/],
    ['with a secret taken out', (lines) => lines.with(1, withheld(lines[1])), /checksum/],
    ['with a line that is no JSON', (lines) => lines.with(3, '{"stream":'), /Line 4 of the backup is damaged/],
    ['with a system stream', (lines) => lines.with(1, lines[1].replace('squad-a', '$all')), /Line 2 /],
    ['with another backup after it', (lines) => [...lines, ...lines], /after its end, at line 18/],
    ['in a newer layout', (lines) => lines.with(0, lines[0].replace('"layout":1', '"layout":2')), /newer version/],
    ['with a newer entry', (lines) => lines.with(1, lines[1].replace('"format":1', '"format":99')), /newer version/],
  ])('%s', async (_, edit, cause) => {
    expect(await check(editLines(await textOf(await played()), edit))).toMatch(cause);
  });

  test('wherever it is cut, and whichever letter is changed', async () => {
    const text = (await textOf(await played())).trimEnd();
    const zipped = gzipSync(text);
    const property = fc.asyncProperty(fc.nat(text.length - 1), async (at) => {
      expect(await check(text.slice(0, at))).toMatch(/cut short/);
      expect(await check(zipped.subarray(0, at % zipped.length))).toMatch(/cut short/);
      const changed = text.slice(0, at) + (text[at] === '7' ? '8' : '7') + text.slice(at + 1);
      expect(await check(changed)).toMatch(/altered|damaged|missing|newer/);
    });
    await fc.assert(property, { seed: 7, numRuns: 150 });
  });

  test('when it unzips to more than is allowed', async () => {
    const source = { ...sourceOf(gzipSync(' '.repeat(2 ** 21))), mostBytes: 2 ** 20 };
    expect(await reasonOf(planRestore(readAppends(source), null))).toMatch(/more than 1 MiB/);
  });
});

describe('restoring into a store that is not empty', () => {
  test('adds what it lacks, keeps newer play, and adds nothing the second time', async () => {
    const [from, to] = [await played(), await newStore()];
    await restoreInto(to, await textOf(from));
    await write(to, 'campaign-a1', { note: 'Newer' });
    await write(from, 'campaign-b1', { note: 'Elsewhere' });
    const text = await textOf(from);
    expect(await restoreInto(to, text)).toMatchObject({ appends: 16, missing: 1, ahead: 1 });
    expect(await restoreInto(to, text)).toMatchObject({ missing: 0 });
    const lastNotes = (await contentsOf(to)).map((records) => records.at(-1).data.body.note);
    expect([lastNotes[1], lastNotes[3]]).toEqual(['Newer', 'Elsewhere']);
  });

  test.each([
    [1, 1],
    [1, 6],
    [6, 1],
  ])('is refused when the file went on by %i and the store by %i', async (theirs, ours) => {
    const [from, to] = [await played(), await newStore()];
    await restoreInto(to, await textOf(from));
    await write(from, 'squad-b');
    for (let count = 0; count < theirs; count++) await write(from, 'campaign-a2', { note: 'There' });
    for (let count = 0; count < ours; count++) await write(to, 'campaign-a2', { note: 'Here' });
    const before = await contentsOf(to);
    expect(await reasonOf(restoreInto(to, await textOf(from)))).toMatch(/went on differently in campaign-a2/);
    expect(await contentsOf(to)).toEqual(before);
  });

  test('keeps an append that comes between the check and the writing', async () => {
    const [from, to] = [await played(), await newStore()];
    await restoreInto(to, await textOf(from));
    await write(from, 'campaign-a1', { note: 'There' });
    const source = sourceOf(await textOf(from));
    const plan = await planRestore(readAppends(source), to);
    await write(to, 'campaign-a1', { note: 'Here' });
    expect(await reasonOf(restore(readAppends(source), plan, to))).toMatch(/Someone wrote to campaign-a1/);
    expect((await to.read('campaign-a1', 3, 9)).map(({ data }) => data.body.note)).toEqual(['Here']);
  });
});

test('cut short at any append, a restore shows no squad that is not whole, and can be finished', async () => {
  const from = await played();
  const [text, whole] = [await textOf(from), await contentsOf(from)];
  for (let allowed = 0, done = false; !done; allowed++) {
    const to = await newStore();
    let left = allowed;
    const append = (...args) => (left-- ? to.append(...args) : Promise.reject(new Error('Killed')));
    done = await restoreInto({ append, read: to.read.bind(to) }, text).catch(() => false);
    const [a, a1, b, b1, a2] = await contentsOf(to);
    if (a.length) expect([a, a1, a2]).toEqual([whole[0], whole[1], whole[4]]);
    if (b.length) expect([b, b1]).toEqual([whole[2], whole[3]]);
    await restoreInto(to, text);
    expect(await contentsOf(to)).toEqual(whole);
  }
});

test('an export holds the log as it was when it began', async () => {
  const store = await played();
  let text = '';
  for await (const piece of new Backup(store).text()) {
    text += piece;
    await write(store, 'campaign-a1');
  }
  expect(await restoreInto(await newStore(), text)).toMatchObject({ appends: 15 });
});

const damage = (store, sql) =>
  new Database(join(store.folder, 'events.sqlite'))
    .exec(`DROP TRIGGER IF EXISTS never_update; UPDATE events SET ${sql}`)
    .close();

test('a backup that went on differently repairs nothing', async () => {
  const [store, elsewhere] = [await newStore(), await newStore()];
  for (const name of ['Ann', 'Bob', 'Cy']) await write(store, 'squad-a', { name });
  for (const name of ['Ann', 'Di', 'Cy']) await write(elsewhere, 'squad-a', { name });
  damage(store, `json = replace(json, 'Bob', 'Rob')`);
  const planned = planRestore(readAppends(sourceOf(await textOf(elsewhere))), store, await verifyChains(store));
  expect(await reasonOf(planned)).toContain('went on differently in squad-a');
});

test('daily backups of a damaged log save what is sound, and keep each older one that holds more', async () => {
  const store = await newStore();
  const folder = join(store.folder, 'backups');
  let made;
  for (const day of [1, 2, 3, 4, 5, 6]) {
    await write(store, 'squad-a');
    await write(store, 'squad-b', { day });
    if (day === 3) damage(store, `json = replace(json, '"day":2', '"day":9')`);
    made = await backUpDay(store, { folder, keep: 2 }, new Date(Date.UTC(2025, 2, day)));
  }
  expect(readdirSync(folder).sort()).toEqual([2, 5, 6].map((day) => `debrief-2025-03-0${day}.jsonl.gz`));
  expect(made.damaged).toEqual({ 'squad-b': 1 });
  expect(await restoreInto(await newStore(), readFileSync(made.file))).toMatchObject({ appends: 7 });
});

test('a daily backup is kept when the log has lost its end, or was replaced', async () => {
  const [store, replaced] = [await played(), await newStore()];
  const rotation = { folder: join(store.folder, 'backups'), keep: 1 };
  await backUpDay(store, rotation, new Date(Date.UTC(2025, 2, 1)));
  for (const day of [2, 3]) {
    await write(replaced, 'squad-new');
    await backUpDay(replaced, rotation, new Date(Date.UTC(2025, 2, day)));
  }
  expect(readdirSync(rotation.folder).sort()).toEqual([1, 3].map((day) => `debrief-2025-03-0${day}.jsonl.gz`));
});

test('daily backups: one for each day with news, the newest kept, and no other file touched', async () => {
  const store = await newStore();
  const folder = join(store.folder, 'backups');
  const onDay = (day) => backUpDay(store, { folder, keep: 2 }, new Date(Date.UTC(2025, 2, day)));
  expect(await onDay(1)).toBeNull();
  await write(store, 'squad-a');
  await onDay(1);
  writeFileSync(join(folder, 'mine.jsonl.gz'), '');
  writeFileSync(join(folder, 'debrief-2025-03-02.jsonl.gz.123.partial'), '');
  expect(await onDay(2)).toBeNull();
  for (const day of [3, 3, 4]) {
    await write(store, 'squad-a');
    await onDay(day);
  }
  const kept = ['debrief-2025-03-03.jsonl.gz', 'debrief-2025-03-04.jsonl.gz'];
  expect(readdirSync(folder).sort()).toEqual([...kept, 'mine.jsonl.gz']);
  const plans = kept.map(async (name) => restoreInto(await newStore(), readFileSync(join(folder, name))));
  expect(await Promise.all(plans)).toMatchObject([{ appends: 2 }, { appends: 4 }]);
});
