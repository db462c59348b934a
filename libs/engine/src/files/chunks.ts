import { platform } from '@debrief/platform';

/** A turn for each piece, so that other squads play on while a file is checked. */
export async function* chunksOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += 1 << 16) {
    await platform.yieldToEventLoop();
    yield bytes.subarray(at, at + (1 << 16));
  }
}
