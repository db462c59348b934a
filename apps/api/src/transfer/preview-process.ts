// A process of its own, which reads one play log for its parent and writes the preview to standard output. The parsers
// cannot be paused, and a thread that ran out of memory inside one would end the server too.
import { previewPlayLog, type PreviewRequest } from '@debrief/engine';
import type { Message } from '@debrief/game';
import { Failure, type FailureCode } from '@debrief/journal';
import { engineLog } from '../ports/log';
import { setNodePlatform } from '../ports/platform';

/** Why the log cannot be read. */
export interface PreviewFailure {
  readonly code: FailureCode;
  readonly reason: Message;
}

async function read(reading: PreviewRequest): Promise<void> {
  try {
    const json = JSON.stringify(await previewPlayLog(reading));
    await new Promise((written) => process.stdout.write(json, written));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const failure: PreviewFailure = { code: error.code, reason: error.reason };
    await new Promise((sent) => process.send?.(failure, sent));
  }
  process.exit();
}

setNodePlatform(engineLog);
// Ctrl-C reaches this process too, but a server that stops finishes the requests that it has accepted.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.once('message', (reading: PreviewRequest) => void read(reading));
