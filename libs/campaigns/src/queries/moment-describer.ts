import { Games, type Description, type Message, type Viewer } from '@debrief/game';
import { Injectable } from '@nestjs/common';
import type { AmendmentChange, Campaign } from '../campaign';
import { say } from '../locales/say';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';

/** An amendment's details name this many of its changes. */
const CHANGES_LISTED = 20;

/** Puts a moment into words. The game describes its own events, and this class describes amendments and forks. */
@Injectable()
export class MomentDescriber {
  constructor(
    private readonly games: Games,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  describe(campaign: Campaign, number: number, viewer: Viewer): Description {
    const { events, amends, depth } = this.moments.get(campaign.id, number);
    const game = this.games.get(campaign.game);
    const played = (): Description => game.describe(events, this.states.at(campaign, number).state, viewer);
    if (campaign.source && depth === campaign.forkDepth) {
      const summary = say('fork.began', { number: campaign.source.moment });
      return { summary, details: game.secrets ? [summary, say('fork.dealt-again')] : [summary] };
    }
    const { amendment, dealtAgain } = this.moments.replayData(campaign.id, number);
    if (dealtAgain) return { summary: say('move.dealt-again'), details: [say('move.dealt-again')] };
    if (amends == null) return played();

    const { changes = [], note = null } = amendment ?? {};
    const listed = changes.slice(0, CHANGES_LISTED).map((change) => this.describeChange(campaign, change, viewer));
    const unlisted = changes.length - listed.length;
    return {
      summary: say('amendment.summary', { change: listed[0] ?? '', others: changes.length - 1 }),
      details: [
        ...listed,
        ...(unlisted ? [say('amendment.more', { count: unlisted })] : []),
        ...(note === null ? [] : [say('amendment.note', { note })]),
        ...(events.length ? played().details : []),
      ],
    };
  }

  private describeChange(campaign: Campaign, { how, was, now }: AmendmentChange, viewer: Viewer): Message {
    if (was === null && now === null) return say('amendment.not-inserted');
    const summary = (number: number | null): Message | string =>
      number === null ? '' : this.describe(campaign, number, viewer).summary;
    return say(`amendment.${how}`, { was: summary(was), now: summary(now) });
  }
}
