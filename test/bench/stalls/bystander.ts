import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { operation } from '../operations';
import { newTable } from '../players';
import { bots, longScript } from '../scripts';
import { timed } from '../timing';
import { sender } from '../wire';

const PAUSE_MS = 2;
/** Work that a request leaves behind, such as saving the projections, counts too. */
const AFTERMATH_MS = 300;
const REWIND = operation('Rewind');

/** How long a process's main thread has run, where the system tells. */
function cpuMsOf(pid) {
  const file = `/proc/${pid}/schedstat`;
  return existsSync(file) ? parseInt(readFileSync(file, 'utf8')) / 1e6 : 0;
}

/**
 * A table of another squad, which sends one durable command after another. `during` gives its longest wait beside some
 * work, and the most processor time that the server used in one wait. Where the two differ, the machine was busy.
 */
export async function bystander({ url, pid }) {
  const { id, squad } = await newTable(url, longScript(bots.vSabotage, 2), 2);
  const send = sender(url, squad.token);
  let version = 2;
  async function rewind() {
    const variables = { campaignId: id, to: 1 + (version % 2), expectedVersion: version, commandId: randomUUID() };
    ({ version } = await send(REWIND, variables));
  }
  return {
    async during(work) {
      const longest = { ms: 0, cpuMs: 0 };
      let done = false;
      async function play() {
        while (!done) {
          const before = cpuMsOf(pid);
          longest.ms = Math.max(longest.ms, await timed(rewind));
          longest.cpuMs = Math.max(longest.cpuMs, cpuMsOf(pid) - before);
          await sleep(PAUSE_MS);
        }
      }
      const working = work().then((result) => sleep(AFTERMATH_MS, result));
      const [result] = await Promise.all([working.finally(() => (done = true)), play()]);
      return { ...longest, result };
    },
  };
}
