import { auditsOf, prospectsOf, type Audit, type Verdict } from '../challenges/audit';
import { replaceAudits } from '../challenges/progress';
import type { Game } from '../definition/game';
import { pairSpans } from '../history/series';
import { say } from '../locales/say';
import type { Message } from '../message';
import { mapPausably, type PausableWork } from '../pausable-work';
import type { Progress } from '../rules/context';
import type { GameTypes } from '../rules/game-types';
import { spansToReaudit } from '../state/challenge-state';
import type { FoldedState } from '../state/folded-state';

/** A challenge whose verdict on a span differs between two states. Null stands for neither proven nor claimed. */
export interface VerdictChange {
  readonly challenge: string;
  readonly box: string | null;
  readonly span: number;
  readonly spanName: Message;
  readonly before: Verdict | null;
  readonly after: Verdict | null;
  readonly reason: Message;
  /** The moments that decide it afterwards. */
  readonly evidence: readonly number[];
}

export function* verdictChanges<T extends GameTypes>(
  game: Game<T>,
  from: FoldedState<T>,
  to: FoldedState<T>,
): PausableWork<VerdictChange[]> {
  const audits = (folded: FoldedState<T>, span: number | null): Audit[] =>
    span === null ? [] : auditsOf(game, folded, span);
  const pairs = pairSpans(game, from, to, spansToReaudit(from.challengeState, to.challengeState));
  const changes = yield* mapPausably(pairs, ([was, now]) =>
    verdictChangesOnSpan(game, to, now, audits(from, was), audits(to, now)),
  );
  return changes.flat();
}

export function progressAfterChanges(
  progress: Progress,
  changes: readonly Pick<VerdictChange, 'challenge' | 'box' | 'before' | 'after'>[],
  provenOnly?: boolean,
): Progress {
  const removed = changes.flatMap(({ challenge, box, before: verdict }) =>
    verdict ? { challenge, box, verdict } : [],
  );
  const added = changes.flatMap(({ challenge, box, after: verdict }) => (verdict ? { challenge, box, verdict } : []));
  return replaceAudits(progress, removed, added, provenOnly);
}

/** Compares one span's audits. `after` is of the state `folded`, in which the span has this `number`, or null if it is gone. */
export function verdictChangesOnSpan<T extends GameTypes>(
  game: Game<T>,
  folded: FoldedState<T>,
  number: number | null,
  before: readonly Audit[],
  after: readonly Audit[],
): VerdictChange[] {
  const matchIn = (audits: readonly Audit[], { challenge, box }: Audit): Audit | undefined =>
    audits.find((each) => each.challenge === challenge && each.box === box);

  const added = after.flatMap((audit): VerdictChange[] => {
    const { challenge, box, span, spanName, verdict, reason, evidence } = audit;
    const was = matchIn(before, audit)?.verdict ?? null;
    return was === verdict ? [] : [{ challenge, box, span, spanName, before: was, after: verdict, reason, evidence }];
  });
  const removed = before.filter((audit) => !matchIn(after, audit));
  const prospects = removed.length && number !== null ? prospectsOf(game, folded, number) : [];
  return [
    ...removed.map(({ challenge, box, span: former, spanName, verdict }): VerdictChange => {
      const span = number ?? former;
      const prospect = prospects.find((each) => each.challenge === challenge && each.box === box);
      const failedAt = prospect?.conditions.flatMap(({ finding, moments }) => (finding === 'fails' ? moments : []));
      const evidence = [...new Set(failedAt)].sort((a, b) => a - b);
      const over = prospect && !game.span(folded.state, span)?.open;
      const reason = prospect?.reason ?? say(over ? 'verdict.unclaimed' : 'verdict.unplayed');
      return { challenge, box, span, spanName, before: verdict, after: null, reason, evidence };
    }),
    ...added,
  ];
}
