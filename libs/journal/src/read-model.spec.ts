import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ReadModel } from './read-model';

const record = { id: 'id', stream: 'note-1', revision: 0, position: 1 };
const store = { read: async () => [record], lastPosition: async () => end };
const warn = jest.fn();
let folder, file, end;
const open = (onTrust) => ReadModel.open(file, 'layout', store, { afresh: false, onTrust, warn });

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
  write(readModel, 'x'.repeat(8e6));
  expect(readFileSync(file).equals(before)).toBe(true);

  readModel.endTrust(true);
  write(readModel, 'Charlie');
  expect(readFileSync(file).length).toBeGreaterThan(8e6);
  await readModel.close();
});

test('a changed file that is closed before its check has ended gets no new seal', async () => {
  writeFileSync(file, readFileSync(file, 'latin1').replace('Baker', 'Maker'), 'latin1');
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
