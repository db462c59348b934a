import { Games, type Description, type Message, type Viewer } from '@debrief/game';
import { Injectable } from '@nestjs/common';
import type { Amended, Campaign } from '../campaign';
import { say } from '../locales/say';
import { MomentRows } from '../state/moment-rows';
import { StateLoader } from '../state/state-loader';

/** An amendment's details name this many of its changes. */
const CHANGES_TOLD = 20;

/** Puts a moment into words. The game tells of its own events, and this of amendments and forks. */
@Injectable()
export class Narrator {
  constructor(
    private readonly games: Games,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  describe(campaign: Campaign, number: number, viewer: Viewer): Description {
    const { events, amends, depth } = this.moments.get(campaign.id, number);
    const played = (): Description =>
      this.games.get(campaign.game).describe(events, this.states.at(campaign, number).state, viewer);
    if (campaign.source && depth === campaign.floor) {
      const summary = say('fork.began', { number: campaign.source.moment });
      return {
        summary,
        details: [summary, ...(this.games.get(campaign.game).secrets ? [say('fork.dealt-again')] : [])],
      };
    }
    const { amendment, dealtAgain } = this.moments.minutes(campaign.id, number);
    if (dealtAgain) return { summary: say('move.dealt-again'), details: [say('move.dealt-again')] };
    if (amends == null) return played();

    const { changes = [], note = null } = amendment ?? {};
    const told = changes.slice(0, CHANGES_TOLD).map((change) => this.tell(campaign, change, viewer));
    const untold = changes.length - told.length;
    return {
      summary: say('amendment.summary', { change: told[0] ?? '', others: changes.length - 1 }),
      details: [
        ...told,
        ...(untold ? [say('amendment.more', { count: untold })] : []),
        ...(note === null ? [] : [say('amendment.note', { note })]),
        ...(events.length ? played().details : []),
      ],
    };
  }

  private tell(campaign: Campaign, { how, was, now }: Amended, viewer: Viewer): Message {
    if (was === null && now === null) return say('amendment.not-inserted');
    const summary = (number: number | null): Message | string =>
      number === null ? '' : this.describe(campaign, number, viewer).summary;
    return say(`amendment.${how}`, { was: summary(was), now: summary(now) });
  }
}
