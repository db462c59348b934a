// A process of its own, which reads one play log for its parent and writes the preview to standard output. The parsers
// cannot be paused, and a thread that ran out of memory inside one would end the server too.
import { previewPlayLog, type PreviewRequest } from '@debrief/engine';
import type { Message } from '@debrief/game';
import { Failure, type FailureCode } from '@debrief/journal';
import { engineLog } from '../ports/log';
import { setNodePlatform } from '../ports/platform';

/** The parent answers the keys of each play with whether the squad has that play. */
export type PreviewMessage =
  { readonly keys: readonly (readonly string[])[] } | { readonly code: FailureCode; readonly reason: Message };

function tell(news: PreviewMessage): Promise<unknown> {
  return new Promise((sent) => process.send?.(news, sent));
}

async function askParent(keys: readonly (readonly string[])[]): Promise<readonly boolean[]> {
  const answer = new Promise<readonly boolean[]>((resolve) => process.once('message', resolve));
  const [known] = await Promise.all([answer, tell({ keys })]);
  return known;
}

async function read(reading: PreviewRequest): Promise<void> {
  try {
    const json = JSON.stringify(await previewPlayLog(reading, askParent));
    await new Promise((written) => process.stdout.write(json, written));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    await tell({ code: error.code, reason: error.reason });
  }
  process.exit();
}

setNodePlatform(engineLog);
// Ctrl-C reaches this process too, but a server that stops finishes the requests that it has accepted.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.once('message', (reading: PreviewRequest) => void read(reading));
