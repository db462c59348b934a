import type { StoredRecord } from '@debrief/event-store';
import { Games, type GameEvent } from '@debrief/game';
import { inLogOrder, isEntry, Projector, type HashChains, type StreamEnd } from '@debrief/journal';
import { hashSecret, type Caller } from '@debrief/squads';
import type { Entry, UnhashedEntry } from '@debrief/timeline';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { campaignStream, type Campaign, type CampaignEvent, type StoredMoment } from '../campaign';
import { withSecrets, type RecordSecrets } from '../campaign-record';
import { CampaignRows } from '../projections/campaign-rows';
import { StateLoader } from '../projections/state-loader';

/** A record as one member may see it. That is not what was hashed, so a copy makes a hash chain of its own. */
export interface CopiedRecord extends Pick<StoredRecord, 'stream' | 'revision' | 'type'> {
  readonly entry: UnhashedEntry<Entry['body']>;
  /** Of the record in the server's log. */
  readonly hash: string;
}

export interface CopiedPage {
  /** The copy was made from another log, or from one that has since lost its end. It must be emptied first. */
  readonly fromStart: boolean;
  readonly records: readonly CopiedRecord[];
  readonly hasMore: boolean;
}

/** The next records of the caller's squad, for a copy whose streams end where `ends` says. */
export class CopyLog extends Query<CopiedPage> {
  constructor(
    readonly caller: Caller,
    readonly ends: ReadonlyMap<string, StreamEnd>,
  ) {
    super();
  }
}

const PAGE_RECORDS = 300;

type SoundRecord = Omit<StoredRecord, 'data'> & { readonly data: Entry };

/** Lists what a member may have of each record. No seed is among it, and no card that their seats did not hold. */
@QueryHandler(CopyLog)
export class CopyLogHandler implements IQueryHandler<CopyLog> {
  constructor(
    private readonly projector: Projector,
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly states: StateLoader,
  ) {}

  async execute({ caller, ends }: CopyLog): Promise<CopiedPage> {
    const chains = await this.projector.open(caller.squad);
    const fromStart = !(await this.isStartOf(ends, chains));
    // Taken at one instant, so that every record that is read has been projected.
    const lengths = new Map([...chains.ends].map(([stream, { length }]) => [stream, length]));
    const starts = [...lengths.keys()]
      .map((stream) => [stream, fromStart ? 0 : (ends.get(stream)?.length ?? 0)] as const)
      .filter(([stream, start]) => start < chains.lengthOf(stream));

    const records: CopiedRecord[] = [];
    // Drafts wait for the record after them, which tells how many of them count.
    const drafts = new Map<string, SoundRecord[]>();
    for await (const batch of inLogOrder(this.projector.store, starts, Infinity)) {
      for (const { data, ...stored } of batch) {
        if (stored.revision >= (lengths.get(stored.stream) ?? 0) || !isEntry(data)) continue;
        const run = [...(drafts.get(stored.stream) ?? []), { ...stored, data }];
        drafts.set(stored.stream, data.body.type === 'BranchDrafted' ? run : []);
        if (data.body.type === 'BranchDrafted') continue;
        const abandoned = run.length - 1 - ('drafts' in data.body ? Number(data.body.drafts) : 0);
        records.push(...run.map((record, at) => this.copyOf(record, caller, at >= abandoned)));
      }
      if (records.length >= PAGE_RECORDS) return { fromStart, records, hasMore: true };
    }
    return { fromStart, records, hasMore: false };
  }

  private async isStartOf(ends: CopyLog['ends'], chains: HashChains): Promise<boolean> {
    for (const [stream, { length, hash }] of ends) {
      if (length > chains.lengthOf(stream)) return false;
      if (chains.ends.get(stream)?.hash === hash) continue;
      const [last] = await this.projector.store.read(stream, length - 1, 1);
      if (!last || !isEntry(last.data) || last.data.hash !== hash) return false;
    }
    return true;
  }

  private copyOf({ stream, revision, type, data }: SoundRecord, caller: Caller, counts: boolean): CopiedRecord {
    const { format, at, by, command, body, hash } = data;
    const recorded = { ...data, stream, version: revision + 1 };
    const secrets: RecordSecrets | undefined = counts ? data.secret?.value : undefined;
    const seen =
      secrets && campaignStream.holds(recorded)
        ? this.secretsSeen(this.campaigns.get(campaignStream.idOf(recorded)), recorded.body, secrets, caller.member)
        : undefined;
    const entry = {
      format,
      at,
      by,
      // With it, the copy knows which of the waiting commands the server already has. It lacks the salt of a request.
      command: command && by === caller.member ? { ...command, ...(data.secret && { request: '' }) } : undefined,
      body: withoutOthersAccess(body, caller),
      secret: seen && { salt: '', value: seen },
    };
    return { stream, revision, type, hash, entry };
  }

  private secretsSeen(campaign: Campaign, body: CampaignEvent, secrets: RecordSecrets, member: string): RecordSecrets {
    const game = this.games.get(campaign.game);
    const seenOf = (moment: StoredMoment, hidden: RecordSecrets | null | undefined): { events: GameEvent[] } => {
      const events: GameEvent[] = [];
      if (!hidden?.events || !game.secrets) return { events };
      let { state } = this.states.at(campaign, moment.parent);
      for (const event of withSecrets(moment, { by: '', at: '' }, hidden).events) {
        if (game.isSecret(event)) events.push(game.secrets.seenBy(member, event, state));
        state = game.evolve(state, event);
      }
      return { events };
    };
    if ('moments' in body) return { moments: body.moments.map((moment, at) => seenOf(moment, secrets.moments?.[at])) };
    return 'events' in body ? seenOf(body, secrets) : {};
  }
}

/** A copy lets in only the token that made it, and knows of no invitation. */
function withoutOthersAccess(body: Entry['body'], { token }: Caller): Entry['body'] & Record<string, unknown> {
  if ('codeHash' in body) return { type: 'InvitationRevoked', invitation: '' };
  return 'tokenHash' in body && body.tokenHash !== hashSecret(token) ? { ...body, tokenHash: '' } : body;
}
