import { rmSync } from 'node:fs';
import { FORMAT } from '@debrief/timeline';
import { declaredTypes, typesMissing } from './event-types';
import { expectKnownAnswers, rowsOf, serveStoredLog, storedLogs, unpack } from './stored-log';

function storedRows(name) {
  const folder = unpack(name);
  const rows = rowsOf(folder);
  rmSync(folder, { recursive: true });
  return rows;
}

test.each(storedLogs)('the stored log %s opens with its known answers, and is left as it was', async (name) => {
  const server = await serveStoredLog(name);
  try {
    await expectKnownAnswers(name, server);
    expect(rowsOf(server.data)).toEqual(storedRows(name));
  } finally {
    await server.stop();
  }
});

test('every format has a stored log, and every type of event is in one', () => {
  const logs = storedLogs.map(storedRows);
  const newestIn = (rows) => Math.max(...rows.map(({ json }) => JSON.parse(json).format));
  expect([...new Set(logs.map(newestIn))]).toEqual(Array.from({ length: FORMAT }, (_, at) => at + 1));

  const declared = declaredTypes();
  const examples = [
    'squad/SquadCreated',
    'campaign/HeadMoved',
    'v-sabotage-box/KitEntered',
    'mandalorian/Drew',
    'game/PaperSpanAdded',
  ];
  expect(declared).toEqual(expect.arrayContaining(examples));
  // A new type goes into script.ts or scenario.ts. Then record.ts makes the log.
  expect(typesMissing(declared, logs.flat())).toEqual([]);
});
