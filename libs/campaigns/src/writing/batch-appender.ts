import type { PausableWork } from '@debrief/game';
import { Failure, Journal, type Commit, type Recorded } from '@debrief/journal';
import { byteLength } from '@debrief/platform';
import { Injectable } from '@nestjs/common';
import type { CampaignEvent, CopiedMoment, MomentBatch } from '../campaign';
import { say } from '../locales/say';
import { CampaignRows } from '../projections/campaign-rows';
import { DraftRows } from '../projections/draft-rows';
import { runInSlices } from '../run-in-slices';

export type BatchEvent = Extract<CampaignEvent, MomentBatch>;

export interface CampaignCommit<Decided> extends Omit<Commit<CampaignEvent>, 'decide'> {
  decide(now: Date): Decided;
}

type BatchCommit = CampaignCommit<PausableWork<BatchEvent>>;

/** Well under what one append may hold, and quick to write. */
const PART_BYTES = 250_000;
/** An append is projected without a pause, however small its moments are. */
const PART_MOMENTS = 128;
const ATTEMPTS = 5;

/** Thrown out of the journal's `decide` once the command is known to be no resend. That `decide` cannot wait for slow work. */
class Undecided extends Error {
  constructor(
    readonly work: PausableWork<BatchEvent>,
    readonly version: number,
  ) {
    super('The command has yet to be decided.');
  }
}

class Overtaken extends Error {}

/**
 * Commits any number of moments, whole or not at all. Those that one append cannot hold go first as drafts, which count
 * only if the last append follows them directly. When anything comes between, the command is decided afresh.
 */
@Injectable()
export class BatchAppender {
  /** By campaign, the end of its last batch in the queue. */
  private readonly writing = new Map<string, Promise<unknown>>();

  constructor(
    private readonly journal: Journal,
    private readonly campaigns: CampaignRows,
    private readonly drafts: DraftRows,
  ) {}

  /** A campaign's other commands wait for this, so that only those of another instance can overtake a batch. */
  async whenIdle(id: string): Promise<void> {
    await this.writing.get(id);
  }

  async commit(commit: BatchCommit): Promise<Recorded<CampaignEvent>> {
    const committed = this.whenIdle(commit.id).then(() => this.commitInTurn(commit));
    const ended = committed.catch(() => undefined);
    this.writing.set(commit.id, ended);
    try {
      return await committed;
    } finally {
      if (this.writing.get(commit.id) === ended) this.writing.delete(commit.id);
    }
  }

  private async commitInTurn(commit: BatchCommit): Promise<Recorded<CampaignEvent>> {
    const decide = (now: Date): never => {
      throw new Undecided(commit.decide(now), this.versionOf(commit.id));
    };
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        return await this.journal.commit({ ...commit, decide }).catch((error: unknown) => {
          if (error instanceof Undecided) return this.inParts(commit, error);
          throw error;
        });
      } catch (error) {
        if (!(error instanceof Overtaken)) throw error;
      }
    }
    throw new Failure('CONFLICT', say('amendment.overtaken'));
  }

  private async inParts(commit: BatchCommit, { work, version }: Undecided): Promise<Recorded<CampaignEvent>> {
    const whole = await runInSlices(work);
    const parts = await runInSlices(partsOf(whole.moments));
    const last = { ...whole, drafts: parts.length - 1, moments: parts.pop() ?? [] };
    const following = (written: number, event: CampaignEvent) => (): CampaignEvent => {
      if (this.versionOf(commit.id) !== version + written) throw new Overtaken();
      return event;
    };
    for (const [written, moments] of parts.entries()) {
      await this.journal.commit({
        ...commit,
        commandId: null,
        decide: following(written, { type: 'BranchDrafted', squad: commit.squad, moments }),
      });
    }
    return this.journal.commit({ ...commit, decide: following(parts.length, last) });
  }

  /** A fork has drafts before it is a campaign. */
  private versionOf(id: string): number {
    return this.campaigns.find(id)?.version ?? this.drafts.pending(id)?.version ?? 0;
  }
}

function* partsOf(moments: readonly CopiedMoment[]): PausableWork<CopiedMoment[][]> {
  const parts: CopiedMoment[][] = [];
  let room = 0;
  for (const moment of moments) {
    const bytes = byteLength(JSON.stringify(moment));
    if (bytes > room || parts.at(-1)?.length === PART_MOMENTS) {
      parts.push([]);
      room = PART_BYTES;
    }
    parts.at(-1)?.push(moment);
    room -= bytes;
    yield;
  }
  return parts;
}
