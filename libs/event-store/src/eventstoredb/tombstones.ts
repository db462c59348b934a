import type { Call, Connection } from './connection';
import { isRefusedAs } from './failures';
import { readStream } from './reading';

const AT_ONCE = 50;

/** Deletes streams for good. The last goes last, so that it tells whether this has been done to the end before. */
export async function tombstoneAll(connection: Connection, names: readonly string[]): Promise<void> {
  const findsDeleted = async (call: Call<unknown>): Promise<boolean> => {
    try {
      await connection.call(call);
      return false;
    } catch (error) {
      if (isRefusedAs(error, 'stream-deleted')) return true;
      throw error;
    }
  };
  const tombstone = (name: string): Promise<boolean> =>
    findsDeleted(({ client, callOptions }) => client.tombstoneStream(name, callOptions));

  const [others, last] = [names.slice(0, -1), names.at(-1)];
  if (last === undefined || (await findsDeleted(readStream(last, 0, 1)))) return;
  for (let at = 0; at < others.length; at += AT_ONCE) await Promise.all(others.slice(at, at + AT_ONCE).map(tombstone));
  await tombstone(last);
}
