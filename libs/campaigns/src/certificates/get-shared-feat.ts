import { judgeGrounds, type Credits, type Judgement } from '@debrief/certificates';
import type { Language } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { memberOf, PublicLinks, SquadsProjection, withoutForgottenNames, type PublicLink } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import { say } from '../locales/say';
import { PlayDetailsRows } from '../projections/play-details-rows';
import { runInSlices } from '../run-in-slices';
import { FeatFinder, type FoundFeat } from './feat-finder';

export interface SharedFeat {
  readonly judgement: Judgement;
  readonly credits: Credits;
  readonly language: Language;
}

/** What a public link shows now. It takes no token. */
export class GetSharedFeat extends Query<SharedFeat> {
  constructor(readonly code: string) {
    super();
  }
}

/** The size of the cache of replays, counted in moments. */
const MOMENTS_KEPT = 20_000;
const KEPT_MS = 10 * 60_000;

@QueryHandler(GetSharedFeat)
export class GetSharedFeatHandler implements IQueryHandler<GetSharedFeat> {
  /** A forum sends many readers at once, and they share one replay. Names are not in it, so they are always today's. */
  private readonly judgements = new LRUCache<string, Promise<Judgement>>({
    maxSize: MOMENTS_KEPT,
    ttl: KEPT_MS,
  });

  constructor(
    private readonly links: PublicLinks,
    private readonly squads: SquadsProjection,
    private readonly details: PlayDetailsRows,
    private readonly feats: FeatFinder,
  ) {}

  async execute({ code }: GetSharedFeat): Promise<SharedFeat> {
    const opened = await this.links.lookUp(code);
    const found = opened && this.feats.ofLink(opened.squad, opened.link);
    // One answer for every cause, so that a link tells nothing of what became of its feat.
    if (!opened || !found) throw new Failure('NOT_FOUND', say('public-link.closed'));
    const judgement = await this.judge(found);
    return { judgement, credits: this.creditsOf(found, judgement, opened.link), language: opened.link.language };
  }

  private judge(found: FoundFeat): Promise<Judgement> {
    const { squadId, game, campaigns, claim } = found;
    const key = JSON.stringify([squadId, claim, campaigns.map(({ id, head }) => [id, head])]);
    const kept = this.judgements.get(key);
    if (kept) return kept;
    const judging = this.feats.groundsOf(found).then((grounds) => runInSlices(judgeGrounds(game, grounds)));
    const moments = campaigns.reduce((sum, { head }) => sum + head, 0);
    this.judgements.set(key, judging, { size: Math.min(moments, MOMENTS_KEPT) });
    judging.catch(() => this.judgements.delete(key));
    return judging;
  }

  private creditsOf({ squadId, campaigns }: FoundFeat, { lines }: Judgement, link: PublicLink): Credits {
    const squad = this.squads.get(squadId);
    const name = link.showsSquad ? squad.name : null;
    if (!link.showsPeople) return { squad: name, people: [], nameOf: () => null, noteOf: () => null };
    const played = lines.flatMap(({ campaign: id, folded, spans }) => {
      const campaign = campaigns.find((each) => each.id === id);
      return campaign ? spans.flatMap((span) => this.details.of(campaign, folded, span).people) : [];
    });
    return {
      squad: name,
      people: [...new Set(played.map((person) => person.name))],
      nameOf: (member) => memberOf(squad, member)?.name ?? null,
      noteOf: (note, writtenAt) => withoutForgottenNames(squad, note, writtenAt),
    };
  }
}
