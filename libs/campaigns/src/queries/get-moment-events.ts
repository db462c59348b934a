import { eventsSeenBy, Games, playImportedBy, type GameAction, type GameEvent } from '@debrief/game';
import { SquadContextLoader, type Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../campaign';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';

/** What one viewer may read of a stored moment. Each part is worked out only if it is asked for. */
export interface SeenMoment {
  /** Null unless it is public, and one that a player could send. */
  action(): GameAction | null;
  events(): readonly GameEvent[];
}

export class GetMomentEvents extends Query<SeenMoment> {
  constructor(
    readonly caller: Caller,
    readonly campaign: Campaign,
    readonly moment: number,
  ) {
    super();
  }
}

@QueryHandler(GetMomentEvents)
export class GetMomentEventsHandler implements IQueryHandler<GetMomentEvents> {
  constructor(
    private readonly games: Games,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
    private readonly context: SquadContextLoader,
  ) {}

  async execute({ caller, campaign, moment }: GetMomentEvents): Promise<SeenMoment> {
    const game = this.games.get(campaign.game);
    const { events, parent, depth } = this.moments.get(campaign.id, moment);
    const hasSecrets = events.some((event) => game.isSecret(event));
    return {
      action: () => {
        if (hasSecrets || campaign.paper || depth <= campaign.forkDepth) return null;
        const { action } = this.moments.replayData(campaign.id, moment);
        return action && !playImportedBy(action) ? action : null;
      },
      events: () => {
        if (!hasSecrets) return events;
        const viewer = { member: caller.member, ...this.context.roster(campaign.squad) };
        const all = eventsSeenBy(game, viewer, events, this.states.at(campaign, parent).state);
        return all.flatMap(({ event, seen }) => (seen === event ? event : []));
      },
    };
  }
}
