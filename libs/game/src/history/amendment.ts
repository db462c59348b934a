import { auditsOf } from '../challenges/audit';
import { progressAfter } from '../challenges/progress';
import { earnedRanks } from '../challenges/rewards';
import type { Game } from '../definition/game';
import { without } from '../lists';
import { say } from '../locales/say';
import type { PausableWork } from '../pausable-work';
import { playImportedBy } from '../play/import-action';
import type { DecisionContext, Progress, SquadContext } from '../rules/context';
import { invalid, type Decision, type Refusal } from '../rules/decision';
import { drawRecorder, placeholderRandom, reshuffled, type DrawRecorder, type Random } from '../rules/draws';
import type { GameTypes } from '../rules/game-types';
import { isOverridable } from '../rules/steps';
import type { TimeTravelRemark } from '../state/challenge-state';
import { foldEvents, foldMoment, spansOf, type FoldedState, type MomentEvents } from '../state/folded-state';
import { isSetUpAction, type AmendmentStep } from './edits';
import { HiddenPiles, pileChangesOf } from './hidden-piles';
import type { RecordedAction } from './recorded-action';
import { Renumbering } from './series';
import { verdictChanges, type VerdictChange } from './verdict-changes';

type Step<T extends GameTypes> = AmendmentStep<RecordedAction<T>, T['action']>;

interface AmendmentOptions<T extends GameTypes> {
  /** The state before the first step, and the state at the head. */
  readonly base: FoldedState<T>;
  readonly head: FoldedState<T>;
  /** The squad as it is now, with the edition of its box. */
  readonly context: SquadContext<T> & { readonly edition: number };
  boxAt(edition: number): T['box'];
  readonly member: string;
  readonly now: string;
  /** For draws that the old line does not hold. */
  readonly random: Random;
  /** Whether the old line holds draws after its first edited moment. */
  readonly drawsFollow?: boolean;
  /** Keeps a later action by an override wherever one passes its refusal. */
  readonly overrideRefused?: boolean;
  /** The number that the first new moment takes. */
  readonly number: number;
}

/** What came of one step. */
export interface StepOutcome<T extends GameTypes> {
  readonly step: Step<T>;
  /** Null when it was struck or refused, or needed no copy. */
  readonly moment: RecordedAction<T> | null;
  readonly refusal: Refusal | null;
  /** The step drew or dealt something new, so it and all later steps depend on cards that nobody has seen yet. */
  readonly blind: boolean;
  /** For the first kept action that is refused: an ending that would let it pass, if it were inserted just before. */
  readonly missing: MissingAction<T> | null;
  readonly before: FoldedState<T>;
  readonly after: FoldedState<T>;
}

interface MissingAction<T extends GameTypes> {
  readonly action: T['action'];
  readonly events: readonly T['event'][];
  /** The state that it would leave. */
  readonly state: T['state'];
}

export interface AmendmentClosing<T extends GameTypes = GameTypes> {
  readonly moment: RecordedAction<T>;
  readonly folded: FoldedState<T>;
  /** From the former head to `folded`. */
  readonly verdicts: readonly VerdictChange[];
}

interface Attempt<T extends GameTypes> {
  readonly step: Step<T>;
  readonly action: T['action'];
  readonly member: string;
  readonly recorder: DrawRecorder;
  readonly decision: Decision<T['event']>;
}

/** Decides a line again, step by step. A refused step is left out, and the rest go on without it. */
export class Amendment<T extends GameTypes> {
  private folded: FoldedState<T>;
  private old: FoldedState<T>;
  /** The squad's progress if this campaign stood at `folded`, and at `old`. Only a game with rewards needs it. */
  private progress: Progress;
  private oldProgress: Progress;
  private number: number;
  private branched = false;
  private edition = 0;
  /** The reshuffle count for new draws. It is stored only if a draw is new, or is kept after an earlier one was left out. */
  private readonly reshuffles: number;
  private drawLeftOut = false;
  private drawsMoved = false;
  /** Remarks that wait for the next new moment to carry them. */
  private remarks: TimeTravelRemark[] = [];
  /** Remarks of the current step, with span numbers that are still those of the old line. */
  private oldRemarks: TimeTravelRemark[] = [];
  private refusedKeptAction = false;
  private readonly piles = new HiddenPiles();
  private readonly renumbering: Renumbering<T>;

  constructor(
    private readonly game: Game<T>,
    private readonly options: AmendmentOptions<T>,
  ) {
    const { base, head, context, number, drawsFollow = false } = options;
    this.reshuffles = (head.challengeState.reshuffles ?? 0) + Number(drawsFollow);
    this.folded = this.old = base;
    this.progress = this.oldProgress = this.progressFrom(context.progress, head, base);
    this.renumbering = new Renumbering(game.history.series);
    this.number = number;
  }

  take(asked: Step<T>): StepOutcome<T> {
    const { game, folded: before, old: oldBefore } = this;
    const { old } = asked;
    const unchanged = { step: asked, moment: null, refusal: null, blind: false, missing: null, before, after: before };
    this.branched ||= asked.how !== 'keep';
    if (old) this.followOldLine(old);
    if (!this.branched) {
      [this.folded, this.progress] = [this.old, this.oldProgress];
      return { ...unchanged, after: this.folded };
    }
    if (old && !old.action) {
      this.renumber(oldBefore, []);
      return unchanged;
    }

    const was = pileChangesOf(game, oldBefore.state, old?.events ?? []);
    const wasSetUp = !!old?.action && isSetUpAction(old.action);
    const forbidden = !('action' in asked) && !wasSetUp && this.piles.forbids(was);
    const action = asked.how === 'strike' ? null : this.actionOf(asked, oldBefore);
    const tried = action && !forbidden ? this.decideOrOverride(asked, action) : null;
    const step = tried?.step ?? asked;
    const { how } = step;
    const events = tried && 'events' in tried.decision ? tried.decision.events : null;
    const setUpAgain = wasSetUp && !!events && !!tried && isSetUpAction(tried.action);
    const drewAnew = !!events && !!tried?.recorder.drewAnew;
    const now = pileChangesOf(game, before.state, events ?? []);
    const dealtAnew = this.piles.compare(was, now, { drewAnew, setUpAgain });
    const drawn = events && tried ? tried.recorder.drawn.length : 0;
    this.drawsMoved ||= drewAnew || (this.drawLeftOut && drawn > 0);
    this.drawLeftOut ||= drawn < (old?.draws.length ?? 0);

    if (old && (how !== 'keep' || !events)) this.oldRemarks.push(...this.amendedRemarks(oldBefore, old.events));
    this.renumber(oldBefore, events ?? []);
    if (how === 'strike') return unchanged;
    if (!tried || !events) {
      const decision = tried?.decision ?? invalid(say(action ? 'amend.dealt-otherwise' : 'amend.span-gone'));
      const missing = tried && how === 'keep' && !this.refusedKeptAction ? this.missingBefore(tried) : null;
      this.refusedKeptAction ||= how === 'keep';
      return { ...unchanged, missing, refusal: 'refusal' in decision ? decision.refusal : null };
    }
    if (how !== 'keep') this.remarks.push(...this.amendedRemarks(before, events));

    const blind = drewAnew || dealtAnew;
    const own = 'action' in step;
    const origin = old && !own && !blind ? { origin: old.origin ?? old.number } : {};
    const moment: RecordedAction<T> = {
      ...this.addMoment(events, () => this.rewardsAtStep(), origin),
      action: tried.action,
      by: tried.member,
      at: own ? this.options.now : step.old.at,
      draws: tried.recorder.drawn,
      edition: this.edition,
    };
    return { ...unchanged, step, moment, blind, after: this.folded };
  }

  /** The last moment of the new branch. It brings the campaign up to the squad's rewards of today. */
  *close(): PausableWork<AmendmentClosing<T>> {
    const { context, head, member: by, now: at } = this.options;
    const reshuffles = this.drawsMoved ? this.reshuffles : head.challengeState.reshuffles;
    this.edition = context.edition;
    const verdicts = yield* verdictChanges(this.game, head, this.folded);
    yield* this.remarkOnChangedVerdicts(verdicts);
    const closing = this.addMoment([], () => context.rewards, reshuffles ? { reshuffles } : {});
    const moment = { ...closing, action: null, by, at, draws: [], edition: this.edition };
    return { moment, folded: this.folded, verdicts };
  }

  /** An edit can win a challenge on a span that it does not touch, as a new set-up does. */
  private *remarkOnChangedVerdicts(verdicts: readonly VerdictChange[]): PausableWork<void> {
    const { game, folded } = this;
    for (const { span, challenge, after } of verdicts) {
      if (after === null) continue;
      const audit = auditsOf(game, folded, span).find((each) => each.challenge === challenge);
      if (audit?.caveats.every(({ key }) => key !== 'caveat.amended')) this.remarks.push({ kind: 'amended', span });
      yield;
    }
  }

  private followOldLine(old: RecordedAction<T>): void {
    const after = foldMoment(this.game, this.old, old);
    this.oldProgress = this.progressFrom(this.oldProgress, this.old, after);
    this.old = after;
    this.edition = Math.max(this.edition, old.edition);
    if (this.branched) this.oldRemarks.push(...(old.remarks ?? []));
  }

  private renumber(oldBefore: FoldedState<T>, events: readonly T['event'][]): void {
    const { game, folded } = this;
    const opens = events.some(({ type }) => game.spanOpeningEvents.includes(type));
    const after = opens ? events.reduce((state, event) => game.evolve(state, event), folded.state) : folded.state;
    this.renumbering.follow([oldBefore.state, this.old.state], [folded.state, after]);
    this.remarks.push(...this.renumbering.remarks(this.oldRemarks.splice(0)));
  }

  /** Looks for an ending that lets a refused action pass. Endings that move hidden cards are skipped, or they could leak. */
  private missingBefore({ step, action: refused, member }: Attempt<T>): MissingAction<T> | null {
    const { game, folded } = this;
    const stepContext = this.contextAt(this.edition);
    const asAmender = { ...stepContext, member: this.options.member, random: placeholderRandom };
    for (const action of game.history.endings(folded.state)) {
      const ending = game.decide(folded.state, action, asAmender);
      if ('refusal' in ending || pileChangesOf(game, folded.state, ending.events).length) continue;
      const state = ending.events.reduce((before, event) => game.evolve(before, event), folded.state);
      const { random } = drawRecorder(placeholderRandom, step.old?.draws);
      if ('events' in game.decide(state, refused, { ...stepContext, member, random }))
        return { action, events: ending.events, state };
    }
    return null;
  }

  private decideOrOverride(step: Step<T>, action: T['action']): Attempt<T> {
    const tried = this.decide(step, action);
    const passes = 'refusal' in tried.decision && isOverridable(tried.decision.refusal);
    if (!passes || step.how !== 'keep' || !this.options.overrideRefused) return tried;
    return this.decide({ ...step, how: 'override' }, action);
  }

  /** Uses the box as it was at the time. A new action that needs today's box gets it, and so do all later actions. */
  private decide(step: Step<T>, asked: T['action']): Attempt<T> {
    const { context, random, member: amender } = this.options;
    const action: T['action'] = step.how === 'override' && !asked.override ? { override: { action: asked } } : asked;
    const member = 'action' in step ? amender : step.old.by;
    const { removed, aliases } = 'action' in step ? context : step.old;
    const attempt = (edition: number): { recorder: DrawRecorder; decision: Decision<T['event']> } => {
      const recorder = drawRecorder(reshuffled(random, this.reshuffles), step.old?.draws);
      const stepContext = { ...this.contextAt(edition), member, removed, aliases, random: recorder.random };
      return { recorder, decision: this.game.decide(this.folded.state, action, stepContext) };
    };

    const then = attempt(this.edition);
    const namesToday = !!action.adoptBox || !!playImportedBy(action);
    const needsToday = 'action' in step && this.edition < context.edition && ('refusal' in then.decision || namesToday);
    const today = needsToday ? attempt(context.edition) : null;
    if (!today || 'refusal' in today.decision) return { step, action, member, ...then };
    this.edition = context.edition;
    return { step, action, member, ...today };
  }

  private contextAt(edition: number): Pick<DecisionContext<T>, 'box' | 'progress' | 'claims'> {
    return { box: this.options.boxAt(edition), progress: this.progress, claims: this.folded.challengeState.claims };
  }

  /** Null for a kept action whose span is no longer set up. */
  private actionOf(step: Step<T>, oldBefore: FoldedState<T>): T['action'] | null {
    if ('action' in step) return step.action;
    const { action, events } = step.old;
    return (
      action && this.renumbering.action(this.game.withExplicitChoices?.(action, events) ?? action, oldBefore.state)
    );
  }

  /** The rewards held at this point of the old line, except where the amendment changes whether one is earned. */
  private rewardsAtStep(): readonly number[] {
    const { game, options } = this;
    const held = game.rewards?.held(this.old.state) ?? [];
    if (!game.rewards || options.context.rewards) return held;
    const earned = (progress: Progress): number[] => earnedRanks(game, { ...options.context, progress });
    const [was, now] = [earned(this.oldProgress), earned(this.progress)];
    return [...without(held, ...without(was, ...now)), ...without(now, ...was)];
  }

  private addMoment(
    decided: readonly T['event'][],
    rewards: () => readonly number[] | undefined,
    more: Pick<MomentEvents, 'origin' | 'reshuffles'>,
  ): MomentEvents<T['event']> {
    const { game, folded: before } = this;
    const number = this.number++;
    const after = foldEvents(game, before, decided, number);
    this.progress = this.progressFrom(this.progress, before, after);
    const context = { box: this.options.boxAt(this.edition), progress: this.progress, rewards: rewards() };
    const remarks = [...new Map(this.remarks.splice(0).map((each) => [JSON.stringify(each), each])).values()];
    const events = [...decided, ...game.award(after.state, context)];
    const moment = { number, events, ...(remarks.length > 0 && { remarks }), ...more };
    this.folded = foldMoment(game, before, moment);
    return moment;
  }

  private progressFrom(progress: Progress, before: FoldedState<T>, after: FoldedState<T>): Progress {
    if (!this.game.rewards) return progress;
    return progressAfter(this.game, before, after, { progress, provenOnly: this.options.context.provenOnly });
  }

  private amendedRemarks(before: FoldedState<T>, events: readonly T['event'][]): TimeTravelRemark[] {
    return spansOf(this.game, before, events).map((span) => ({ kind: 'amended', span }));
  }
}
