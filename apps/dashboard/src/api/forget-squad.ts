import { type Credential, forgetCredential } from '../device/credentials';
import { isSite } from '../device/site';
import { removeMentions } from '../device/stored';
import { removeCopy } from './copy';
import { forgetAnswers } from './last-answers';
import { COOKIE_STAMPS } from './sign-in-cookies';

/** Removes all that this device keeps of a squad, its waiting actions included. */
export function forgetSquad(member: Pick<Credential, 'squadId' | 'token'>, campaignIds: readonly string[] = []): void {
  forgetCredential(member.squadId);
  forgetAnswers();
  // The note of the squad's cookie must stay until that cookie has been deleted.
  removeMentions([member.squadId, ...campaignIds], COOKIE_STAMPS);
  if (!isSite) removeCopy(member);
}
