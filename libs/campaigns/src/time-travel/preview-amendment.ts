import {
  placeholderRandom,
  differencesOf,
  earnedPoints,
  progressAfterChanges,
  rewardsOf,
  type Challenge,
  type SquadContext,
  type Difference,
  type Game,
  type GameAction,
  type GameEvent,
  type GameTypes,
  type Message,
  type Refusal,
  type Reward,
  type VerdictChange,
  type PausableWork,
} from '@debrief/game';
import type { Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import type { Campaign } from '../campaign';
import { unlessArchived } from '../campaign-writer';
import { CampaignReader } from '../queries/campaign-reader';
import { Referee } from '../play/referee';
import { MomentRows } from '../state/moment-rows';
import { StateLoader } from '../state/state-loader';
import { AmendedLine } from './amended-line';
import { Amender, type Proposal } from './amender';
import { paced } from './paced';

/** An edit, or a later action that would be refused. */
export interface PreviewedStep {
  /** Its place among the edits; null for an action that was to be kept. */
  readonly edit: number | null;
  readonly moment: number;
  /** What its action would do. */
  readonly summary: Message | null;
  readonly refusal: Refusal | null;
  /** An action that would let it pass, if it were inserted after that moment. */
  readonly missing: { readonly after: number; readonly action: GameAction; readonly summary: Message } | null;
}

export interface Changed<Value> {
  readonly before: Value;
  readonly after: Value;
}

export interface Consequences {
  readonly differences: readonly Difference[];
  readonly verdicts: readonly VerdictChange[];
  readonly challenges: readonly (Changed<number> & { readonly challenge: Challenge })[];
  readonly rewards: readonly Changed<Reward>[];
}

export interface AmendmentPreview extends Consequences {
  readonly campaign: Campaign;
  readonly steps: readonly PreviewedStep[];
  /** How many later actions are kept. */
  readonly kept: number;
  /** How many of those take an override that no edit names. */
  readonly overridden: number;
  /** The moment at which something new would be drawn. The preview ends there, without its consequences. */
  readonly blindAt: number | null;
  /** The amended table just before a moment of the old line, or after it and all that is inserted there. */
  view(side: 'before' | 'after', moment: number): object | null;
}

export class PreviewAmendment<T extends GameTypes = GameTypes> extends Query<AmendmentPreview> {
  constructor(
    readonly caller: Caller,
    readonly campaignId: string,
    readonly game: Game<T>,
    readonly proposal: Proposal<T>,
  ) {
    super();
  }
}

/** What it takes a walk of the line to find. */
interface Walked extends Omit<AmendmentPreview, 'campaign' | 'view' | 'challenges' | 'rewards'> {
  readonly line: AmendedLine;
}

/** Of all the previews that are remembered. Each counts for at least `LEAST_STEPS`, as it also holds tables. */
const STEPS_KEPT = 20_000;
const LEAST_STEPS = 200;

@QueryHandler(PreviewAmendment)
export class PreviewAmendmentHandler implements IQueryHandler<PreviewAmendment> {
  /** An open preview is asked for again after every change in its squad. */
  private readonly walks = new LRUCache<string, Promise<Walked>>({ maxSize: STEPS_KEPT });

  constructor(
    private readonly reader: CampaignReader,
    private readonly referee: Referee,
    private readonly amender: Amender,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  async execute(query: PreviewAmendment): Promise<AmendmentPreview> {
    const { caller, campaignId, game } = query;
    const campaign = unlessArchived(this.reader.open(caller, campaignId));
    const context = this.referee.contextOf(campaign, game);
    const { line, ...walked } = await this.walkOnce(campaign, context, query);

    const view: AmendmentPreview['view'] = (side, moment) => {
      const { parent } = this.moments.header(campaign.id, moment);
      const folded = line.isBefore(moment)
        ? this.states.at(campaign, side === 'before' ? parent : moment)
        : line.at(side, moment);
      return folded ? game.view(folded.state, { member: caller.member }) : null;
    };
    const progress = progressAfterChanges(context.progress, campaign.source ? [] : walked.verdicts, context.provenOnly);
    return { ...walked, campaign, view, ...earningsOf(game, { before: context, after: { ...context, progress } }) };
  }

  private walkOnce(
    campaign: Campaign,
    context: SquadContext & { edition: number },
    query: PreviewAmendment,
  ): Promise<Walked> {
    const { caller, game, proposal } = query;
    const head = this.moments.header(campaign.id, campaign.head);
    // What the squad has earned elsewhere reaches a campaign only as rewards.
    const earned = game.rewards && [context.progress, context.provenOnly];
    const key = JSON.stringify([
      head.hash,
      head.number,
      campaign.moments,
      caller.member,
      context.edition,
      context.removed,
      earned,
      proposal,
    ]);
    const known = this.walks.get(key);
    if (known) return known;

    const steps = head.depth - this.amender.depthOf(campaign, proposal.edits) + proposal.edits.length;
    const walking = paced(this.walk(campaign, query));
    this.walks.set(key, walking, { size: Math.min(STEPS_KEPT, Math.max(LEAST_STEPS, steps)) });
    walking.catch(() => this.walks.delete(key));
    return walking;
  }

  private *walk(campaign: Campaign, { caller: { member }, game, proposal }: PreviewAmendment): PausableWork<Walked> {
    const amending = yield* this.amender.begin(campaign, game, proposal, {
      member,
      now: new Date(),
      random: placeholderRandom,
    });
    const summaryOf = (events: readonly GameEvent[], state: object): Message =>
      game.describe(events, state, { member }).summary;
    const [line, steps]: [AmendedLine, PreviewedStep[]] = [new AmendedLine(game), []];
    const walked = { line, steps, kept: 0, overridden: 0, blindAt: null, differences: [], verdicts: [] };
    let previous = 0;

    for (const outcome of amending.outcomes) {
      const { step, moment, refusal, missing, blind, after } = outcome;
      line.add(outcome);
      if (step.edit !== null || refusal) {
        steps.push({
          edit: step.edit,
          moment: step.after,
          summary: moment && !blind ? summaryOf(moment.events, after.state) : null,
          refusal,
          missing: missing && {
            after: previous,
            action: missing.action,
            summary: summaryOf(missing.events, missing.state),
          },
        });
      } else if (moment) {
        walked.kept++;
        walked.overridden += Number(step.how === 'override');
      }
      if (blind) return { ...walked, blindAt: step.after };
      const setUpRefused = after.state === game.initial;
      if (setUpRefused) return walked;
      previous = step.after;
      yield;
    }
    if (!proposal.edits.length) return walked;
    const { folded, verdicts } = yield* amending.close();
    return { ...walked, verdicts, differences: yield* differencesOf(game, amending.head, folded) };
  }
}

function earningsOf(game: Game, squad: Changed<SquadContext>): Pick<Consequences, 'challenges' | 'rewards'> {
  const now = rewardsOf(game, squad.after);
  return {
    challenges: game.challenges
      .map((challenge) => ({
        challenge,
        before: earnedPoints(challenge, squad.before.progress),
        after: earnedPoints(challenge, squad.after.progress),
      }))
      .filter(({ before, after }) => before !== after),
    rewards: rewardsOf(game, squad.before)
      .map((before, index) => ({ before, after: now[index] ?? before }))
      .filter(({ before, after }) => before.ticked !== after.ticked),
  };
}
