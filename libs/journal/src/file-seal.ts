import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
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
    await writeFile(this.path, await this.digest()).catch(() => this.takeOff());
  }

  isOn(): boolean {
    return existsSync(this.path);
  }

  takeOff(): void {
    rmSync(this.path, { force: true });
  }

  /** Whether the file has changed under it. */
  async isBroken(): Promise<boolean> {
    const sealed = await readFile(this.path, 'utf8').catch(() => null);
    return sealed !== null && existsSync(this.file) && sealed !== (await this.digest());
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
