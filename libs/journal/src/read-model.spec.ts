import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Journal } from './journal';
import { Projector } from './projector';
import { ReadModel } from './read-model';
import { streamKind } from './recorded';
import { rot } from './testing/rot';

const record = { id: 'id', stream: 'note-1', revision: 0, position: 1 };
const store = { read: async () => [record], lastPosition: async () => end };
const warn = jest.fn();
let folder, file, end;
const open = (onTrust) => ReadModel.open(file, 'layout', store, { afresh: false, onTrust, warn });

const misspell = () => writeFileSync(file, readFileSync(file, 'latin1').replace('Baker', 'Maker'), 'latin1');

function write(readModel, note) {
  readModel.begin();
  readModel.prepare('INSERT INTO notes VALUES (?)').run(note);
  readModel.save(record);
}

beforeEach(async () => {
  warn.mockClear();
  end = 1;
  folder = mkdtempSync(join(tmpdir(), 'debrief-'));
  file = join(folder, 'projections.sqlite');
  const readModel = await open(false);
  readModel.define('CREATE TABLE notes (note)');
  write(readModel, 'Baker');
  await readModel.close();
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a file on trust stands still however much is written, until it has passed', async () => {
  const before = readFileSync(file);
  const readModel = await open(true);
  write(readModel, 'x'.repeat(4e7));
  expect(readFileSync(file).equals(before)).toBe(true);

  readModel.endTrust(true);
  write(readModel, 'Charlie');
  expect(readFileSync(file).length).toBeGreaterThan(4e7);
  await readModel.close();
});

test.each([
  ['written to', misspell, null],
  ['copied back', () => writeFileSync(file, readFileSync(file)), record],
  ['left by a crash', () => writeFileSync(`${file}-wal`, ''), record],
])('a file that was %s is checked before it is used', async (_, touch, kept) => {
  // A file's times move in ticks of a few milliseconds.
  await new Promise((resolve) => setTimeout(resolve, 20));
  touch();
  const readModel = await open(true);
  expect([readModel.isOnTrust(), readModel.checkpoint() ?? null]).toMatchObject([false, kept]);
  await readModel.close();
});

test('nothing is chained to a hash on trust that the log does not have', async () => {
  const readModel = await open(true);
  const data = { format: 2, hash: 'true', body: {} };
  const log = { read: async () => [{ ...record, data }], follow: () => ({ stop() {} }), append: jest.fn() };
  const journal = new Journal(log, new Projector(log, readModel), readModel);
  readModel.prepare(`INSERT INTO streams VALUES ('note-1', 1, 'changed')`).run();
  const commit = { kind: streamKind('note'), id: '1', by: null, request: {}, decide: () => ({ type: 'Noted' }) };
  await expect(journal.commit(commit)).rejects.toThrow('differ from the log');
  expect(log.append).not.toHaveBeenCalled();
  await readModel.close();
});

test('a changed file that is closed before its check has ended gets no new seal', async () => {
  rot(file, misspell);
  const readModel = await open(true);
  expect(warn).not.toHaveBeenCalled();
  await readModel.close();
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('is damaged'));
  expect([existsSync(file), existsSync(`${file}-sha256`)]).toEqual([false, false]);
});

test('a file that is far behind the log is checked at once, and kept', async () => {
  end = 5000;
  const readModel = await open(true);
  expect([readModel.isOnTrust(), readModel.checkpoint(), warn.mock.calls]).toMatchObject([false, record, []]);
  await readModel.close();
});
