import { fork } from 'node:child_process';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { KnownPlays } from '@debrief/campaigns';
import { FILE_LIMITS, games } from '@debrief/engine';
import { Failure } from '@debrief/journal';
import { say } from '@debrief/play-logs';
import { Boxes } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { Semaphore } from 'async-mutex';
import type { PreviewMessage, PreviewRequest } from './preview-process';

const PLAYS_A_TURN = 250;
const readers = new Semaphore(FILE_LIMITS.previewsAtOnce);

/** What a play log would bring to a squad, as JSON. Nothing is read for a client that has `left`. */
export function previewOf(
  app: INestApplicationContext,
  squad: string,
  file: Omit<PreviewRequest, 'boxes'>,
  left: AbortSignal,
): Promise<Buffer> {
  const boxes = new Map(games.all.map((game) => [game.id, app.get(Boxes).of(squad, game).box]));
  const known = app.get(KnownPlays);
  return readers.runExclusive(() => previewInChildProcess({ ...file, boxes }, (keys) => known.has(squad, keys), left));
}

async function previewInChildProcess(
  reading: PreviewRequest,
  isKnown: (keys: readonly string[]) => boolean,
  left: AbortSignal,
): Promise<Buffer> {
  if (left.aborted) return Buffer.alloc(0);
  const reader = fork(join(__dirname, 'preview-process.js'), {
    execArgv: [`--max-old-space-size=${FILE_LIMITS.previewHeapMb}`],
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    timeout: FILE_LIMITS.previewSeconds * 1000,
    killSignal: 'SIGKILL',
  });
  left.addEventListener('abort', () => reader.kill('SIGKILL'));
  // Sending fails only when the reader has ended, and how it ended says more.
  const send = (message: object): void => void reader.send(message, () => undefined);

  async function answer(plays: readonly (readonly string[])[]): Promise<void> {
    const known: boolean[] = [];
    for (const keys of plays) if (known.push(isKnown(keys)) % PLAYS_A_TURN === 0) await nextTurn();
    send(known);
  }

  return new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = [];
    reader.stdout?.on('data', (chunk: Buffer) => chunks.push(chunk));
    reader.on('message', (news: PreviewMessage) => {
      if ('keys' in news) answer(news.keys).catch(reject);
      else reject(new Failure(news.code, news.reason));
    });
    reader.on('error', reject);
    reader.on('close', (code) => {
      if (code === 0) resolve(Buffer.concat(chunks));
      // Node exits with 1 for an error that nothing caught, and otherwise for want of memory or at our timeout.
      else if (code === 1) reject(new Error('The process that reads a play log failed.'));
      else reject(new Failure('LIMIT_EXCEEDED', say('log.too-heavy')));
    });
    send(reading);
  }).finally(() => reader.kill('SIGKILL'));
}
