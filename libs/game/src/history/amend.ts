import { auditsOf } from '../challenges/audit';
import type { Progress } from '../challenges/progress';
import type { Remark } from '../challenges/remarks';
import { earnedRanks } from '../challenges/rewards';
import { verdictChanges } from '../challenges/verdict-changes';
import { invalid, type Decision, type Refusal } from '../decision';
import { dealer, reshuffled, type Dealer, type Random } from '../draws';
import type { Context, Game, GameTypes } from '../game';
import { without } from '../lists';
import { say } from '../locales/say';
import { isOverridable } from '../steps';
import { advance, enter, progressAfter, spansOf, type Happening, type Table } from '../table';
import type { Deed } from './deed';
import { setsUp, type Step as AnyStep } from './edits';
import { HiddenPiles, touchesOf } from './hidden-piles';

type Step<T extends GameTypes> = AnyStep<Deed<T>, T['action']>;

interface Amending<T extends GameTypes> {
  /** The table before the first step, and the one at the head. */
  readonly base: Table<T>;
  readonly head: Table<T>;
  /** The squad as it is now, with the edition of its box. */
  readonly context: Context<T> & { readonly edition: number };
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
export interface Outcome<T extends GameTypes> {
  readonly step: Step<T>;
  /** Null when it was struck or refused, or needed no copy. */
  readonly moment: Deed<T> | null;
  readonly refusal: Refusal | null;
  /** It drew or dealt something new, so that it and all after it rest on what nobody has seen yet. */
  readonly blind: boolean;
  readonly before: Table<T>;
  readonly after: Table<T>;
}

interface Tried<T extends GameTypes> {
  readonly step: Step<T>;
  readonly action: T['action'];
  readonly member: string;
  readonly dealing: Dealer;
  readonly decision: Decision<T['event']>;
}

/** Decides a line again, step by step. A refused step is left out, and the rest go on without it. */
export class Amendment<T extends GameTypes> {
  private table: Table<T>;
  private old: Table<T>;
  /** The squad's progress, were this campaign at `table`, and at `old`. */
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
  private remarks: Remark[] = [];
  private readonly piles = new HiddenPiles();

  constructor(
    private readonly game: Game<T>,
    private readonly amending: Amending<T>,
  ) {
    const { base, head, context, number, drawsFollow = false } = amending;
    this.reshuffles = (head.tally.reshuffles ?? 0) + Number(drawsFollow);
    this.table = this.old = base;
    this.progress = this.oldProgress = progressAfter(game, head, base, context);
    this.number = number;
  }

  take(asked: Step<T>): Outcome<T> {
    const { game, table: before, old: oldBefore } = this;
    const { old } = asked;
    const idle = { step: asked, moment: null, refusal: null, blind: false, before, after: before };
    this.branched ||= asked.how !== 'keep';
    if (old) this.followOldLine(old);
    if (!this.branched) {
      [this.table, this.progress] = [this.old, this.oldProgress];
      return { ...idle, after: this.table };
    }
    if (old && !old.action) return idle;

    const was = touchesOf(game, oldBefore.state, old?.events ?? []);
    const wasSetUp = !!old?.action && setsUp(old.action);
    const barred = !('action' in asked) && !wasSetUp && this.piles.bar(was);
    const tried = asked.how === 'strike' || barred ? null : this.insist(asked);
    const step = tried?.step ?? asked;
    const { how } = step;
    const events = tried && 'events' in tried.decision ? tried.decision.events : null;
    const relaid = wasSetUp && !!events && !!tried && setsUp(tried.action);
    const drewAnew = !!events && !!tried?.dealing.drewAnew;
    const dealtAnew = this.piles.compare(was, touchesOf(game, before.state, events ?? []), { drewAnew, relaid });
    const drawn = events && tried ? tried.dealing.drawn.length : 0;
    this.drawsMoved ||= drewAnew || (this.drawLeftOut && drawn > 0);
    this.drawLeftOut ||= drawn < (old?.draws.length ?? 0);

    if (old && (how !== 'keep' || !events)) this.remark(oldBefore, old.events);
    if (!tried || !events) {
      const decision = how === 'strike' ? null : (tried?.decision ?? invalid(say('amend.dealt-otherwise')));
      return { ...idle, refusal: decision && 'refusal' in decision ? decision.refusal : null };
    }
    if (how !== 'keep') this.remark(before, events);

    const blind = drewAnew || dealtAnew;
    const own = 'action' in step;
    const moment: Deed<T> = {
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
    return { ...idle, step, moment, blind, after: this.table };
  }

  /** The last moment of the new branch. It brings the campaign up to the squad's rewards of today. */
  close(): { readonly moment: Deed<T>; readonly table: Table<T>; readonly progress: Progress } {
    const { context, head, member: by, now: at } = this.amending;
    const reshuffles = this.drawsMoved ? this.reshuffles : head.tally.reshuffles;
    this.edition = context.edition;
    this.remarkChangedVerdicts();
    const closing = this.enter([], () => context.rewards, reshuffles ? { reshuffles } : {});
    const moment = { ...closing, action: null, by, at, draws: [], edition: this.edition };
    return { moment, table: this.table, progress: this.progress };
  }

  /** An edit can win a challenge on a span that it does not touch, as a new set-up does. */
  private remarkChangedVerdicts(): void {
    const { game, table } = this;
    for (const { span, challenge } of verdictChanges(game, this.amending.head, table)) {
      const audit = auditsOf(game, table, span).find((each) => each.challenge === challenge);
      if (audit?.caveats.every(({ key }) => key !== 'caveat.amended')) this.remarks.push({ kind: 'amended', span });
    }
  }

  private followOldLine(old: Deed<T>): void {
    const after = enter(this.game, this.old, old);
    this.oldProgress = this.progressFrom(this.oldProgress, this.old, after);
    this.old = after;
    this.edition = Math.max(this.edition, old.edition);
    if (this.branched) this.remarks.push(...(old.remarks ?? []));
  }

  private insist(step: Step<T>): Tried<T> {
    const tried = this.decide(step);
    const passes = 'refusal' in tried.decision && isOverridable(tried.decision.refusal);
    if (!passes || step.how !== 'keep' || !this.amending.overrideRefused) return tried;
    return this.decide({ ...step, how: 'override' });
  }

  /** With the box as it was then. A new action that needs today's gets it, and so does all that follows. */
  private decide(step: Step<T>): Tried<T> {
    const { context, random, member: amender } = this.amending;
    const { state, tally } = this.table;
    const asked: T['action'] = 'action' in step ? step.action : this.actionOf(step.old);
    const action: T['action'] = step.how === 'override' && !asked.override ? { override: { action: asked } } : asked;
    const member = 'action' in step ? amender : step.old.by;
    const attempt = (edition: number): { dealing: Dealer; decision: Decision<T['event']> } => {
      const dealing = dealer(reshuffled(random, this.reshuffles), step.old?.draws);
      const box = this.amending.boxAt(edition);
      const circumstances = { box, progress: this.progress, claims: tally.claims, member, random: dealing.random };
      return { dealing, decision: this.game.decide(state, action, circumstances) };
    };

    const then = attempt(this.edition);
    const needsToday =
      'action' in step && this.edition < context.edition && ('refusal' in then.decision || !!action.adoptBox);
    const today = needsToday ? attempt(context.edition) : null;
    if (!today || 'refusal' in today.decision) return { step, action, member, ...then };
    this.edition = context.edition;
    return { step, action, member, ...today };
  }

  private actionOf({ action, events }: Deed<T>): T['action'] {
    return (action && this.game.spelledOut?.(action, events)) ?? action ?? {};
  }

  /** Each reward comes and goes as it did, for as long as the amendment makes no difference to it. */
  private rewardsThen(): readonly number[] {
    const { game, amending } = this;
    const held = game.rewards?.held(this.old.state) ?? [];
    if (amending.context.rewards) return held;
    const earned = (progress: Progress): number[] => earnedRanks(game, { ...amending.context, progress });
    const [was, now] = [earned(this.oldProgress), earned(this.progress)];
    return [...without(held, ...without(was, ...now)), ...without(now, ...was)];
  }

  private enter(
    decided: readonly T['event'][],
    rewards: () => readonly number[] | undefined,
    more: Pick<Happening, 'origin' | 'reshuffles'>,
  ): Happening<T['event']> {
    const { game, table: before } = this;
    const number = this.number++;
    const after = advance(game, before, decided, number);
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
    this.table = enter(game, before, happening);
    return happening;
  }

  private progressFrom(progress: Progress, before: Table<T>, after: Table<T>): Progress {
    return progressAfter(this.game, before, after, { progress, provenOnly: this.amending.context.provenOnly });
  }

  private remark(before: Table<T>, events: readonly T['event'][]): void {
    this.remarks.push(...spansOf(this.game, before, events).map((span): Remark => ({ kind: 'amended', span })));
  }
}
