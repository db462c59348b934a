import {
  foldMoment,
  type Game,
  type GameTypes,
  type MomentEvents,
  type StepOutcome,
  type FoldedState,
} from '@debrief/game';
import { SNAPSHOT_EVERY } from '@debrief/timeline';

interface LineStep {
  /** The moment of the old line that it changes, keeps or follows. */
  readonly after: number;
  readonly played: MomentEvents | null;
  readonly blind: boolean;
  /** The state before the step, for every `SNAPSHOT_EVERY`th step. */
  readonly snapshot: FoldedState | undefined;
}

/** The states along a previewed amendment. */
export class AmendedLine {
  private readonly steps: LineStep[] = [];

  constructor(private readonly game: Game) {}

  add({ step, moment, blind, before, after }: StepOutcome<GameTypes>): void {
    const snapshot = this.steps.length % SNAPSHOT_EVERY === 0 ? before : undefined;
    this.steps.push({ after: step.after, played: moment ?? (after === before ? null : step.old), blind, snapshot });
  }

  /** Whether a moment of the old line comes before the first edit. */
  isBefore(moment: number): boolean {
    return moment < (this.steps[0]?.after ?? 0);
  }

  /** Just before a moment of the old line, or after it and all that is inserted there. Undefined past a new draw. */
  at(side: 'before' | 'after', moment: number): FoldedState | undefined {
    const isThere = ({ after }: LineStep): boolean => after === moment;
    const index = side === 'before' ? this.steps.findIndex(isThere) : this.steps.findLastIndex(isThere);
    if (index < 0 || (side === 'after' && this.steps[index]?.blind)) return undefined;
    const start = index - (index % SNAPSHOT_EVERY);
    const snapshot = this.steps[start]?.snapshot;
    const since = this.steps.slice(start, side === 'before' ? index : index + 1).flatMap(({ played }) => played ?? []);
    return snapshot && since.reduce((folded, each) => foldMoment(this.game, folded, each), snapshot);
  }
}
