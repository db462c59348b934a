import { deepEqual } from '../deep-equal';
import type { Message, Param } from '../message';
import type { Refused } from '../rules/decision';
import type { GameTypes } from '../rules/game-types';
import { typedIn, type Source, type Sourced } from '../rules/sourced';
import type { EntryRules } from './in-one-go';
import { ownId, type OwnComponent } from './own';

/** One value of a box, in words. */
export interface BoxValue extends Sourced<Param> {
  /** Tells apart the things that the values belong to. */
  readonly id: string;
  readonly subject: Message | string;
  readonly label: Message;
}

export interface BoxChange extends Pick<BoxValue, 'subject' | 'label'> {
  /** Null for a value that the box lacked. */
  readonly before: { readonly value: Param; readonly source: Source } | null;
  readonly after: Param;
}

type ValueMaker = <Value>(label: Message, sourced: Sourced<Value>, inWords: (value: Value) => Param) => BoxValue;

/** Makes the values of one thing in the box. */
export function valuesOf(id: string, subject: Message | string): ValueMaker {
  return (label, { value, source }, inWords) => ({
    id,
    subject,
    label,
    source,
    value: inWords(value),
  });
}

export function ownValue(component: OwnComponent, label: Message): BoxValue {
  const { name, note, loadedFrom } = component;
  return { id: ownId(component), subject: name, label, value: note ?? name, source: typedIn(name, loadedFrom).source };
}

/** What an entry would change, and the box that it would leave. A guess that it confirms is a change too. */
export function previewEntry<T extends GameTypes>(
  rules: EntryRules<T> & { values(box: T['box']): Iterable<BoxValue> },
  box: T['box'],
  entry: T['boxEntry'],
): { readonly box: T['box']; readonly changes: BoxChange[] } | Refused {
  const decision = rules.decide(box, entry);
  if ('refusal' in decision) return decision;
  const after = decision.events.reduce((each, event) => rules.evolve(each, event), box);
  const keyOf = ({ id, label }: BoxValue): string => JSON.stringify([id, label]);
  const known = new Map([...rules.values(box)].map((each) => [keyOf(each), each]));
  const changes = [...rules.values(after)].flatMap((each): BoxChange[] => {
    const { subject, label, value, source } = each;
    const before = known.get(keyOf(each)) ?? null;
    const isSame = before && before.source !== 'assumed' && deepEqual(before.value, value);
    return source === 'assumed' || isSame ? [] : [{ subject, label, before, after: value }];
  });
  return { box: after, changes };
}
