import { codeOf } from '@debrief/event-store';
import { Failure } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { badFile, say } from '../locales/say';

/** A file that can be read more than once. */
export interface FileSource {
  open(): AsyncIterable<Uint8Array>;
  /** The most that it may hold once unzipped. */
  readonly mostBytes?: number;
}

/** The text of a file, piece by piece, whether or not it is gzipped, and in whichever Unicode an editor saved it. */
export async function* textOf(source: FileSource): AsyncGenerator<string> {
  const { mostBytes = Infinity } = source;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytes = 0;
  for await (const chunk of unzipped(source.open())) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new Failure('LIMIT_EXCEEDED', say('backup.too-large', { mib: mostBytes / 2 ** 20 }));
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}

async function* unzipped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  try {
    const first = await iterator.next();
    if (first.done) return;
    const head = first.value;
    const whole = async function* (): AsyncGenerator<Uint8Array> {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    };
    const zipped = head[0] === 0x1f && head[1] === 0x8b;
    yield* zipped ? platform.gunzip(whole()) : whole();
  } catch (error) {
    const code = codeOf(error);
    throw code.startsWith('Z_') ? badFile(code === 'Z_BUF_ERROR' ? 'backup.cut' : 'backup.bad-zip') : error;
  } finally {
    await iterator.return?.();
  }
}
