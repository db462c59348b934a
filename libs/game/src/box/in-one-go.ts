import { say } from '../locales/say';
import type { Message } from '../message';
import { invalid, limitExceeded, type Decision, type Refusal } from '../rules/decision';
import type { GameTypes } from '../rules/game-types';
import { refuse, runRule, type Steps } from '../rules/steps';
import { ownId, type OwnComponent, type OwnEntry, type OwnId } from './own';
import type { Shape } from './shape';
import { plain } from './terms';

const MOST_ENTRIES = 1000;

/** The line of a list, or the item of a file, that a refusal is about. */
export type Place = Message | string;

export interface EntryRules<T extends GameTypes> {
  decide(box: T['box'], entry: T['boxEntry']): Decision<T['boxEvent']>;
  evolve(box: T['box'], event: T['boxEvent']): T['box'];
}

/** A box that a list or a file is being entered into. */
export interface BoxDraft<T extends GameTypes> {
  /** It follows the entries. */
  state: T['box'];
  enter(place: Place, entry: T['boxEntry']): Steps<T['boxEvent']>;
  /** Refuses a second item of this kind with the same name. */
  once(place: Place, kind: string, name: string): Steps<never>;
}

/** Puts many entries to the rules that judge a single one. If any is refused, none is made. */
export function inOneGo<T extends GameTypes>(
  rules: EntryRules<T>,
  box: T['box'],
  fill: (draft: BoxDraft<T>) => Steps<T['boxEvent']>,
  loadedFrom?: string,
): Decision<T['boxEvent']> {
  const seen = new Set<string>();
  let entries = 0;
  const draft: BoxDraft<T> = {
    state: box,
    *enter(place, entry) {
      if (++entries > MOST_ENTRIES) yield* refuse(limitExceeded(say('list.too-many', { most: MOST_ENTRIES })));
      const decision = rules.decide(draft.state, entry);
      if ('refusal' in decision) return yield* refuse({ refusal: placed(place, decision.refusal) });
      for (const event of decision.events) yield loadedFrom === undefined ? event : { ...event, loadedFrom };
    },
    *once(place, kind, name) {
      const key = `${kind} ${plain(name)}`;
      if (seen.has(key)) yield* refuseAt(place, say('list.twice'));
      seen.add(key);
    },
  };
  return runRule(
    draft,
    (before, event) => rules.evolve(before, event),
    fill(draft),
    () => undefined,
  );
}

function placed(place: Place, refusal: Refusal): Refusal {
  return { ...refusal, message: say('list.at', { place, reason: refusal.message }) };
}

export function refuseAt(place: Place, reason: Message): Steps<never, never> {
  return refuse({ refusal: placed(place, invalid(reason).refusal) });
}

/** Holds what was read from a line to the limits of a box file. `label` says what the value is. */
export function* requireShape<Value>(place: Place, label: Message, shape: Shape<Value>, value: Value): Steps<never> {
  const wanted = shape.misfit(value, [])?.params?.wanted;
  if (wanted) yield* refuseAt(place, say('list.misfit', { label, wanted }));
}

/** Adds a component of the squad's own unless the box has it by that name, and gives its id. */
export function* findOrAddOwn<Event, Kind extends string>(
  draft: Pick<BoxDraft<GameTypes>, 'once'> & {
    enter(place: Place, entry: { own: OwnEntry<NoInfer<Kind>> }): Steps<Event>;
  },
  own: readonly OwnComponent[] = [],
  { kind, name, note }: OwnEntry<Kind>,
  place: Place = name,
): Steps<Event, OwnId<Kind>> {
  yield* draft.once(place, kind, name);
  const ofKind = own.filter((each) => each.kind === kind);
  const known = ofKind.find((each) => plain(each.name) === plain(name));
  if (!known || (note && note !== known.note))
    yield* draft.enter(place, { own: { kind, number: known?.number, name: known?.name ?? name, note } });
  return ownId({ kind, number: known?.number ?? ofKind.length + 1 });
}
