import { fork } from 'node:child_process';
import { join } from 'node:path';
import { FILE_LIMITS, type PlayLogReader, type PreviewRequest } from '@debrief/engine';
import { Failure } from '@debrief/journal';
import { say } from '@debrief/play-logs';
import { Semaphore } from 'async-mutex';
import type { PreviewFailure } from './preview-process';

const readers = new Semaphore(FILE_LIMITS.previewsAtOnce);

/** Reads a play log in a process of its own, and gives its preview as JSON. Nothing is read for a client that has `left`. */
export function childProcessReader(left: AbortSignal): PlayLogReader<Buffer> {
  return (reading) => readers.runExclusive(() => previewInChildProcess(reading, left));
}

async function previewInChildProcess(reading: PreviewRequest, left: AbortSignal): Promise<Buffer> {
  if (left.aborted) return Buffer.alloc(0);
  const reader = fork(join(__dirname, 'preview-process.js'), {
    execArgv: [`--max-old-space-size=${FILE_LIMITS.previewHeapMb}`],
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    timeout: FILE_LIMITS.previewSeconds * 1000,
    killSignal: 'SIGKILL',
  });
  left.addEventListener('abort', () => reader.kill('SIGKILL'));

  return new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = [];
    reader.stdout?.on('data', (chunk: Buffer) => chunks.push(chunk));
    reader.on('message', ({ code, reason }: PreviewFailure) => reject(new Failure(code, reason)));
    reader.on('error', reject);
    reader.on('close', (code) => {
      if (code === 0) resolve(Buffer.concat(chunks));
      // Node exits with 1 for an error that nothing caught, and otherwise for want of memory or at our timeout.
      else if (code === 1) reject(new Error('The process that reads a play log failed.'));
      else reject(new Failure('LIMIT_EXCEEDED', say('log.too-heavy')));
    });
    // Sending fails only when the reader has ended, and how it ended says more.
    reader.send(reading, () => undefined);
  }).finally(() => reader.kill('SIGKILL'));
}
