/**
 * A member gets a new id, an alias, when the owner signs a device in as them or merges them with another member. Each
 * device plays under the id that it was signed in with, and sees the secrets of that id and of those that followed it.
 * So neither step shows anyone a card that was dealt before it.
 */
export interface Alias {
  readonly from: string;
  readonly to: string;
}

/** What a game knows of a squad's members. */
export interface Roster {
  /** The members who were removed from the squad, each by the newest id that they then had. */
  readonly removed?: readonly string[];
  /** Oldest first. */
  readonly aliases?: readonly Alias[];
}

/** An id, and then those that followed it. */
export function idsSince({ aliases = [] }: Roster, id: string): string[] {
  const ids = [id];
  for (const { from, to } of aliases) if (from === ids.at(-1)) ids.push(to);
  return ids;
}

export function newestId({ aliases = [] }: Roster, id: string): string {
  return aliases.reduce((newest, { from, to }) => (from === newest ? to : newest), id);
}

/** An alias is its member's own id, a dot and a number. */
export function nextAlias({ aliases = [] }: Roster, member: string): string {
  return `${member}.${aliases.length + 1}`;
}

/** It stands for the member, but is never dealt a card and so sees none: real aliases are numbered from 1. */
export function seatlessAlias(member: string): string {
  return `${member}.0`;
}

/** The member whom an id stands for now. */
export function memberIdOf(roster: Roster, id: string): string {
  return newestId(roster, id).replace(/\.\d+$/, '');
}
