import { Games, type Game, type PausableWork } from '@debrief/game';
import { Failure, Journal, type Commit, type Recorded } from '@debrief/journal';
import { HomesProjection, SquadsProjection, type Sender } from '@debrief/squads';
import { Injectable } from '@nestjs/common';
import { campaignStream, fieldsAfter, fieldsSetBy, type Campaign, type CampaignEvent } from '../campaign';
import { toCampaignRecord, type CampaignRecord } from '../campaign-record';
import { say } from '../locales/say';
import { CampaignRows } from '../projections/campaign-rows';
import { CampaignReader } from '../queries/campaign-reader';
import { BatchAppender, type BatchEvent, type CampaignCommit } from './batch-appender';

export interface CampaignRequest extends Sender {
  readonly campaignId: string;
  readonly expectedVersion?: number | null;
}

type Decide<Decided> = (campaign: Campaign, now: Date) => Decided;

interface Append<Decided> extends Sender, Pick<Commit<CampaignEvent>, 'id' | 'request'> {
  readonly game: Game;
  /** For an append that starts a campaign with digital draws. */
  readonly seed?: string;
  readonly decide: (now: Date) => Decided;
}

/** Commits a player's command to a campaign's stream, and gives the campaign as that command left it. */
@Injectable()
export class CampaignWriter {
  constructor(
    private readonly reader: CampaignReader,
    private readonly journal: Journal,
    private readonly batches: BatchAppender,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly squads: SquadsProjection,
    private readonly homes: HomesProjection,
  ) {}

  /** For a command on an existing campaign. It checks the caller's role and the `expectedVersion`. */
  async write(sent: CampaignRequest, request: object, decide: Decide<CampaignEvent>): Promise<Campaign> {
    const append = this.checked(sent, request, decide);
    await this.batches.whenIdle(append.id);
    return this.append(append);
  }

  /** Like `write`, for a command that writes many moments. */
  async writeBatch(
    sent: CampaignRequest,
    request: object,
    decide: Decide<PausableWork<BatchEvent>>,
  ): Promise<Campaign> {
    return this.appendBatch(this.checked(sent, request, decide));
  }

  /** For a command that may start a campaign. Its handler has checked the caller's role. */
  async append(append: Append<CampaignEvent>): Promise<Campaign> {
    return this.campaignAfter(append.id, await this.journal.commit(this.commitOf(append)));
  }

  async appendBatch(append: Append<PausableWork<BatchEvent>>): Promise<Campaign> {
    return this.campaignAfter(append.id, await this.batches.commit(this.commitOf(append)));
  }

  private checked<Decided>(
    { caller, campaignId: id, commandId, expectedVersion }: CampaignRequest,
    request: object,
    decide: Decide<Decided>,
  ): Append<Decided> {
    const { squad, game } = this.reader.open(caller, id, 'player');
    this.reader.requireUndamaged(squad, id);
    const decideIfCurrent = (now: Date): Decided => {
      const campaign = this.campaigns.get(id);
      if (expectedVersion != null && !isAt(campaign, expectedVersion))
        throw new Failure('CONFLICT', say('campaign.stale'));
      return decide(campaign, now);
    };
    return { caller, commandId, id, game: this.games.get(game), request, decide: decideIfCurrent };
  }

  private commitOf<Decided>({ caller, commandId, game, seed, ...rest }: Append<Decided>): CampaignCommit<Decided> {
    const { squad, member: by } = caller;
    const conceal = (event: CampaignEvent): CampaignRecord =>
      toCampaignRecord(game, event, event.type === 'BranchDrafted' ? undefined : seed);
    const decide = (now: Date): Decided => {
      // A long command, such as an import, may outlast its squad.
      this.homes.requireAtHome(this.squads.get(squad).id);
      return rest.decide(now);
    };
    return { ...rest, commandId, kind: campaignStream, squad, by, conceal, decide };
  }

  /** A resent command gets the head and version of its first sending, whatever was played since. */
  private campaignAfter(id: string, { body, version }: Recorded<CampaignEvent>): Campaign {
    return { ...this.campaigns.get(id), ...fieldsAfter(body, version), ...fieldsSetBy(body) };
  }
}

/** Drafts change nothing, so they make nobody's version stale. */
function isAt({ version, drafts }: Campaign, expected: number): boolean {
  return expected <= version && expected >= version - drafts;
}
