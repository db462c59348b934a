import { auditsOf } from '../challenges/audit';
import type { Progress } from '../challenges/progress';
import type { TimeTravelRemark } from '../challenges/remarks';
import { earnedRanks } from '../challenges/rewards';
import { verdictChanges, type VerdictChange } from '../challenges/verdict-changes';
import { invalid, type Decision, type Refusal } from '../decision';
import { drawRecorder, placeholderRandom, reshuffled, type DrawRecorder, type Random } from '../draws';
import type { SquadContext, Game, GameTypes } from '../game';
import { without } from '../lists';
import { say } from '../locales/say';
import { isOverridable } from '../steps';
import { foldEvents, foldMoment, progressAfter, spansOf, type MomentEvents, type FoldedState } from '../folded-state';
import type { RecordedAction } from './recorded-action';
import { isSetUpAction, type Step as AnyStep } from './edits';
import { HiddenPiles, touchesOf } from './hidden-piles';
import { Renumbering } from './series';
import type { PausableWork } from '../pausable-work';

type Step<T extends GameTypes> = AnyStep<RecordedAction<T>, T['action']>;

interface Amending<T extends GameTypes> {
  /** The table before the first step, and the one at the head. */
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
  /** It drew or dealt something new, so that it and all after it rest on what nobody has seen yet. */
  readonly blind: boolean;
  /** For the first kept action that is refused: an ending that would let it pass, if it were inserted just before. */
  readonly missing: Missing<T> | null;
  readonly before: FoldedState<T>;
  readonly after: FoldedState<T>;
}

interface Missing<T extends GameTypes> {
  readonly action: T['action'];
  readonly events: readonly T['event'][];
  /** The state that it would leave. */
  readonly state: T['state'];
}

export interface AmendmentClosing<T extends GameTypes = GameTypes> {
  readonly moment: RecordedAction<T>;
  readonly folded: FoldedState<T>;
  /** From the former head to `table`. */
  readonly verdicts: readonly VerdictChange[];
}

interface Tried<T extends GameTypes> {
  readonly step: Step<T>;
  readonly action: T['action'];
  readonly member: string;
  readonly dealing: DrawRecorder;
  readonly decision: Decision<T['event']>;
}

/** Decides a line again, step by step. A refused step is left out, and the rest go on without it. */
export class Amendment<T extends GameTypes> {
  private folded: FoldedState<T>;
  private old: FoldedState<T>;
  /** The squad's progress, were this campaign at `table`, and at `old`. It is followed only for its rewards. */
  private progress: Progress;
  private oldProgress: Progress;
  private number: number;
  private branched = false;
  private edition = 0;
  /** Those that new draws are made with. They last only if something is drawn anew, or kept after a draw left out. */
  private readonly reshuffles: number;
  private drawLeftOut = false;
  private drawsMoved = false;
  /** Those of moments that were left out, until a moment comes to carry them. */
  private remarks: TimeTravelRemark[] = [];
  /** Those of the present step that name the spans of the old line. */
  private oldRemarks: TimeTravelRemark[] = [];
  private refusedOne = false;
  private readonly piles = new HiddenPiles();
  private readonly renumbering: Renumbering<T>;

  constructor(
    private readonly game: Game<T>,
    private readonly amending: Amending<T>,
  ) {
    const { base, head, context, number, drawsFollow = false } = amending;
    this.reshuffles = (head.challengeState.reshuffles ?? 0) + Number(drawsFollow);
    this.folded = this.old = base;
    this.progress = this.oldProgress = this.progressFrom(context.progress, head, base);
    this.renumbering = new Renumbering(game.history.series);
    this.number = number;
  }

  take(asked: Step<T>): StepOutcome<T> {
    const { game, folded: before, old: oldBefore } = this;
    const { old } = asked;
    const idle = { step: asked, moment: null, refusal: null, blind: false, missing: null, before, after: before };
    this.branched ||= asked.how !== 'keep';
    if (old) this.followOldLine(old);
    if (!this.branched) {
      [this.folded, this.progress] = [this.old, this.oldProgress];
      return { ...idle, after: this.folded };
    }
    if (old && !old.action) {
      this.renumber(oldBefore, []);
      return idle;
    }

    const was = touchesOf(game, oldBefore.state, old?.events ?? []);
    const wasSetUp = !!old?.action && isSetUpAction(old.action);
    const barred = !('action' in asked) && !wasSetUp && this.piles.bar(was);
    const action = asked.how === 'strike' ? null : this.actionOf(asked, oldBefore);
    const tried = action && !barred ? this.insist(asked, action) : null;
    const step = tried?.step ?? asked;
    const { how } = step;
    const events = tried && 'events' in tried.decision ? tried.decision.events : null;
    const relaid = wasSetUp && !!events && !!tried && isSetUpAction(tried.action);
    const drewAnew = !!events && !!tried?.dealing.drewAnew;
    const dealtAnew = this.piles.compare(was, touchesOf(game, before.state, events ?? []), { drewAnew, relaid });
    const drawn = events && tried ? tried.dealing.drawn.length : 0;
    this.drawsMoved ||= drewAnew || (this.drawLeftOut && drawn > 0);
    this.drawLeftOut ||= drawn < (old?.draws.length ?? 0);

    if (old && (how !== 'keep' || !events)) this.oldRemarks.push(...this.remarksOn(oldBefore, old.events));
    this.renumber(oldBefore, events ?? []);
    if (how === 'strike') return idle;
    if (!tried || !events) {
      const decision = tried?.decision ?? invalid(say(action ? 'amend.dealt-otherwise' : 'amend.span-gone'));
      const missing = tried && how === 'keep' && !this.refusedOne ? this.missingBefore(tried) : null;
      this.refusedOne ||= how === 'keep';
      return { ...idle, missing, refusal: 'refusal' in decision ? decision.refusal : null };
    }
    if (how !== 'keep') this.remarks.push(...this.remarksOn(before, events));

    const blind = drewAnew || dealtAnew;
    const own = 'action' in step;
    const moment: RecordedAction<T> = {
      ...this.enter(
        events,
        () => this.rewardsThen(),
        old && !own && !blind ? { origin: old.origin ?? old.number } : {},
      ),
      action: tried.action,
      by: tried.member,
      at: own ? this.amending.now : step.old.at,
      draws: tried.dealing.drawn,
      edition: this.edition,
    };
    return { ...idle, step, moment, blind, after: this.folded };
  }

  /** The last moment of the new branch. It brings the campaign up to the squad's rewards of today. */
  *close(): PausableWork<AmendmentClosing<T>> {
    const { context, head, member: by, now: at } = this.amending;
    const reshuffles = this.drawsMoved ? this.reshuffles : head.challengeState.reshuffles;
    this.edition = context.edition;
    const verdicts = yield* verdictChanges(this.game, head, this.folded);
    yield* this.remarkChangedVerdicts(verdicts);
    const closing = this.enter([], () => context.rewards, reshuffles ? { reshuffles } : {});
    const moment = { ...closing, action: null, by, at, draws: [], edition: this.edition };
    return { moment, folded: this.folded, verdicts };
  }

  /** An edit can win a challenge on a span that it does not touch, as a new set-up does. */
  private *remarkChangedVerdicts(verdicts: readonly VerdictChange[]): PausableWork<void> {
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

  /** An ending that moves hidden cards is not tried, since what fits after it could tell of them. */
  private missingBefore({ step, action: refused, member }: Tried<T>): Missing<T> | null {
    const { game, folded } = this;
    const circumstances = {
      box: this.amending.boxAt(this.edition),
      progress: this.progress,
      claims: folded.challengeState.claims,
    };
    for (const action of game.history.endings(folded.state)) {
      const ending = game.decide(folded.state, action, {
        ...circumstances,
        member: this.amending.member,
        random: placeholderRandom,
      });
      if ('refusal' in ending || touchesOf(game, folded.state, ending.events).length) continue;
      const state = ending.events.reduce((before, event) => game.evolve(before, event), folded.state);
      const { random } = drawRecorder(placeholderRandom, step.old?.draws);
      if ('events' in game.decide(state, refused, { ...circumstances, member, random }))
        return { action, events: ending.events, state };
    }
    return null;
  }

  private insist(step: Step<T>, action: T['action']): Tried<T> {
    const tried = this.decide(step, action);
    const passes = 'refusal' in tried.decision && isOverridable(tried.decision.refusal);
    if (!passes || step.how !== 'keep' || !this.amending.overrideRefused) return tried;
    return this.decide({ ...step, how: 'override' }, action);
  }

  /** With the box as it was then. A new action that needs today's gets it, and so does all that follows. */
  private decide(step: Step<T>, asked: T['action']): Tried<T> {
    const { context, random, member: amender } = this.amending;
    const { state, challengeState } = this.folded;
    const action: T['action'] = step.how === 'override' && !asked.override ? { override: { action: asked } } : asked;
    const member = 'action' in step ? amender : step.old.by;
    const { removed } = 'action' in step ? context : step.old;
    const attempt = (edition: number): { dealing: DrawRecorder; decision: Decision<T['event']> } => {
      const dealing = drawRecorder(reshuffled(random, this.reshuffles), step.old?.draws);
      const box = this.amending.boxAt(edition);
      const circumstances = {
        box,
        progress: this.progress,
        claims: challengeState.claims,
        member,
        random: dealing.random,
      };
      return { dealing, decision: this.game.decide(state, action, { ...circumstances, removed }) };
    };

    const then = attempt(this.edition);
    const needsToday =
      'action' in step && this.edition < context.edition && ('refusal' in then.decision || !!action.adoptBox);
    const today = needsToday ? attempt(context.edition) : null;
    if (!today || 'refusal' in today.decision) return { step, action, member, ...then };
    this.edition = context.edition;
    return { step, action, member, ...today };
  }

  /** Null for a kept action whose span is no longer set up. */
  private actionOf(step: Step<T>, oldBefore: FoldedState<T>): T['action'] | null {
    if ('action' in step) return step.action;
    const { action, events } = step.old;
    return (
      action && this.renumbering.action(this.game.withExplicitChoices?.(action, events) ?? action, oldBefore.state)
    );
  }

  /** Each reward comes and goes as it did, for as long as the amendment makes no difference to it. */
  private rewardsThen(): readonly number[] {
    const { game, amending } = this;
    const held = game.rewards?.held(this.old.state) ?? [];
    if (!game.rewards || amending.context.rewards) return held;
    const earned = (progress: Progress): number[] => earnedRanks(game, { ...amending.context, progress });
    const [was, now] = [earned(this.oldProgress), earned(this.progress)];
    return [...without(held, ...without(was, ...now)), ...without(now, ...was)];
  }

  private enter(
    decided: readonly T['event'][],
    rewards: () => readonly number[] | undefined,
    more: Pick<MomentEvents, 'origin' | 'reshuffles'>,
  ): MomentEvents<T['event']> {
    const { game, folded: before } = this;
    const number = this.number++;
    const after = foldEvents(game, before, decided, number);
    this.progress = this.progressFrom(this.progress, before, after);
    const context = { box: this.amending.boxAt(this.edition), progress: this.progress, rewards: rewards() };
    const remarks = [...new Map(this.remarks.splice(0).map((each) => [JSON.stringify(each), each])).values()];
    const events = [...decided, ...game.award(after.state, context)];
    const happening = {
      number,
      events,
      ...(remarks.length > 0 && { remarks }),
      ...more,
    };
    this.folded = foldMoment(game, before, happening);
    return happening;
  }

  private progressFrom(progress: Progress, before: FoldedState<T>, after: FoldedState<T>): Progress {
    if (!this.game.rewards) return progress;
    return progressAfter(this.game, before, after, { progress, provenOnly: this.amending.context.provenOnly });
  }

  private remarksOn(before: FoldedState<T>, events: readonly T['event'][]): TimeTravelRemark[] {
    return spansOf(this.game, before, events).map((span) => ({ kind: 'amended', span }));
  }
}
