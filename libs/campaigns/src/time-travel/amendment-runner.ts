import {
  Amendment,
  amendmentSteps,
  invalid,
  type AmendmentStep,
  type Edit,
  type FoldedState,
  type Game,
  type GameAction,
  type GameTypes,
  type PausableWork,
  type Random,
  type RecordedAction,
} from '@debrief/game';
import { fail } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { say } from '../locales/say';
import { ActionDecider } from '../play/action-decider';
import { MomentRows } from '../projections/moment-rows';
import { RecordedActionLoader } from '../projections/recorded-action-loader';
import { StateLoader } from '../projections/state-loader';

export interface ProposedEdits<T extends GameTypes = GameTypes> {
  readonly edits: readonly Edit<T['action']>[];
  /** Keeps the later actions that would be refused, wherever an override passes them. */
  readonly overrideRefused: boolean;
}

export interface AmendmentRun {
  readonly head: FoldedState;
  readonly amendment: Amendment<GameTypes>;
  /** For `amendment` to take, in this order. */
  readonly steps: readonly AmendmentStep<RecordedAction, GameAction>[];
}

/** Loads what an `Amendment` needs and starts it, for a preview or for a command. */
@Injectable()
export class AmendmentRunner {
  constructor(
    private readonly decider: ActionDecider,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
    private readonly recordedActions: RecordedActionLoader,
  ) {}

  /** The depth of the first moment that is edited. */
  depthOf(campaign: Campaign, edits: ProposedEdits['edits']): number {
    const numbers = [campaign.head, ...edits.map(({ moment }) => moment)];
    return Math.min(...numbers.map((number) => this.moments.header(campaign.id, number).depth));
  }

  *begin(
    campaign: Campaign,
    game: Game,
    { edits, overrideRefused }: ProposedEdits,
    by: { member: string; now: Date; random: Random },
  ): PausableWork<AmendmentRun> {
    const context = this.decider.contextOf(campaign, game);
    const depth = this.depthOf(campaign, edits);
    if (depth < campaign.forkDepth) fail(invalid(say('timeline.before-fork')));
    const line = yield* this.recordedActions.line(campaign, campaign.head, depth);
    const later = line.slice(1);
    const withheld = later.findLast(({ action, amends }) => !action && amends == null);
    if (withheld) fail(invalid(say('amendment.before-move', { number: withheld.number })));
    const planned = amendmentSteps(line, edits, depth === 1);
    const { steps } = 'refusal' in planned ? fail(planned) : planned;

    yield;
    const [base, head] = [this.states.at(campaign, line[0]?.parent ?? null), this.states.at(campaign, campaign.head)];
    const boxAt = this.recordedActions.boxes(campaign);
    const amendment = new Amendment(game, {
      ...by,
      now: by.now.toISOString(),
      base,
      head,
      context,
      boxAt,
      overrideRefused,
      drawsFollow: later.some(({ draws }) => draws.length > 0),
      number: campaign.moments + 1,
    });
    return { head, amendment, steps };
  }
}
