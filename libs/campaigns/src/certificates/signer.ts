import { fingerprintOf, newSigningKey, type SigningKey } from '@debrief/certificates';
import { Journal, Projector, ReadModel, streamKind, type Projection, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Statement } from 'better-sqlite3';

interface SignerMade {
  readonly type: 'SignerMade';
  readonly publicKey: string;
}

const signerStream = streamKind<SignerMade>('signer');

/**
 * The key that signs this server's certificates. It lives in the log, so that instances share it and a backup holds
 * it. A restore can bring another, and then the oldest signs.
 */
@Injectable()
export class Signer implements Projection {
  private readonly insert: Statement<[string, string, string]>;
  private readonly select: Statement<[], SigningKey>;

  constructor(
    readModel: ReadModel,
    projector: Projector,
    private readonly journal: Journal,
  ) {
    readModel.define('CREATE TABLE IF NOT EXISTS signers (at TEXT, publicKey TEXT, privateKey TEXT)');
    this.insert = readModel.prepare('INSERT INTO signers VALUES (?, ?, ?)');
    this.select = readModel.prepare('SELECT publicKey, privateKey FROM signers ORDER BY at, publicKey LIMIT 1');
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!signerStream.holds(recorded)) return;
    const secret: Partial<SigningKey> | undefined = recorded.secret?.value;
    if (secret?.privateKey) this.insert.run(recorded.at, recorded.body.publicKey, secret.privateKey);
  }

  /** The first certificate makes it. */
  async key(): Promise<SigningKey> {
    const kept = this.select.get();
    if (kept) return kept;
    const key = newSigningKey();
    await this.journal.commit({
      kind: signerStream,
      id: fingerprintOf(key.publicKey),
      by: null,
      commandId: null,
      request: null,
      decide: (): SignerMade => ({ type: 'SignerMade', publicKey: key.publicKey }),
      conceal: (body) => ({ body, secret: { privateKey: key.privateKey } }),
    });
    return this.select.get() ?? key;
  }
}
