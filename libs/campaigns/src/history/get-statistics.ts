import type { Challenge, Game } from '@debrief/game';
import { CompletionsProjection, SquadsProjection, type Caller, type Earning } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { paced } from '../time-travel/paced';
import { StatisticsRows, type TurnTotals, type WinRate } from './statistics-rows';

export interface PointsEarned extends Omit<Earning, 'challenge'> {
  readonly challenge: Challenge;
  readonly points: number;
  /** The squad's points once it had these. */
  readonly total: number;
}

/** Each part is worked out only if it is asked for. */
export interface Statistics {
  points(): PointsEarned[];
  winRates(): Promise<WinRate[]>;
  turns(): Promise<TurnTotals[]>;
}

/** Of one game, across the caller's squad. */
export class GetStatistics extends Query<Statistics> {
  constructor(
    readonly caller: Caller,
    readonly game: Game,
  ) {
    super();
  }
}

@QueryHandler(GetStatistics)
export class GetStatisticsHandler implements IQueryHandler<GetStatistics> {
  constructor(
    private readonly squads: SquadsProjection,
    private readonly completions: CompletionsProjection,
    private readonly rows: StatisticsRows,
  ) {}

  async execute({ caller: { squad }, game }: GetStatistics): Promise<Statistics> {
    return {
      points: () => this.points(squad, game),
      winRates: () => paced(this.rows.winRates(squad, game.id)),
      turns: () => paced(this.rows.turns(squad, game.id)),
    };
  }

  private points(squad: string, game: Game): PointsEarned[] {
    let total = 0;
    return this.completions.earnings(squad, game.id, this.squads.get(squad).provenOnly).flatMap((earning) => {
      const challenge = game.challenges.find(({ id }) => id === earning.challenge);
      if (!challenge) return [];
      const points = challenge.grid ? 1 : challenge.points;
      return { ...earning, challenge, points, total: (total += points) };
    });
  }
}
