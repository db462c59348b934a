import { parseStoredJson, Projector, ReadModel, type Projection, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import { HomesProjection } from '../home/homes.projection';
import { hashSecret } from '../ids-and-tokens';
import { squadStream } from '../squad';
import type { PublicLink } from './public-link';

/** The public links that have not been revoked. */
@Injectable()
export class PublicLinks implements Projection {
  private readonly replace = this.readModel.prepare<string[]>('REPLACE INTO public_links VALUES (?, ?, ?, ?)');
  private readonly delete = this.readModel.prepare<string[]>('DELETE FROM public_links WHERE squad = ? AND id = ?');
  private readonly select = this.readModel.prepare<[string], { link: string }>(
    'SELECT link FROM public_links WHERE squad = ? ORDER BY at DESC, id',
  );

  constructor(
    private readonly readModel: ReadModel,
    private readonly projector: Projector,
    private readonly homes: HomesProjection,
  ) {
    readModel.define('CREATE TABLE public_links (squad TEXT, id TEXT, at TEXT, link TEXT, PRIMARY KEY (squad, id))');
    projector.register(this);
  }

  apply(recorded: Recorded, squad: string): void {
    if (!squadStream.holds(recorded)) return;
    const { body, at } = recorded;
    if (body.type === 'PublicLinkMade') this.replace.run(squad, body.link.id, at, JSON.stringify(body.link));
    if (body.type === 'PublicLinkRevoked') this.delete.run(squad, body.link);
  }

  /** The newest first. */
  of(squad: string): PublicLink[] {
    return this.select.all(squad).map(({ link }) => parseStoredJson<PublicLink>(link));
  }

  /** Its squad is then up to date. A link does not open in a home that its squad has left, where nobody can revoke it. */
  async lookUp(code: string): Promise<{ readonly squad: string; readonly link: PublicLink } | undefined> {
    await this.projector.catchUp();
    const squad = this.projector.directory.squadOf('secret', hashSecret(code));
    if (squad === undefined) return undefined;
    await this.projector.open(squad);
    const link = this.of(squad).find((each) => each.code === code);
    return link && this.homes.of(squad).movedTo === null ? { squad, link } : undefined;
  }
}
