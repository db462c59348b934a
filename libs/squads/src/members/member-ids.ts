import { memberIdOf } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { say } from '../locales/say';
import type { Member, Squad } from '../squad';

type Members = Pick<Squad, 'members' | 'aliases'>;

/** The member whom an id stands for: their own, an alias, or that of a member who was merged into them. */
export function memberOf(squad: Members, anyId: string | null | undefined): Member | undefined {
  const own = anyId && memberIdOf(squad, anyId);
  return squad.members.find(({ id }) => id === own);
}

export function isSameMember(squad: Members, one: string | null | undefined, other: string | null): boolean {
  return !!one && !!other && memberIdOf(squad, one) === memberIdOf(squad, other);
}

/** Every id under which a member may have played. */
export function idsOf(squad: Members, anyId: string): string[] {
  const own = memberIdOf(squad, anyId);
  const aliased = squad.aliases.flatMap(({ from, to }) => (memberIdOf(squad, to) === own ? [from, to] : []));
  return [...new Set([anyId, ...aliased])];
}

/** For a command that names a member by their own id. One who was forgotten is not found. */
export function requireMember(squad: Members, memberId: string, wanted: 'present' | 'present-or-removed'): Member {
  const member = squad.members.find(({ id }) => id === memberId);
  if (member && !(wanted === 'present' ? member.revoked : member.forgotten)) return member;
  throw new Failure('NOT_FOUND', say('member.unknown'));
}
