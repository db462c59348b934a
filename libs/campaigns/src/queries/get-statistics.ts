import type { Challenge, Game } from '@debrief/game';
import { CompletionsProjection, SquadsProjection, type Caller, type EarnedChallenge } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { StatisticsRows, type TurnTotals, type WinRate } from '../projections/statistics-rows';
import { runInSlices } from '../run-in-slices';

export interface PointsEarned extends Omit<EarnedChallenge, 'challenge'> {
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
      winRates: () => runInSlices(this.rows.winRates(squad, game.id)),
      turns: () => runInSlices(this.rows.turns(squad, game.id)),
    };
  }

  private points(squad: string, game: Game): PointsEarned[] {
    let total = 0;
    return this.completions.earnedChallenges(squad, game.id, this.squads.get(squad).provenOnly).flatMap((earned) => {
      const challenge = game.challenges.find(({ id }) => id === earned.challenge);
      if (!challenge) return [];
      const points = challenge.grid ? 1 : challenge.points;
      return { ...earned, challenge, points, total: (total += points) };
    });
  }
}
