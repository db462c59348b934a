import {
  auditsOf,
  verdictChangesOnSpan,
  momentIndexOf,
  foldMoment,
  Games,
  pairSpans,
  tags,
  spansToReaudit,
  type Audit,
  type Game,
  type GameEvent,
  type FoldedState,
} from '@debrief/game';
import { ChangeNotifier, Projector, type Projection, type Recorded } from '@debrief/journal';
import { CompletionsProjection, squadTopic, VerdictLog, type Occasion } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { campaignStream, outcomeOf, type Campaign, type CampaignEvent, type WholeCopy } from '../campaign';
import { StatisticsRows } from '../history/statistics-rows';
import { instantOf } from '../play-log/imported';
import { whole, type Secrets } from '../secrets';
import { CampaignRows } from './campaign-rows';
import { DraftRows } from './draft-rows';
import { LineRows } from './line-rows';
import { MomentRows } from './moment-rows';
import { StateLoader } from './state-loader';

export function campaignTopic(id: string): string {
  return `campaign/${id}`;
}

@Injectable()
export class CampaignsProjection implements Projection {
  constructor(
    projector: Projector,
    private readonly games: Games,
    private readonly changes: ChangeNotifier,
    private readonly campaigns: CampaignRows,
    private readonly drafts: DraftRows,
    private readonly moments: MomentRows,
    private readonly lines: LineRows,
    private readonly states: StateLoader,
    private readonly statistics: StatisticsRows,
    private readonly completions: CompletionsProjection,
    private readonly verdicts: VerdictLog,
  ) {
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!campaignStream.holds(recorded)) return;
    const id = campaignStream.idOf(recorded);
    const { body: event, by, hash, version } = recorded;
    const imported = ('imported' in event ? event.imported : null) ?? null;
    const at = (imported && instantOf(imported)) ?? recorded.at;
    const secrets: Secrets | undefined = recorded.secret?.value;
    const own = momentsOf(event, at, by ?? '', secrets);
    if (event.type === 'BranchDrafted') {
      this.draft(id, version, own);
      return;
    }
    if ('squad' in event) {
      const { squad, game, name, paper } = event;
      const fork =
        'source' in event ? { source: event.source, floor: own.at(-1)?.depth ?? 0 } : { source: null, floor: 0 };
      this.campaigns.add({ id, squad, game, name, paper, startedAt: at, imported, ...fork }, secrets?.seed ?? '');
    }
    if (event.type === 'CampaignMoved') this.campaigns.sow(id, secrets?.seed ?? '');

    const before = this.campaigns.get(id);
    const former = this.states.at(before, before.moments ? before.head : null);
    const drafts = 'drafts' in event ? event.drafts : 0;
    if (drafts) this.drafts.complete(id, hash);
    else if (before.drafts || ('source' in event && this.drafts.pending(id)))
      this.discardDrafts(id, before.moments + 1);
    const revealed = own.reduce((newest, moment) => Math.max(newest, this.add(before, moment, hash)), before.revealed);
    const last = own.at(-1);
    const first = before.moments + 1;
    if (last) this.lines.reroute(id, [{ depth: last.depth - (last.number - first), first, last: last.number }]);
    const undone = event.type === 'HeadMoved' ? this.lines.follow(before, event) : last ? 0 : before.undone;
    const { archived, head } = outcomeOf(event, version);
    const moments = last?.number ?? before.moments;
    const campaign = { ...before, archived, head, version, moments, drafts: 0, undone, revealed };
    this.campaigns.save(campaign, (last ?? this.moments.header(id, campaign.head)).depth);

    const cause = event.type === 'HeadMoved' ? event.how : event.type === 'CampaignAmended' ? 'amendment' : 'play';
    const moment = cause === 'undo' ? before.head : campaign.head;
    if (!campaign.source) this.judgeAgain(campaign, former, { cause, at: last?.at ?? at, by, moment });
    this.changes.announce(campaignTopic(id));
    this.changes.announce(squadTopic(campaign.squad));
  }

  private draft(id: string, version: number, moments: readonly WholeCopy[]): void {
    const [first, last] = [moments[0], moments.at(-1)];
    if (!first || !last) return;
    const [campaign, pending] = [this.campaigns.find(id), this.drafts.pending(id)];
    if (pending && first.number <= pending.last) this.discardDrafts(id, first.number);
    // A fork has drafts before it is a campaign. The first of them begins with a set-up, which tells its game.
    const events: readonly GameEvent[] = first.events;
    const setsUp = ({ spanOpeningEvents }: Game): boolean =>
      events.some(({ type }) => spanOpeningEvents.includes(type));
    const game = campaign?.game ?? pending?.game ?? this.games.all.find(setsUp)?.id ?? '';
    for (const moment of moments) this.add({ id, game, source: campaign?.source }, moment, null);
    this.drafts.add(id, { version, game, last: last.number });
    this.campaigns.countDraft(id);
  }

  private discardDrafts(id: string, number: number): void {
    this.drafts.discard(id, number);
    this.states.forget(id);
  }

  /** Returns the newest moment that its line knows to have revealed something. */
  private add(
    campaign: Pick<Campaign, 'id' | 'game'> & Partial<Pick<Campaign, 'source'>>,
    moment: WholeCopy,
    hash: string | null,
  ): number {
    const game = this.games.get(campaign.game);
    const before = this.states.at({ id: campaign.id, game: campaign.game, moments: moment.number }, moment.parent);
    const folded = foldMoment(game, before, moment);
    const momentIndex = momentIndexOf(game, before, moment.events, folded);
    const amended = moment.amendment ?? moment.edit;
    const filing = amended
      ? { ...momentIndex, tags: [...momentIndex.tags, tags.event('amendment', null)] }
      : momentIndex;

    this.moments.add(campaign.id, moment, hash, filing);
    this.states.add(campaign.id, moment, folded);
    if (campaign.source === null) this.statistics.add(campaign.id, moment, momentIndex);
    return folded.challengeState.revealed;
  }

  /** Challenges follow the head, however it moved. Only the spans that differ between the two heads are judged. */
  private judgeAgain(campaign: Campaign, former: FoldedState, occasion: Occasion): void {
    const game = this.games.get(campaign.game);
    const folded = this.states.at(campaign, campaign.head);
    const reachedAt = ({ evidence }: Audit): string =>
      this.moments.header(campaign.id, evidence.at(-1) ?? campaign.head).at;
    const spans = spansToReaudit(former.challengeState, folded.challengeState);
    const [gone, come] = [new Map<number | null, Audit[]>(), new Map<number | null, Audit[]>()];
    for (const span of spans) {
      const audits = auditsOf(game, folded, span);
      come.set(span, audits);
      gone.set(span, this.completions.settle(campaign, span, audits, reachedAt));
    }
    for (const [was, now] of pairSpans(game, former, folded, spans))
      this.verdicts.add(
        campaign,
        verdictChangesOnSpan(game, folded, now, gone.get(was) ?? [], come.get(now) ?? []),
        occasion,
      );
  }
}

/** The moments that one entry holds. */
function momentsOf(body: CampaignEvent, at: string, by: string, secrets: Secrets | undefined): WholeCopy[] {
  if ('moments' in body) return body.moments.map((moment, index) => whole(moment, moment, secrets?.moments?.[index]));
  return 'events' in body ? [whole(body, { at, by }, secrets)] : [];
}
