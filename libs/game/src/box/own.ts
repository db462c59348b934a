import { say } from '../locales/say';
import type { Message } from '../message';
import { accept, invalid, limitExceeded, notFound, type Decision, type Refused } from '../rules/decision';
import type { Optional } from '../rules/one-of';
import { findTerm, type Term } from './terms';

/** Of each kind. The API's enums hold a value for every number, so that a squad's own fit wherever the shipped ones do. */
export const MOST_OWN = 20;

export type OwnId<Kind extends string = string> = `own-${Kind}-${number}`;

/** A commando, character, mission or the like that a squad has added to its box. It is never removed, so its id lasts. */
export interface OwnComponent<Kind extends string = string> {
  readonly kind: Kind;
  /** From 1, within its kind. */
  readonly number: number;
  readonly name: string;
  readonly note: string | null;
  readonly loadedFrom?: string;
}

/** Without a number it adds one. A note that is left out stays as it is. */
export interface OwnEntry<Kind extends string> extends Optional<{ number: number; note: string }> {
  readonly kind: Kind;
  readonly name: string;
}

export interface OwnEntered<Kind extends string> {
  readonly type: 'OwnComponentEntered';
  readonly component: OwnComponent<Kind>;
}

export function ownId<Kind extends string>({ kind, number }: Pick<OwnComponent<Kind>, 'kind' | 'number'>): OwnId<Kind> {
  return `own-${kind}-${number}`;
}

/** Every id that a squad's own components of this kind can have. */
export function ownIds<Kind extends string>(kind: Kind): OwnId<Kind>[] {
  return Array.from({ length: MOST_OWN }, (_, index) => ownId({ kind, number: index + 1 }));
}

/** The ids that are in use. */
export function ownIdsIn<Kind extends string>(own: readonly OwnComponent[] | undefined, kind: Kind): OwnId<Kind>[] {
  return (own ?? []).flatMap((each) => (each.kind === kind ? ownId({ kind, number: each.number }) : []));
}

export function isOwn(id: string): id is OwnId {
  return id.startsWith('own-');
}

/**
 * Stands for the name that the squad's box holds, which is put in when the message is translated. So a rule needs only
 * the id, and a corrected name shows in past games too.
 */
export function ownName(id: OwnId): Message {
  return say('own.name', { own: id, number: id.slice(id.lastIndexOf('-') + 1) });
}

export function nameInBox(own: readonly OwnComponent[], id: string): string | undefined {
  return own.find((each) => ownId(each) === id)?.name;
}

/** Leaves out the own components that a box lacks, and gives the others their names. */
export function inBox<Each extends { readonly id: string; readonly name: Message | string }>(
  all: readonly Each[],
  own: readonly OwnComponent[],
): Each[] {
  return all.flatMap((each) => {
    const name = isOwn(each.id) ? nameInBox(own, each.id) : each.name;
    return name === undefined ? [] : { ...each, name };
  });
}

/** `alike` is all that it could be taken for, the squad's own included. */
export function enterOwn<Kind extends string>(
  own: readonly OwnComponent<Kind>[] = [],
  { kind, number, name, note }: OwnEntry<Kind>,
  alike: readonly Term[],
): Decision<OwnEntered<Kind>> {
  const ofKind = own.filter((each) => each.kind === kind);
  const known = ofKind.find((each) => each.number === number);
  if (number != null && !known) return notFound(say('own.unknown'));
  if (!known && ofKind.length >= MOST_OWN) return limitExceeded(say('own.full', { most: MOST_OWN }));
  const namesake = findTerm(alike, name);
  if (namesake !== undefined && namesake !== (known && ownId(known))) return invalid(say('own.name-taken', { name }));
  const component = {
    kind,
    number: number ?? ofKind.length + 1,
    name,
    note: note === undefined ? (known?.note ?? null) : note,
  };
  return accept({ type: 'OwnComponentEntered', component });
}

export function withOwn<Kind extends string>(
  own: readonly OwnComponent<Kind>[] = [],
  { component, loadedFrom }: OwnEntered<Kind> & { readonly loadedFrom?: string },
): OwnComponent<Kind>[] {
  const place = own.findIndex((each) => ownId(each) === ownId(component));
  return own.toSpliced(place < 0 ? own.length : place, 1, { ...component, loadedFrom });
}

/** Refuses an id of a squad's own component that its box lacks. */
export function unknownOwn(
  own: readonly OwnComponent[] = [],
  ids: readonly (string | null | undefined)[],
): Refused | undefined {
  return ids.some((id) => id && isOwn(id) && nameInBox(own, id) === undefined)
    ? notFound(say('own.unknown'))
    : undefined;
}
