import {
  Amendment,
  invalid,
  amendmentSteps,
  type AmendmentClosing,
  type Edit,
  type Game,
  type GameTypes,
  type StepOutcome,
  type Random,
  type FoldedState,
  type PausableWork,
} from '@debrief/game';
import { fail } from '@debrief/journal';
import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaign';
import { say } from '../locales/say';
import { Referee } from '../play/referee';
import { MomentRows } from '../state/moment-rows';
import { StateLoader } from '../state/state-loader';
import { Deeds } from './deeds';

export interface Proposal<T extends GameTypes = GameTypes> {
  readonly edits: readonly Edit<T['action']>[];
  /** Keeps the later actions that would be refused, wherever an override passes them. */
  readonly overrideRefused: boolean;
}

export interface Amendable {
  readonly head: FoldedState;
  /** A step is decided only when it is asked for. */
  readonly outcomes: Iterable<StepOutcome<GameTypes>>;
  readonly steps: number;
  close(): PausableWork<AmendmentClosing>;
}

/** Sets an amendment of a campaign's line going, for a preview or for good. */
@Injectable()
export class Amender {
  constructor(
    private readonly referee: Referee,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
    private readonly deeds: Deeds,
  ) {}

  /** The depth of the first moment that is edited. */
  depthOf(campaign: Campaign, edits: Proposal['edits']): number {
    const numbers = [campaign.head, ...edits.map(({ moment }) => moment)];
    return Math.min(...numbers.map((number) => this.moments.header(campaign.id, number).depth));
  }

  *begin(
    campaign: Campaign,
    game: Game,
    { edits, overrideRefused }: Proposal,
    by: { member: string; now: Date; random: Random },
  ): PausableWork<Amendable> {
    const context = this.referee.contextOf(campaign, game);
    const depth = this.depthOf(campaign, edits);
    if (depth < campaign.floor) fail(invalid(say('timeline.before-fork')));
    const line = yield* this.deeds.line(campaign, campaign.head, depth);
    const later = line.slice(1);
    const withheld = later.findLast(({ action, amends }) => !action && amends == null);
    if (withheld) fail(invalid(say('amendment.before-move', { number: withheld.number })));
    const planned = amendmentSteps(line, edits, depth === 1);
    const { steps } = 'refusal' in planned ? fail(planned) : planned;

    yield;
    const [base, head] = [this.states.at(campaign, line[0]?.parent ?? null), this.states.at(campaign, campaign.head)];
    const boxAt = this.deeds.boxes(campaign);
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
    function* outcomes(): Generator<StepOutcome<GameTypes>> {
      for (const step of steps) yield amendment.take(step);
    }
    return { head, outcomes: outcomes(), steps: steps.length, close: () => amendment.close() };
  }
}
