import { fingerprintOf, newSigningKey } from '@debrief/certificates';
import { Journal, Projector, ReadModel, SERVER, streamKind, type Projection, type Recorded } from '@debrief/journal';
import type { SigningKey } from '@debrief/platform';
import { Injectable } from '@nestjs/common';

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
export class SigningKeys implements Projection {
  private readonly insert = this.readModel.prepare<string[]>('INSERT INTO signers VALUES (?, ?, ?, ?)');
  private readonly select = this.readModel.prepare<[], SigningKey>(
    'SELECT publicKey, privateKey FROM signers ORDER BY at, publicKey LIMIT 1',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly projector: Projector,
    private readonly journal: Journal,
  ) {
    readModel.define(
      'CREATE TABLE signers (squad TEXT, at TEXT, publicKey TEXT, privateKey TEXT, PRIMARY KEY (squad, at, publicKey))',
    );
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!signerStream.holds(recorded)) return;
    const secret: Partial<SigningKey> | undefined = recorded.secret?.value;
    if (secret?.privateKey) this.insert.run(SERVER, recorded.at, recorded.body.publicKey, secret.privateKey);
  }

  /** The first certificate makes it. */
  async key(): Promise<SigningKey> {
    await this.projector.open(SERVER);
    const kept = this.select.get();
    if (kept) return kept;
    const key = newSigningKey();
    await this.journal.commit({
      kind: signerStream,
      id: fingerprintOf(key.publicKey),
      squad: SERVER,
      by: null,
      commandId: null,
      request: null,
      decide: (): SignerMade => ({ type: 'SignerMade', publicKey: key.publicKey }),
      conceal: (body) => ({ type: body.type, body, secret: { privateKey: key.privateKey } }),
    });
    return this.select.get() ?? key;
  }
}
