import type { Squad } from '../squad';

type Names = Pick<Squad, 'nameChanges'>;

const keyOf = (name: string): string => name.normalize().trim().toLowerCase();

export function isSameName(one: string | null, other: string): boolean {
  return one !== null && keyOf(one) === keyOf(other);
}

/** What a person who was named at some time is called now. Null once they are forgotten. */
export function currentName({ nameChanges }: Names, name: string, namedAt: string): string | null {
  return nameChanges.reduce<string | null>(
    (now, { from, to, at }) => (at >= namedAt && isSameName(now, from) ? to : now),
    name,
  );
}

/** A note, with an ellipsis for each name of anyone who has been forgotten since. Case counts: “Will” is not “will”. */
export function withoutForgottenNames(squad: Names, note: string, writtenAt: string): string {
  return squad.nameChanges
    .filter(({ from, at }) => from && at >= writtenAt && currentName(squad, from, at) === null)
    .reduce((text, { from }) => text.replace(wholeWord(from), '…'), note);
}

function wholeWord(text: string): RegExp {
  const literal = text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'gu');
}
