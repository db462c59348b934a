import { createHash } from 'node:crypto';
import { existsSync, rmSync, statSync } from 'node:fs';
import { open, readFile, writeFile, type FileHandle } from 'node:fs/promises';

const CHUNK_BYTES = 2 ** 20;
/** SQLite stores nothing here, and on Windows its locks keep others from reading these bytes. */
const LOCKS = { start: 2 ** 30, bytes: 512 };

/** The digest of a file at rest. SQLite's own check finds a broken page, but not a changed value. */
export class FileSeal {
  private readonly path: string;

  constructor(private readonly file: string) {
    this.path = `${file}-sha256`;
  }

  /** Without a seal, the next start only goes by SQLite's check, so a full disk is no failure here. */
  async put(): Promise<void> {
    await writeFile(this.path, `${await this.digest()}\n${this.stamp()}`).catch(() => this.takeOff());
  }

  /** Whether no program has written to the file, or put another in its place. Only `isBroken` finds a disk's own faults. */
  async isUntouched(): Promise<boolean> {
    return (await this.read()).stamp === this.stamp() && !existsSync(`${this.file}-wal`);
  }

  takeOff(): void {
    rmSync(this.path, { force: true });
  }

  /** Whether the file has changed under it. */
  async isBroken(): Promise<boolean> {
    const { digest } = await this.read();
    return digest !== undefined && existsSync(this.file) && digest !== (await this.digest());
  }

  /** No program can set a file's ctime. */
  stamp(): string {
    const stats = statSync(this.file, { bigint: true, throwIfNoEntry: false });
    return [stats?.ino, stats?.size, stats?.mtimeNs, stats?.ctimeNs].join(' ');
  }

  private async read(): Promise<{ digest?: string; stamp?: string }> {
    const [digest, stamp] = (await readFile(this.path, 'utf8').catch(() => null))?.split('\n') ?? [];
    return { digest, stamp };
  }

  private async digest(): Promise<string> {
    const hash = createHash('sha256');
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let handle: FileHandle | undefined;
    try {
      handle = await open(this.file);
      for (let start = 0; ; start += CHUNK_BYTES) {
        const skipped = start === LOCKS.start ? LOCKS.bytes : 0;
        const { bytesRead } = await handle.read(buffer, 0, CHUNK_BYTES - skipped, start + skipped);
        if (!bytesRead) return hash.digest('hex');
        hash.update(buffer.subarray(0, bytesRead));
      }
    } catch {
      return 'unreadable';
    } finally {
      await handle?.close();
    }
  }
}
