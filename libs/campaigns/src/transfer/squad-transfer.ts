import { copyLineForFork, Games, placeholderRandom, type GameEvent, type PausableWork } from '@debrief/game';
import { Injectable } from '@nestjs/common';
import { campaignStream, type Campaign, type CampaignEvent } from '../campaign';
import { toCampaignRecord, type CampaignRecord } from '../campaign-record';
import { newSeed, seeded } from '../play/seed';
import { CampaignRows } from '../projections/campaign-rows';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';
import { runInSlices } from '../run-in-slices';

/** By campaign: a made-up deal with as many hidden cards in each place as the real deal. Those counts are no secret. */
export type PlaceholderDeals = Readonly<Partial<Record<string, readonly GameEvent[]>>>;

interface TransferData {
  /** How many appends each campaign's stream holds. */
  readonly lengths: ReadonlyMap<string, number>;
  readonly placeholderDeals: PlaceholderDeals;
}

interface ArrivalRecord extends CampaignRecord {
  readonly stream: string;
  readonly by: string;
}

/** A squad leaves a server without its secrets. Where it arrives, hidden cards are dealt again. */
@Injectable()
export class SquadTransfer {
  constructor(
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  /** As the squad stands at the call. A moment never changes, so play can go on meanwhile. */
  async prepareDeparture(squad: string): Promise<TransferData> {
    const all = this.campaigns.allOf(squad);
    const deals: [string, readonly GameEvent[]][] = [];
    for (const campaign of all) deals.push([campaign.id, await runInSlices(this.placeholderDeal(campaign))]);
    return {
      lengths: new Map(all.map(({ id, version }) => [campaignStream.streamOf(id), version])),
      placeholderDeals: Object.fromEntries(deals.filter(([, events]) => events.length)),
    };
  }

  /**
   * What to append to a squad that has been projected from its file: a new deal for each game that had hidden cards.
   * With `takesSeats` the owner holds every seat in it, since on a device nobody else could see their cards.
   */
  arrivalRecords(squad: string, owner: string, deals: PlaceholderDeals, takesSeats: boolean): ArrivalRecord[] {
    return this.campaigns.allOf(squad).flatMap((campaign): ArrivalRecord[] => {
      const { id, head, archived } = campaign;
      const game = this.games.get(campaign.game);
      const after = (before: object, events: readonly GameEvent[]): object =>
        events.reduce((state, event) => game.evolve(state, event), before);
      const { state } = this.states.at(campaign, head);
      const placeholders = deals[id] ?? [];
      // Throws for a forged file, whose state the rules could not have reached and cannot show.
      JSON.stringify(game.view(after(state, placeholders), { member: owner }));
      if (!placeholders.length || !game.secrets) return [];

      // A home that the squad comes back to still knows the cards that it dealt.
      const returned = game.secrets.returnCards(state, takesSeats ? owner : undefined);
      const [blank, seed] = [after(state, returned), newSeed()];
      const events = [...returned, ...game.secrets.dealAgain(blank, after(blank, placeholders), seeded(seed))];
      const append = { stream: campaignStream.streamOf(id), by: owner };
      const place = this.moments.nextPlace(campaign);
      const dealt: CampaignEvent = {
        type: 'MomentPlayed',
        ...place,
        rules: game.rulesVersion,
        action: null,
        events,
        dealtAgain: true,
      };
      const moved: CampaignEvent = { type: 'CampaignMoved', head: place.number, archived };
      return [
        { ...append, ...toCampaignRecord(game, dealt) },
        { ...append, ...toCampaignRecord(game, moved, seed) },
      ];
    });
  }

  /** Empty for a finished game: cards that it never showed are not made up. */
  private *placeholderDeal(campaign: Campaign): PausableWork<readonly GameEvent[]> {
    const game = this.games.get(campaign.game);
    if (!game.secrets) return [];
    const { state, challengeState } = this.states.at(campaign, campaign.head);
    if (!Object.keys(challengeState.openedAt).some((span) => game.span(state, Number(span))?.open)) return [];
    const line = yield* this.moments.line(campaign.id, campaign.head);
    return (yield* copyLineForFork(game, line, state, placeholderRandom)).dealt;
  }
}
