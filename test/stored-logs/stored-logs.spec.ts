import { rmSync } from 'node:fs';
import { startServer } from '../e2e/server';
import { expectKnownAnswers, rowsOf, storedLogs, unpack } from './stored-log';

test.each(storedLogs)('the stored log %s opens with its known answers, and is left as it was', async (name) => {
  const original = unpack(name);
  const server = await startServer({ store: 'embedded' });
  try {
    await server.restart('SIGTERM', async () => void unpack(name, server.data));
    await expectKnownAnswers(name, server);
    expect(await server.run('verify')).toMatchObject({ code: 0 });
    const written = rowsOf(original);
    expect(rowsOf(server.data).slice(0, written.length)).toEqual(written);
  } finally {
    await server.stop();
    rmSync(original, { recursive: true });
  }
});
