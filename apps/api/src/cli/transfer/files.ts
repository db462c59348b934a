import { open, type FileHandle } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { FileSource } from '@debrief/backups';
import { codeOf, textAt } from '@debrief/event-store';
import { OperatorError } from '@debrief/journal';

const CHUNK_BYTES = 1 << 16;

const causes: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'this user is not allowed to',
  EPERM: 'this user is not allowed to',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Puts a failure of the file system into one line, and leaves any other as it is. */
export function fileFailure(verb: 'read' | 'write', file: string, error: unknown): unknown {
  if (!textAt(error, 'syscall')) return error;
  return new OperatorError(`Cannot ${verb} ${resolve(file)}: ${causes[codeOf(error)] ?? codeOf(error)}.`);
}

export interface OpenFile extends FileSource {
  /** How far the latest reading has come, from 0 to 1. */
  readonly shareRead: () => number;
}

/** Every reading is of the same file, even if another takes its name meanwhile. */
export async function withFile(file: string, work: (source: OpenFile) => Promise<void>): Promise<void> {
  const handle = await open(file).catch((error: unknown) => {
    throw fileFailure('read', file, error);
  });
  try {
    const found = await handle.stat();
    if (!found.isFile()) {
      const cause = found.isDirectory() ? causes.EISDIR : 'it is read twice, so save it as a file first';
      throw new OperatorError(`Cannot read ${resolve(file)}: ${cause}.`);
    }
    let read = 0;
    await work({ open: () => chunksOf(handle, (bytes) => (read = bytes)), shareRead: () => read / found.size });
  } finally {
    await handle.close();
  }
}

async function* chunksOf(handle: FileHandle, progress: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    if (!bytesRead) return;
    position += bytesRead;
    progress(position);
    yield buffer.subarray(0, bytesRead);
  }
}
