import { Failure } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { say } from './locales/say';

const UNGUESSABLE_LENGTH = 20;

/** Makes the ids and tokens of one command. */
export interface IdGenerator {
  id(purpose: string): string;
  secret(purpose: string): string;
}

/**
 * With a `commandId`, ids and tokens are derived from it and from `proof`, something that only the sender knows.
 * A resend thus gets the same token, although only its hash is stored. Without a `commandId`, they are random.
 */
export function idGenerator(commandId: string | null | undefined, proof: string): IdGenerator {
  const key = commandId == null ? platform.crypto.random(32, 'hex') : JSON.stringify([proof, commandId]);
  return {
    id: (purpose) => platform.crypto.hmacSha256(key, `id:${purpose}`, 'hex').slice(0, 20),
    secret: (purpose) => platform.crypto.hmacSha256(key, `secret:${purpose}`, 'base64url').slice(0, 32),
  };
}

/** For senders without a token: whoever guessed their `commandId` would be handed their token. */
export function anonymousIdGenerator(commandId: string | null | undefined, proof: string): IdGenerator {
  if (commandId != null && commandId.length < UNGUESSABLE_LENGTH) {
    throw new Failure('BAD_USER_INPUT', say('squad.guessable-command-id', { length: UNGUESSABLE_LENGTH }));
  }
  return idGenerator(commandId, proof);
}

export function hashSecret(secret: string): string {
  return platform.crypto.sha256(secret);
}

/** A device is known by the start of its token's hash, so that tokens of every stored format have one. */
export function deviceIdOf(tokenHash: string): string {
  return tokenHash.slice(0, 20);
}
