import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { seededDice } from '../bot/choose';
import { debrief, launch, scratchFolder } from '../e2e/server';
import { rowsOf, storedLogs, unpack } from '../stored-logs/stored-log';
import { nextRecord } from './next-record';

const scratch = scratchFolder();
const source = unpack(storedLogs.at(-1));
afterAll(() => [scratch, source].forEach((folder) => rmSync(folder, { recursive: true })));

const byStream = (rows) =>
  rows.reduce((all, row) => all.set(row.stream, [...(all.get(row.stream) ?? []), row]), new Map());

test('a restore that is killed leaves the start of each stream, and running it again finishes it', async () => {
  const [file, data] = [join(scratch, 'backup.jsonl'), join(scratch, 'restored')];
  const rows = rowsOf(source);
  const original = byStream(rows);
  expect(await debrief(['export', '--data', source, '--out', file])).toMatchObject({ code: 0 });

  mkdirSync(data);
  const dice = seededDice(1);
  let restored = 0;
  for (let kills = 0; kills < 2 && restored < rows.length; kills++) {
    const point = restored + 1 + dice.below((rows.length - restored) / 4);
    const reached = nextRecord({ data, env: {} }, ({ position }) => position >= point);
    const { child, finished } = launch(['import', file, '--data', data]);
    await reached;
    child.kill('SIGKILL');
    await finished;
    restored = rowsOf(data).length;
    for (const [stream, found] of byStream(rowsOf(data)))
      expect(found).toEqual(original.get(stream).slice(0, found.length));
  }

  const { stdout } = await debrief(['import', file, '--data', data]);
  expect(stdout).toContain(`Restored ${rows.length - restored} appends`);
  expect(Object.fromEntries(byStream(rowsOf(data)))).toEqual(Object.fromEntries(original));
});
