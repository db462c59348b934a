import { say } from '../locales/say';
import { invalid, notFound, type Refused } from '../rules/decision';
import type { GameAction } from '../rules/game-types';
import type { RecordedAction } from './recorded-action';

export const editKinds = ['insert-after', 'replace', 'strike', 'override'] as const;
export type EditKind = (typeof editKinds)[number];

/** One change to a line. `override` keeps a moment's action, and passes what would now refuse it. */
export interface Edit<Action extends GameAction = GameAction> {
  readonly how: EditKind;
  readonly moment: number;
  readonly action?: Action | null;
}

/** What becomes of one moment of the old line, or of one action that is put after it. */
export type AmendmentStep<Old extends RecordedAction, Action extends GameAction> = { readonly after: number } & (
  | { readonly how: 'keep' | 'override' | 'strike'; readonly old: Old; readonly edit: number | null }
  | { readonly how: 'replace'; readonly old: Old; readonly edit: number; readonly action: Action }
  | { readonly how: 'insert-after'; readonly old: null; readonly edit: number; readonly action: Action }
);

export function isSetUpAction(action: GameAction): boolean {
  return !!(action.override?.action ?? action).setUp;
}

/** Lays edits over the moments that they name. Several insertions after one moment keep their order. */
export function amendmentSteps<Old extends RecordedAction, Action extends GameAction>(
  line: readonly Old[],
  edits: readonly Edit<Action>[],
  startsAtSetUp: boolean,
): { readonly steps: AmendmentStep<Old, Action>[] } | Refused {
  const changes = new Map<number, AmendmentStep<Old, Action>>();
  const insertions = new Map<number, AmendmentStep<Old, Action>[]>();
  const byNumber = new Map(line.map((old) => [old.number, old]));

  for (const [edit, { how, moment: after, action }] of edits.entries()) {
    const old = byNumber.get(after);
    const params = { number: after };
    const isSetUp = startsAtSetUp && old === line[0];
    if (!old) return notFound(say('amend.off-line', params));
    if (!!action !== (how === 'insert-after' || how === 'replace')) return invalid(say('amend.action', params));
    if (how === 'insert-after') {
      if (action) insertions.set(after, [...(insertions.get(after) ?? []), { how, old: null, edit, action, after }]);
      continue;
    }
    if (changes.has(after)) return invalid(say('amend.twice', params));
    if (!old.action) return invalid(say('amend.no-action', params));
    if (isSetUp && (how === 'strike' || (action && !isSetUpAction(action)))) return invalid(say('amend.set-up'));
    if (how !== 'replace') changes.set(after, { how, old, edit, after });
    else if (action) changes.set(after, { how, old, edit, action, after });
  }

  const steps = line.flatMap((old): AmendmentStep<Old, Action>[] => [
    changes.get(old.number) ?? { how: 'keep', old, edit: null, after: old.number },
    ...(insertions.get(old.number) ?? []),
  ]);
  return { steps };
}
