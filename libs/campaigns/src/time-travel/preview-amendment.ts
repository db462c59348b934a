import {
  differencesOf,
  placeholderRandom,
  progressAfterChanges,
  type Difference,
  type Game,
  type GameAction,
  type GameEvent,
  type GameTypes,
  type Message,
  type PausableWork,
  type Refusal,
  type SquadContext,
  type VerdictChange,
} from '@debrief/game';
import type { Caller } from '@debrief/squads';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import { requireNotArchived, type Campaign } from '../campaign';
import { ActionDecider } from '../play/action-decider';
import { progressChanges, type ProgressChanges } from '../progress-changes';
import { MomentRows } from '../projections/moment-rows';
import { StateLoader } from '../projections/state-loader';
import { CampaignReader } from '../queries/campaign-reader';
import { runInSlices } from '../run-in-slices';
import { AmendedLine } from './amended-line';
import { AmendmentRunner, type ProposedEdits } from './amendment-runner';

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

export interface AmendmentPreview extends ProgressChanges {
  readonly campaign: Campaign;
  readonly steps: readonly PreviewedStep[];
  /** How many later actions are kept. */
  readonly kept: number;
  /** How many of those take an override that no edit names. */
  readonly overridden: number;
  /** The moment at which something new would be drawn. The preview ends there, without its consequences. */
  readonly blindAt: number | null;
  readonly differences: readonly Difference[];
  readonly verdicts: readonly VerdictChange[];
  /** The amended state just before a moment of the old line, or after it and all that is inserted there. */
  view(side: 'before' | 'after', moment: number): object | null;
}

export class PreviewAmendment<T extends GameTypes = GameTypes> extends Query<AmendmentPreview> {
  constructor(
    readonly caller: Caller,
    readonly campaignId: string,
    readonly game: Game<T>,
    readonly proposal: ProposedEdits<T>,
  ) {
    super();
  }
}

/** The part of a preview that needs the line to be decided again, and so is cached. */
interface Replayed extends Omit<AmendmentPreview, 'campaign' | 'view' | 'challenges' | 'rewards'> {
  readonly line: AmendedLine;
}

/** The size of the cache, in steps. A preview counts for at least `LEAST_STEPS`, since it also holds states. */
const STEPS_KEPT = 20_000;
const LEAST_STEPS = 200;

@QueryHandler(PreviewAmendment)
export class PreviewAmendmentHandler implements IQueryHandler<PreviewAmendment> {
  /** An open preview is asked for again after every change in its squad. */
  private readonly cache = new LRUCache<string, Promise<Replayed>>({ maxSize: STEPS_KEPT });

  constructor(
    private readonly reader: CampaignReader,
    private readonly decider: ActionDecider,
    private readonly amendments: AmendmentRunner,
    private readonly moments: MomentRows,
    private readonly states: StateLoader,
  ) {}

  async execute(query: PreviewAmendment): Promise<AmendmentPreview> {
    const { caller, campaignId, game } = query;
    const campaign = requireNotArchived(this.reader.open(caller, campaignId));
    const context = this.decider.contextOf(campaign, game);
    const { line, ...replayed } = await this.cachedReplay(campaign, context, query);

    const view: AmendmentPreview['view'] = (side, moment) => {
      const { parent } = this.moments.header(campaign.id, moment);
      const folded = line.isBefore(moment)
        ? this.states.at(campaign, side === 'before' ? parent : moment)
        : line.at(side, moment);
      return folded ? game.view(folded.state, { member: caller.member, aliases: context.aliases }) : null;
    };
    const counted = campaign.source ? [] : replayed.verdicts;
    const after = { ...context, progress: progressAfterChanges(context.progress, counted, context.provenOnly) };
    return { ...replayed, campaign, view, ...progressChanges(game, { before: context, after }) };
  }

  private cachedReplay(
    campaign: Campaign,
    context: SquadContext & { edition: number },
    query: PreviewAmendment,
  ): Promise<Replayed> {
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
      context.aliases,
      earned,
      proposal,
    ]);
    const known = this.cache.get(key);
    if (known) return known;

    const steps = head.depth - this.amendments.depthOf(campaign, proposal.edits) + proposal.edits.length;
    const replaying = runInSlices(this.replay(campaign, query));
    this.cache.set(key, replaying, { size: Math.min(STEPS_KEPT, Math.max(LEAST_STEPS, steps)) });
    replaying.catch(() => this.cache.delete(key));
    return replaying;
  }

  private *replay(
    campaign: Campaign,
    { caller: { member }, game, proposal }: PreviewAmendment,
  ): PausableWork<Replayed> {
    const by = { member, now: new Date(), random: placeholderRandom };
    const { amendment, steps: planned, head } = yield* this.amendments.begin(campaign, game, proposal, by);
    const summaryOf = (events: readonly GameEvent[], state: object): Message =>
      game.describe(events, state, { member }).summary;
    const [line, steps]: [AmendedLine, PreviewedStep[]] = [new AmendedLine(game), []];
    const replayed = { line, steps, kept: 0, overridden: 0, blindAt: null, differences: [], verdicts: [] };
    let previous = 0;

    for (const next of planned) {
      const outcome = amendment.take(next);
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
        replayed.kept++;
        replayed.overridden += Number(step.how === 'override');
      }
      if (blind) return { ...replayed, blindAt: step.after };
      const setUpRefused = after.state === game.initial;
      if (setUpRefused) return replayed;
      previous = step.after;
      yield;
    }
    if (!proposal.edits.length) return replayed;
    const { folded, verdicts } = yield* amendment.close();
    return { ...replayed, verdicts, differences: yield* differencesOf(game, head, folded) };
  }
}
