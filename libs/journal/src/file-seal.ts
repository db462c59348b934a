import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';

/** The digest of a file at rest. SQLite's own check finds a broken page, but not a changed value. */
export class FileSeal {
  private readonly path: string;

  constructor(private readonly file: string) {
    this.path = `${file}-sha256`;
  }

  /** Without a seal, the next start only goes by SQLite's check, so a full disk is no failure here. */
  async put(): Promise<void> {
    await writeFile(this.path, await this.digest()).catch(() => rm(this.path, { force: true }));
  }

  /** Takes the seal off, and tells whether the file has changed under it. */
  async wasBroken(): Promise<boolean> {
    const sealed = await readFile(this.path, 'utf8').catch(() => null);
    await rm(this.path, { force: true });
    return sealed !== null && existsSync(this.file) && sealed !== (await this.digest());
  }

  private async digest(): Promise<string> {
    const hash = createHash('sha256');
    const chunks: AsyncIterable<Buffer> = createReadStream(this.file, { highWaterMark: 1 << 20 });
    try {
      for await (const chunk of chunks) hash.update(chunk);
    } catch {
      return 'unreadable';
    }
    return hash.digest('hex');
  }
}
