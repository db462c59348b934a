import type { StoredRecord } from '@debrief/event-store';
import { eventsSeenBy, Games, type GameEvent, type Viewer } from '@debrief/game';
import { inLogOrder, isEntry, Projector, type HashChains, type StreamEnd } from '@debrief/journal';
import { SquadsProjection, type Caller, type Squad } from '@debrief/squads';
import type { Entry, UnhashedEntry } from '@debrief/timeline';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { campaignStream, type Campaign, type CampaignEvent, type StoredMoment } from '../campaign';
import { withSecrets, type RecordSecrets } from '../campaign-record';
import { CampaignRows } from '../projections/campaign-rows';
import { StateLoader } from '../projections/state-loader';
import { copiedBody } from './copied-body';

/** A record as one member may see it. That is not what was hashed, so a copy makes a hash chain of its own. */
export interface CopiedRecord extends Pick<StoredRecord, 'stream' | 'revision' | 'type'> {
  readonly entry: UnhashedEntry<Entry['body']>;
  /** Of the record in the server's log, followed by `markOf` its squad. */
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
    private readonly squads: SquadsProjection,
    private readonly campaigns: CampaignRows,
    private readonly states: StateLoader,
  ) {}

  async execute({ caller, ends }: CopyLog): Promise<CopiedPage> {
    const chains = await this.projector.open(caller.squad);
    const mark = markOf(this.squads.get(caller.squad));
    const fromStart = !(await this.isStartOf(ends, chains, mark));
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
        records.push(...run.map((record, at) => this.copyOf(record, caller, mark, at >= abandoned)));
      }
      if (records.length >= PAGE_RECORDS) return { fromStart, records, hasMore: true };
    }
    return { fromStart, records, hasMore: false };
  }

  private async isStartOf(ends: CopyLog['ends'], chains: HashChains, mark: string): Promise<boolean> {
    for (const [stream, { length, hash }] of ends) {
      if (length > chains.lengthOf(stream)) return false;
      if (`${chains.ends.get(stream)?.hash ?? ''}${mark}` === hash) continue;
      const [last] = await this.projector.store.read(stream, length - 1, 1);
      if (!last || !isEntry(last.data) || last.data.hash + mark !== hash) return false;
    }
    return true;
  }

  private copyOf(
    { stream, revision, type, data }: SoundRecord,
    caller: Caller,
    mark: string,
    counts: boolean,
  ): CopiedRecord {
    const { format, at, by, command, hash } = data;
    const recorded = { ...data, stream, version: revision + 1 };
    const squad = this.squads.get(caller.squad);
    const viewer = { member: caller.member, aliases: squad.aliases };
    const secrets: RecordSecrets | undefined = counts ? data.secret?.value : undefined;
    const seen =
      secrets && campaignStream.holds(recorded)
        ? this.secretsSeen(this.campaigns.get(campaignStream.idOf(recorded)), recorded.body, secrets, viewer)
        : undefined;
    const entry = {
      format,
      at,
      by,
      // With it, the copy knows which of the waiting commands the server already has. It lacks the salt of a request.
      command: command && by === caller.member ? { ...command, ...(data.secret && { request: '' }) } : undefined,
      body: copiedBody(recorded, squad, caller),
      secret: seen && { salt: '', value: seen },
    };
    return { stream, revision, type, hash: hash + mark, entry };
  }

  private secretsSeen(campaign: Campaign, body: CampaignEvent, secrets: RecordSecrets, viewer: Viewer): RecordSecrets {
    const game = this.games.get(campaign.game);
    const seenOf = (moment: StoredMoment, hidden: RecordSecrets | null | undefined): { events: GameEvent[] } => {
      if (!hidden?.events) return { events: [] };
      const { events } = withSecrets(moment, { by: '', at: '' }, hidden);
      const all = eventsSeenBy(game, viewer, events, this.states.at(campaign, moment.parent).state);
      return { events: all.flatMap(({ event, seen }) => (game.isSecret(event) ? seen : [])) };
    };
    if ('moments' in body) return { moments: body.moments.map((moment, at) => seenOf(moment, secrets.moments?.[at])) };
    return 'events' in body ? seenOf(body, secrets) : {};
  }
}

/** It changes whenever a person is forgotten. Every copy is then made again, and so loses the name too. */
function markOf({ nameChanges, members }: Squad): string {
  const count =
    nameChanges.filter(({ to }) => to === null).length + members.filter(({ forgotten }) => forgotten).length;
  return count ? `/${count}` : '';
}
