import type { Subject } from '@debrief/certificates';
import type { Message } from '@debrief/game';
import { Access, PublicLinks, type Caller, type PublicLink } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { FeatFinder } from './feat-finder';

export interface ListedLink extends PublicLink {
  /** Null while the link shows nothing, because its feat was undone or its game discarded. */
  readonly shown: { readonly subject: Subject; readonly title: Message | undefined } | null;
}

export class ListPublicLinks extends Query<ListedLink[]> {
  constructor(
    readonly caller: Caller,
    readonly squadId: string,
  ) {
    super();
  }
}

@QueryHandler(ListPublicLinks)
export class ListPublicLinksHandler implements IQueryHandler<ListPublicLinks> {
  constructor(
    private readonly access: Access,
    private readonly links: PublicLinks,
    private readonly feats: FeatFinder,
  ) {}

  async execute({ caller, squadId }: ListPublicLinks): Promise<ListedLink[]> {
    this.access.require(caller, squadId, 'viewer');
    return this.links.of(squadId).map((link) => {
      const found = this.feats.ofLink(squadId, link);
      return { ...link, shown: found ? { subject: found.claim.subject, title: this.feats.titleOf(found) } : null };
    });
  }
}
