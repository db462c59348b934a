import { placeholderRandom, copyLineForFork, Games, type GameEvent, type PausableWork } from '@debrief/game';
import { Injectable } from '@nestjs/common';
import { campaignStream, type Campaign, type CampaignEvent } from '../campaign';
import { newSeed, seeded } from '../play/seed';
import { conceal } from '../secrets';
import { CampaignRows } from '../state/campaign-rows';
import { MomentRows } from '../state/moment-rows';
import { StateLoader } from '../state/state-loader';
import { paced } from '../time-travel/paced';

/** By campaign: a made-up deal with as many hidden cards in each place as the real one, which all can count. */
export type StandIns = Readonly<Partial<Record<string, readonly GameEvent[]>>>;

interface Departure {
  /** How many appends each campaign's stream holds. */
  readonly lengths: ReadonlyMap<string, number>;
  readonly standIns: StandIns;
}

interface Settlement {
  readonly stream: string;
  readonly by: string;
  readonly type: string;
  readonly body: CampaignEvent;
  readonly secret: object | null;
}

/** A squad moves without its secrets. Where it arrives, each campaign gets a new seed, and hidden cards are dealt again. */
@Injectable()
export class SquadTransfer {
  constructor(
    private readonly games: Games,
    private readonly campaigns: CampaignRows,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  /** As the squad stands at the call. A moment never changes, so play can go on meanwhile. */
  async depart(squad: string): Promise<Departure> {
    const all = this.campaigns.allOf(squad);
    const deals: [string, readonly GameEvent[]][] = [];
    for (const campaign of all) deals.push([campaign.id, await paced(this.standInFor(campaign))]);
    return {
      lengths: new Map(all.map(({ id, version }) => [campaignStream.streamOf(id), version])),
      standIns: Object.fromEntries(deals.filter(([, events]) => events.length)),
    };
  }

  /** What to append to each campaign of a squad that has been projected without its secrets. */
  settle(squad: string, owner: string, standIns: StandIns): Settlement[] {
    return this.campaigns.allOf(squad).flatMap((campaign): Settlement[] => {
      const { id, head, archived, moments } = campaign;
      const game = this.games.get(campaign.game);
      const append = { stream: campaignStream.streamOf(id), by: owner };
      const seed = newSeed();
      const { state } = this.states.at(campaign, head);
      const model = (standIns[id] ?? []).reduce((before, event) => game.evolve(before, event), state);
      const events = model === state ? [] : (game.secrets?.dealAgain(state, model, seeded(seed)) ?? []);
      // The rules would never have let a campaign come to a state that they cannot show.
      JSON.stringify(game.view(model, { member: owner }));

      const place = { number: moments + 1, parent: head, depth: this.moments.header(id, head).depth + 1 };
      const dealt: CampaignEvent = {
        type: 'MomentPlayed',
        ...place,
        rules: game.rulesVersion,
        action: null,
        events,
        dealtAgain: true,
      };
      const moved: CampaignEvent = { type: 'CampaignMoved', head: events.length ? place.number : head, archived };
      return [
        ...(events.length ? [{ ...append, ...conceal(game, dealt) }] : []),
        { ...append, ...conceal(game, moved, seed) },
      ];
    });
  }

  /** What a finished game never showed is not made up. */
  private *standInFor(campaign: Campaign): PausableWork<readonly GameEvent[]> {
    const game = this.games.get(campaign.game);
    if (!game.secrets) return [];
    const { state, challengeState } = this.states.at(campaign, campaign.head);
    if (!Object.keys(challengeState.openedAt).some((span) => game.span(state, Number(span))?.open)) return [];
    return (yield* copyLineForFork(
      game,
      yield* this.moments.line(campaign.id, campaign.head),
      state,
      placeholderRandom,
    )).dealt;
  }
}
