import type { Game, GameTypes } from '../game';
import { say } from '../locales/say';
import type { Message } from '../message';
import type { Table } from '../table';
import { auditsOf, prospectsOf, type Audit, type Verdict } from './audit';
import { unsettledSpans } from './tally';

/** A challenge whose verdict on a span differs between two tables. Null stands for neither proven nor claimed. */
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

export function verdictChanges<T extends GameTypes>(game: Game<T>, from: Table<T>, to: Table<T>): VerdictChange[] {
  return unsettledSpans(from.tally, to.tally).flatMap((span) =>
    changesOn(game, to, auditsOf(game, from, span), auditsOf(game, to, span)),
  );
}

/** Between two lists of one span's audits, the second being that of `table`. */
export function changesOn<T extends GameTypes>(
  game: Game<T>,
  table: Table<T>,
  before: readonly Audit[],
  after: readonly Audit[],
): VerdictChange[] {
  const twinIn = (audits: readonly Audit[], { challenge, box }: Audit): Audit | undefined =>
    audits.find((each) => each.challenge === challenge && each.box === box);

  const come = after.flatMap((audit): VerdictChange[] => {
    const { challenge, box, span, spanName, verdict, reason, evidence } = audit;
    const was = twinIn(before, audit)?.verdict ?? null;
    return was === verdict ? [] : [{ challenge, box, span, spanName, before: was, after: verdict, reason, evidence }];
  });
  const gone = before.filter((audit) => !twinIn(after, audit));
  const prospects = gone[0] ? prospectsOf(game, table, gone[0].span) : [];
  return [
    ...gone.map(({ challenge, box, span, spanName, verdict }): VerdictChange => {
      const prospect = prospects.find((each) => each.challenge === challenge && each.box === box);
      const evidence = prospect?.conditions.flatMap(({ finding, moments }) => (finding === 'fails' ? moments : []));
      const over = prospect && !game.span(table.state, span)?.open;
      const reason = prospect?.reason ?? say(over ? 'verdict.unclaimed' : 'verdict.unplayed');
      return {
        challenge,
        box,
        span,
        spanName,
        before: verdict,
        after: null,
        reason,
        evidence: [...new Set(evidence)].sort((a, b) => a - b),
      };
    }),
    ...come,
  ];
}
