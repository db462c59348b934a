import 'reflect-metadata';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportBackup } from '../../apps/api/src/cli/transfer/export';
import { importFiles } from '../../apps/api/src/cli/transfer/import';
import { bgStats, season, sheet } from './logs';
import { scratchStores, textOf, write } from './stores';

jest.mock('../../apps/api/src/ports/installation', () => ({ version: 'test' }));
delete process.env.EVENTSTORE_URL;

const newStore = scratchStores();

/** Imports into a folder that does not exist, and must not afterwards. Gives what was printed, or the failure. */
async function importing(content, options) {
  const store = await newStore();
  await write(store, 'squad-a');
  const [file, data] = [join(store.folder, 'file'), join(store.folder, 'untouched')];
  if (content) writeFileSync(file, content(await textOf(store)));
  const print = jest.spyOn(console, 'log').mockImplementation();
  const said = await importFiles([file], { data, namespace: 'test', ...options }).then(
    () => print.mock.calls.join('\n'),
    (error) => `${error.constructor.name}: ${error.message}`,
  );
  print.mockRestore();
  expect(existsSync(data)).toBe(false);
  return said;
}

const log = () => bgStats(season);
const csv = () => 'Date,Game,Comment\n04/03/2025,V-Sabotage,\x1b[2Jgone';
const typed = () => sheet('2025-02-01,V-Sabotage', '2025-02-02,V-Sabotage', '2195-02-03,V-Sabotage');
const dryRun = true;

test.each([
  [
    'a backup, as a dry run',
    (backup) => backup,
    { dryRun },
    /^The backup .* is whole\. Squads: 1\.[^]*Nothing was written/,
  ],
  ['a cut backup', (backup) => backup.slice(0, -9), {}, /^OperatorError: .*cut short/],
  ['a backup into a squad', (backup) => backup, { squad: 'a' }, /^OperatorError: .*restored whole/],
  ['a missing file', null, {}, /^OperatorError: .*no such file/],
  ['a play log, as a dry run', log, { dryRun }, /1\. 2024-11-02 .*Story mission 3, won[^]*Ready: 3\. To fill in: 1\./],
  ['a play log without data', log, {}, /^OperatorError: There is no Debrief data/],
  [
    'with answers',
    log,
    { dryRun, answer: ['all=m1, lost'] },
    /mission 3, won[^]*3\. .*mission 1, lost[^]*To fill in: 0/,
  ],
  ['with an answer to no play', log, { dryRun, answer: ['5=won'] }, /^OperatorError: .*from 1 to 4/],
  ['with an answer that is none', log, { dryRun, answer: ['3=wno'] }, /^OperatorError: .*“wno” is not won/],
  ['a date in the future', typed, { dryRun }, /3\. 2195-02-03[^]*is in the future[^]*Waiting for an answer: 1\./],
  [
    'with answers for several',
    typed,
    { dryRun, answer: ['1,3=Wipe', '2-3=lost', '3=2025-02-03', '1=skip'] },
    /Left out[^]*mission unknown, lost[^]*2025-02-03 .*Wipe, lost\nReady: 1\. To fill in: 1\. Already here: 0\. Skipped: 1\.\n/,
  ],
  ['with a range that is none', typed, { dryRun, answer: ['3-1=won'] }, /^OperatorError: .*from 1 to 3/],
  ['an ambiguous date', csv, { dryRun }, /^OperatorError: Line 2: .*--dates day-first for 2025-03-04/],
  ['with the order of dates', csv, { dryRun, dates: 'month-first' }, /2025-04-03[^]*Comment: \[2Jgone/],
])('importing %s writes nothing, and says so or why', async (_, content, options, said) => {
  expect(await importing(content, options)).toMatch(said);
});

test('an export replaces no database, and names a folder that is missing', async () => {
  const { folder: data } = await newStore();
  const exporting = (...out) => exportBackup({ data, namespace: 'test', out: join(data, ...out) });
  await expect(exporting('events.sqlite')).rejects.toThrow('could replace a database');
  await expect(exporting('none', 'backup.jsonl')).rejects.toThrow(/^Cannot write .*no such file or folder/);
});
