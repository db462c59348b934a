import { rmSync } from 'node:fs';
import { FORMAT } from '@debrief/timeline';
import { client } from '../e2e/client';
import { declaredTypes, typesMissing } from './event-types';
import { expectKnownAnswers, knownAnswers, rowsOf, serveStoredLog, storedLogs, unpack } from './stored-log';

function storedRows(name) {
  const folder = unpack(name);
  const rows = rowsOf(folder);
  rmSync(folder, { recursive: true });
  return rows;
}

/** Those releases never asked about the sealed envelope. */
async function expectNothingHidden(name, server) {
  if (!['format-1', 'format-2'].includes(name)) return;
  const { token } = knownAnswers(name).answers.find(({ data }) => data);
  expect(await client(server, token).call('me', {}, 'squad { mandalorianEnvelope }')).toEqual({
    squad: { mandalorianEnvelope: 'OPENED' },
  });
}

test.each(storedLogs)('the stored log %s opens with its known answers, and is left as it was', async (name) => {
  const server = await serveStoredLog(name);
  try {
    await expectKnownAnswers(name, server);
    await expectNothingHidden(name, server);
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
