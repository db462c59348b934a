import { Failure, Journal, type Commit, type Recorded } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { CampaignEvent, Copy } from '../campaign';
import { say } from '../locales/say';
import { CampaignRows } from '../state/campaign-rows';
import { DraftRows } from '../state/draft-rows';

/** Well under what one append may hold, and quick to write. */
const PART_BYTES = 250_000;
const ATTEMPTS = 5;

class NeedsDrafts extends Error {
  constructor(
    readonly parts: readonly (readonly Copy[])[],
    readonly last: CampaignEvent,
    readonly version: number,
  ) {
    super('The moments take several appends.');
  }
}

class Overtaken extends Error {}

/**
 * Commits any number of moments, whole or not at all. Those that one append cannot hold go first as drafts, which count
 * only if the last append follows them directly. When anything comes between, the command is decided afresh.
 */
@Injectable()
export class GraftWriter {
  constructor(
    private readonly journal: Journal,
    private readonly campaigns: CampaignRows,
    private readonly drafts: DraftRows,
  ) {}

  async commit(commit: Commit<CampaignEvent>): Promise<Recorded<CampaignEvent>> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        return await this.journal
          .commit({ ...commit, decide: (now) => this.inOneAppend(commit.id, commit.decide(now)) })
          .catch((error: unknown) => {
            if (error instanceof NeedsDrafts) return this.inParts(commit, error);
            throw error;
          });
      } catch (error) {
        if (!(error instanceof Overtaken)) throw error;
      }
    }
    throw new Failure('CONFLICT', say('amendment.overtaken'));
  }

  private inOneAppend(id: string, event: CampaignEvent): CampaignEvent {
    if (!('drafts' in event)) return event;
    const parts = partsOf(event.moments);
    const moments = parts.pop() ?? [];
    if (!parts.length) return event;
    throw new NeedsDrafts(parts, { ...event, drafts: parts.length, moments }, this.versionOf(id));
  }

  private async inParts(
    commit: Commit<CampaignEvent>,
    { parts, last, version }: NeedsDrafts,
  ): Promise<Recorded<CampaignEvent>> {
    const following = (written: number, event: CampaignEvent) => (): CampaignEvent => {
      if (this.versionOf(commit.id) !== version + written) throw new Overtaken();
      return event;
    };
    for (const [written, moments] of parts.entries()) {
      await this.journal.commit({
        ...commit,
        commandId: null,
        decide: following(written, { type: 'BranchDrafted', moments }),
      });
    }
    return this.journal.commit({ ...commit, decide: following(parts.length, last) });
  }

  /** A fork has drafts before it is a campaign. */
  private versionOf(id: string): number {
    return this.campaigns.find(id)?.version ?? this.drafts.lastVersion(id);
  }
}

function partsOf(moments: readonly Copy[]): Copy[][] {
  const parts: Copy[][] = [];
  let room = 0;
  for (const moment of moments) {
    const bytes = Buffer.byteLength(JSON.stringify(moment));
    if (bytes > room) {
      parts.push([]);
      room = PART_BYTES;
    }
    parts.at(-1)?.push(moment);
    room -= bytes;
  }
  return parts;
}
