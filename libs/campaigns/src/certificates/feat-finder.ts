import { finishedSpans, type Grounds, type Subject } from '@debrief/certificates';
import {
  auditedSpans,
  auditsOf,
  earnedRanks,
  Games,
  replaceAudits,
  rewardsOf,
  verdictCounts,
  type Game,
  type Message,
} from '@debrief/game';
import { Failure } from '@debrief/journal';
import {
  CompletionsProjection,
  SquadContextLoader,
  SquadsProjection,
  type PublicLink,
  type SharedSubject,
} from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { countsForSquad, type Campaign } from '../campaign';
import { say } from '../locales/say';
import { CampaignRows } from '../projections/campaign-rows';
import { PlayDetailsRows } from '../projections/play-details-rows';
import { RecordedActionLoader, type LoadedAction } from '../projections/recorded-action-loader';
import { StateLoader } from '../projections/state-loader';
import { CampaignReader } from '../queries/campaign-reader';
import { runInSlices } from '../run-in-slices';

/** A feat as it stands at one instant. */
export interface FoundFeat {
  readonly squadId: string;
  readonly game: Game;
  readonly campaigns: readonly Campaign[];
  readonly claim: Omit<Grounds, 'lines' | 'boxAt' | 'issuedAt'>;
}

type Points = 'all' | 'until-earned';

type Basis = Pick<FoundFeat, 'game' | 'campaigns'> & Pick<Grounds, 'subject' | 'verdicts'>;

/** Finds what a challenge, a medal or a finished game rests on. It checks nobody's access. */
@Injectable()
export class FeatFinder {
  constructor(
    private readonly games: Games,
    private readonly squads: SquadsProjection,
    private readonly context: SquadContextLoader,
    private readonly completions: CompletionsProjection,
    private readonly campaigns: CampaignRows,
    private readonly reader: CampaignReader,
    private readonly states: StateLoader,
    private readonly details: PlayDetailsRows,
    private readonly recordedActions: RecordedActionLoader,
  ) {}

  /** Throws unless it is earned, or finished. For a medal, `points` says which of the squad's challenges are given. */
  find(squadId: string, asked: Subject, points: Points = 'all'): FoundFeat {
    const { game, campaigns, subject, verdicts } =
      asked.kind === 'game' ? this.finished(squadId, asked) : this.earned(squadId, asked, points);
    // What is lost of a damaged campaign may have undone a win.
    for (const { id } of campaigns) this.reader.requireUndamaged(squadId, id);
    const { name: squad, provenOnly } = this.squads.get(squadId);
    const context = this.context.of(squadId, game);
    const rewards = earnedRanks(game, context);
    return {
      squadId,
      game,
      campaigns,
      claim: { squad, provenOnly, rewards, subject, verdicts, edition: context.edition },
    };
  }

  /** A moment never changes, so the lines that end at the heads which were found can be read at leisure. */
  async groundsOf({ squadId, game, campaigns, claim }: FoundFeat): Promise<Grounds> {
    const lines = new Map<string, LoadedAction[]>();
    for (const campaign of campaigns)
      lines.set(campaign.id, await runInSlices(this.recordedActions.line(campaign, campaign.head)));
    const boxAt = this.recordedActions.boxes({ squad: squadId, game: game.id });
    return { ...claim, issuedAt: new Date().toISOString(), lines, boxAt };
  }

  /** What a link stores of a subject that was found. */
  toShared(subject: Subject): SharedSubject {
    if (subject.kind !== 'game') return subject;
    const campaign = this.campaigns.get(subject.campaign);
    const folded = this.states.at(campaign, campaign.head);
    const isSeries = !!this.games.get(campaign.game).history.series;
    const play = isSeries && subject.span ? this.details.playOf(campaign, folded, subject.span) : subject.span;
    return { kind: 'game', campaign: campaign.id, play };
  }

  /** What a link shows now, if anything. */
  ofLink(squadId: string, { subject }: PublicLink): FoundFeat | undefined {
    try {
      return this.find(squadId, this.fromShared(subject), 'until-earned');
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  /** For a list, so it replays nothing. */
  titleOf({ squadId, game, campaigns: [campaign], claim: { subject } }: FoundFeat): Message | undefined {
    if (subject.kind === 'challenge') return game.challenges.find(({ id }) => id === subject.challenge)?.title;
    if (subject.kind === 'medal')
      return rewardsOf(game, this.context.of(squadId, game)).find(({ rank }) => rank === subject.rank)?.name;
    const state = campaign && this.states.at(campaign, campaign.head).state;
    return state && (subject.span === null ? game.title(state) : game.span(state, subject.span)?.name);
  }

  /** The subject of a link, under today's numbers. Throws if its mission is no longer on the line that counts. */
  private fromShared(shared: SharedSubject): Subject {
    if (shared.kind !== 'game') return shared;
    const campaign = this.campaigns.get(shared.campaign);
    const folded = this.states.at(campaign, campaign.head);
    const span = this.games.get(campaign.game).history.series
      ? auditedSpans(folded).find((each) => this.details.playOf(campaign, folded, each) === shared.play)
      : shared.play;
    if (span === undefined) throw new Failure('CONFLICT', say('certificate.not-finished'));
    return { kind: 'game', campaign: campaign.id, span };
  }

  private finished(squadId: string, asked: Subject & { kind: 'game' }): Basis {
    const campaign = this.campaigns.get(asked.campaign);
    if (campaign.squad !== squadId || !countsForSquad(campaign))
      throw new Failure('CONFLICT', say('certificate.does-not-count'));
    const game = this.games.get(campaign.game);
    const folded = this.states.at(campaign, campaign.head);
    const subject = { ...asked, span: asked.span ?? game.history.series?.latest(folded.state) ?? null };
    const spans = finishedSpans(game, folded, subject.span);
    if (!spans.length) throw new Failure('CONFLICT', say('certificate.not-finished'));
    const { provenOnly } = this.squads.get(squadId);
    const verdicts = spans
      .flatMap((span) => auditsOf(game, folded, span))
      .filter(({ verdict }) => verdictCounts(verdict, provenOnly))
      .map(({ span, challenge, box, verdict }) => ({ campaign: campaign.id, span, challenge, box, verdict }));
    return { game, campaigns: [campaign], subject, verdicts };
  }

  private earned(squadId: string, subject: Exclude<Subject, { kind: 'game' }>, points: Points): Basis {
    const game = this.games.all.find(({ rewards, challenges }) =>
      subject.kind === 'medal' ? rewards : challenges.some(({ id }) => id === subject.challenge),
    );
    if (!game) throw new Failure('NOT_FOUND', say('certificate.unknown'));
    const { box: squadBox, provenOnly } = this.context.of(squadId, game);
    const all = this.completions
      .earnedChallenges(squadId, game.id, !!provenOnly)
      .map(({ campaignId: campaign, span, challenge, box, verdict }) => ({ campaign, span, challenge, box, verdict }));
    const needed =
      subject.kind === 'medal'
        ? untilMedal(game, squadBox, all, subject.rank)
        : all.filter(({ challenge, box }) => challenge === subject.challenge && box === (subject.box ?? box));
    if (!needed.length) throw new Failure('CONFLICT', say('certificate.not-earned'));
    const verdicts = subject.kind === 'medal' && points === 'all' ? all : needed;
    const campaigns = [...new Set(verdicts.map(({ campaign }) => campaign))].map((id) => this.campaigns.get(id));
    return { game, campaigns, subject, verdicts };
  }
}

/** The first of the squad's challenges that together earn a medal. Empty if they all do not. */
function untilMedal(game: Game, box: object, oldestFirst: Grounds['verdicts'], rank: number): Grounds['verdicts'] {
  for (let count = 0; count <= oldestFirst.length; count++) {
    const verdicts = oldestFirst.slice(0, count);
    const medal = rewardsOf(game, { box, progress: replaceAudits({}, [], verdicts) }).find((it) => it.rank === rank);
    if (!medal) throw new Failure('NOT_FOUND', say('certificate.unknown'));
    if (medal.earned) return verdicts;
  }
  return [];
}
