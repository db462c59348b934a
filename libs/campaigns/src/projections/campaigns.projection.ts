import {
  attemptsOf,
  auditedSpans,
  auditsOf,
  foldMoment,
  Games,
  momentIndexOf,
  momentTags,
  pairSpans,
  spansToReaudit,
  spansToRescore,
  verdictChangesOnSpan,
  type Audit,
  type FoldedState,
  type Game,
  type GameEvent,
} from '@debrief/game';
import { ChangeNotifier, Projector, type Projection, type Recorded } from '@debrief/journal';
import { AttemptRows, CompletionsProjection, squadTopic, VerdictLog, type HeadChange } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import {
  campaignStream,
  countsForSquad,
  fieldsAfter,
  fieldsSetBy,
  type Campaign,
  type CampaignEvent,
  type MomentWithSecrets,
} from '../campaign';
import { withSecrets, type RecordSecrets } from '../campaign-record';
import { detailsOfImport } from '../import-details';
import { instantOf, playedAt, type PlayDetails } from '../play-details';
import { BreakdownRows } from './breakdown-rows';
import { CampaignRows } from './campaign-rows';
import { DraftRows } from './draft-rows';
import { LineChangeRows } from './line-change-rows';
import { LineRows } from './line-rows';
import { MomentRows } from './moment-rows';
import { PlayCounter } from './play-counter';
import { IMPORTED_PLAY, PlayDetailsRows } from './play-details-rows';
import { StateLoader } from './state-loader';
import { StatisticsRows } from './statistics-rows';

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
    private readonly lineChanges: LineChangeRows,
    private readonly states: StateLoader,
    private readonly statistics: StatisticsRows,
    private readonly counter: PlayCounter,
    private readonly breakdowns: BreakdownRows,
    private readonly details: PlayDetailsRows,
    private readonly completions: CompletionsProjection,
    private readonly verdicts: VerdictLog,
    private readonly attempts: AttemptRows,
  ) {
    projector.register(this);
  }

  apply(recorded: Recorded): void {
    if (!campaignStream.holds(recorded)) return;
    const id = campaignStream.idOf(recorded);
    const { body: event, by, hash, version } = recorded;
    const imported = ('imported' in event ? event.imported : null) ?? null;
    const at = imported?.date ? instantOf(imported.date) : recorded.at;
    const secrets: RecordSecrets | undefined = recorded.secret?.value;
    const own = momentsOf(event, at, by ?? '', secrets);
    if (event.type === 'BranchDrafted') {
      this.draft(id, version, own);
      return;
    }
    if ('squad' in event) {
      const { squad, game, name, paper } = event;
      const fork =
        'source' in event
          ? { source: event.source, forkDepth: own.at(-1)?.depth ?? 0 }
          : { source: null, forkDepth: 0 };
      this.campaigns.add({ id, squad, game, name, paper, startedAt: at, imported, ...fork }, secrets?.seed ?? '');
    }
    if (event.type === 'CampaignMoved') this.campaigns.setSeed(id, secrets?.seed ?? '');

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
    const { archived, head } = fieldsAfter(event, version);
    const moments = last?.number ?? before.moments;
    const campaign = { ...before, archived, head, version, moments, drafts: 0, undone, revealed };
    Object.assign(campaign, fieldsSetBy(event));
    if (!campaign.discarded) campaign.wasArchived = archived;
    this.campaigns.save(campaign, {
      depth: (last ?? this.moments.header(id, head)).depth,
      finished: this.games.get(campaign.game).isOver(this.states.at(campaign, head).state),
    });
    this.lineChanges.add(before, campaign, recorded);

    // A name that is forgotten later must count as later, even early on the play's own day.
    const namedAt = at < recorded.at ? at : recorded.at;
    if (imported) this.details.save(campaign, IMPORTED_PLAY, detailsOfImport(imported), namedAt);
    if (event.type === 'PlayDescribed') this.describe(campaign, event.play, event.details, at);
    if (event.type === 'CampaignAmended')
      this.details.followAmendment(campaign, former, this.states.at(campaign, head), last?.amendment?.changes ?? []);

    const cause = event.type === 'HeadMoved' ? event.how : event.type === 'CampaignAmended' ? 'amendment' : 'play';
    const moment = cause === 'undo' ? before.head : campaign.head;
    if (countsForSquad(campaign) !== countsForSquad(before)) this.recount(campaign);
    else if (countsForSquad(campaign)) this.reaudit(campaign, former, { cause, at: last?.at ?? at, by, moment });
    this.changes.announce(campaignTopic(id));
    this.changes.announce(squadTopic(campaign.squad));
  }

  private draft(id: string, version: number, moments: readonly MomentWithSecrets[]): void {
    const [first, last] = [moments[0], moments.at(-1)];
    if (!first || !last) return;
    const [campaign, pending] = [this.campaigns.find(id), this.drafts.pending(id)];
    if (pending && first.number <= pending.last) this.discardDrafts(id, first.number);
    // A fork has drafts before it is a campaign. The first of them begins with a set-up, which tells its game.
    const events: readonly GameEvent[] = first.events;
    const isSetUpOf = ({ spanOpeningEvents }: Game): boolean =>
      events.some(({ type }) => spanOpeningEvents.includes(type));
    const game = campaign?.game ?? pending?.game ?? this.games.all.find(isSetUpOf)?.id ?? '';
    for (const moment of moments) this.add({ id, game, source: campaign?.source }, moment, null);
    this.drafts.add(id, { version, game, last: last.number });
    this.campaigns.countDraft(id);
  }

  private discardDrafts(id: string, number: number): void {
    this.drafts.discard(id, number);
    this.states.forget(id);
  }

  /** Projects one moment. Returns `ChallengeState.revealed` after it. */
  private add(
    campaign: Pick<Campaign, 'id' | 'game'> & Partial<Pick<Campaign, 'source'>>,
    moment: MomentWithSecrets,
    hash: string | null,
  ): number {
    const game = this.games.get(campaign.game);
    const before = this.states.at({ id: campaign.id, game: campaign.game, moments: moment.number }, moment.parent);
    const folded = foldMoment(game, before, moment);
    const momentIndex = momentIndexOf(game, before, moment.events, folded);
    const amended = moment.amendment ?? moment.edit;
    const searchFields = amended
      ? { ...momentIndex, tags: [...momentIndex.tags, momentTags.event('amendment', null)] }
      : momentIndex;

    this.moments.add(campaign.id, moment, hash, searchFields);
    this.states.add(campaign.id, moment, folded);
    if (campaign.source === null) {
      this.statistics.add(campaign.id, moment, momentIndex);
      this.counter.add(campaign.id, game, moment, before);
    }
    return folded.challengeState.revealed;
  }

  /** Challenges follow the head, however it moved. Only the spans that differ between the two heads are judged. */
  private reaudit(campaign: Campaign, former: FoldedState, headChange: HeadChange): void {
    const game = this.games.get(campaign.game);
    const folded = this.states.at(campaign, campaign.head);
    this.breakdowns.follow(campaign, former);
    const spans = spansToReaudit(former.challengeState, folded.challengeState);
    this.saveAttempts(campaign, folded, [...spans, ...spansToRescore(game, former, folded)]);
    const [removed, added] = [new Map<number | null, Audit[]>(), new Map<number | null, Audit[]>()];
    for (const span of spans) {
      const audits = auditsOf(game, folded, span);
      added.set(span, audits);
      removed.set(span, this.saveAudits(campaign, folded, span, audits));
    }
    for (const [was, now] of pairSpans(game, former, folded, spans)) {
      const changes = verdictChangesOnSpan(game, folded, now, removed.get(was) ?? [], added.get(now) ?? []);
      if (!changes.length) continue;
      const [state, span] = now === null ? [former, was ?? 0] : [folded, now];
      const { date } = this.details.of(campaign, state, span);
      const play = { play: this.details.playOf(campaign, state, span), playedAt: date && instantOf(date) };
      this.verdicts.add(campaign, changes, headChange, play);
    }
  }

  /** After it was discarded or reinstated. */
  private recount(campaign: Campaign): void {
    const [game, folded] = [this.games.get(campaign.game), this.states.at(campaign, campaign.head)];
    for (const span of auditedSpans(folded))
      this.saveAudits(campaign, folded, span, campaign.discarded ? [] : auditsOf(game, folded, span));
    this.saveAttempts(campaign, folded, begunSpans(folded));
    this.breakdowns.recount(campaign, begunSpans(folded));
    this.verdicts.setDiscarded(campaign, campaign.discarded);
  }

  private saveAttempts(campaign: Campaign, folded: FoldedState, spans: readonly number[]): void {
    const timeOf = (moment: number): string => this.moments.header(campaign.id, moment).at;
    for (const span of new Set(spans)) {
      const attempts = campaign.discarded ? [] : attemptsOf(this.games.get(campaign.game), folded, span);
      this.attempts.replace(campaign, span, attempts, timeOf);
    }
  }

  /** Returns the audits that these replace. */
  private saveAudits(campaign: Campaign, folded: FoldedState, span: number, audits: readonly Audit[]): Audit[] {
    const date = audits.length ? this.details.of(campaign, folded, span).date : null;
    const reachedAt = ({ evidence }: Audit): string =>
      playedAt(this.moments.header(campaign.id, evidence.at(-1) ?? campaign.head).at, date);
    return this.completions.replaceAudits(campaign, span, audits, reachedAt);
  }

  /** What the play earned moves to its date. */
  private describe(campaign: Campaign, play: number, details: PlayDetails, at: string): void {
    this.details.save(campaign, play, details, at);
    if (campaign.source) return;
    const [game, folded] = [this.games.get(campaign.game), this.states.at(campaign, campaign.head)];
    const isOwn = (span: number): boolean =>
      !campaign.discarded && this.details.playOf(campaign, folded, span) === play;
    for (const span of auditedSpans(folded).filter(isOwn))
      this.saveAudits(campaign, folded, span, auditsOf(game, folded, span));
    this.breakdowns.recount(campaign, begunSpans(folded).filter(isOwn));
    this.verdicts.redate(campaign, { play, playedAt: details.date && instantOf(details.date) });
  }
}

function begunSpans({ challengeState }: FoldedState): number[] {
  return Object.keys(challengeState.openedAt).map(Number);
}

/** The moments that one record holds. */
function momentsOf(
  body: CampaignEvent,
  at: string,
  by: string,
  secrets: RecordSecrets | undefined,
): MomentWithSecrets[] {
  if ('moments' in body)
    return body.moments.map((moment, index) => withSecrets(moment, moment, secrets?.moments?.[index]));
  return 'events' in body ? [withSecrets(body, { at, by }, secrets)] : [];
}
