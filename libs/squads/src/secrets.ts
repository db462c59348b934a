import { createHmac, hash, randomBytes } from 'node:crypto';
import { Failure } from '@debrief/journal';
import { say } from './locales/say';

const UNGUESSABLE_LENGTH = 20;

/** Makes the ids and tokens of one command. */
export interface Mint {
  id(purpose: string): string;
  secret(purpose: string): string;
}

/**
 * With a `commandId`, everything derives from it and from what the sender proved to know. A resend thus gets the same
 * token back although only its hash is stored. Without one, everything is random.
 */
export function mint(commandId: string | null | undefined, proof: string): Mint {
  const key = commandId == null ? randomBytes(32) : JSON.stringify([proof, commandId]);
  const derive = (purpose: string): Buffer => createHmac('sha256', key).update(purpose).digest();
  return {
    id: (purpose) => derive(`id:${purpose}`).toString('hex', 0, 10),
    secret: (purpose) => derive(`secret:${purpose}`).toString('base64url', 0, 24),
  };
}

/** For senders without a token: whoever guessed their `commandId` would be handed their token. */
export function mintForStranger(commandId: string | null | undefined, proof: string): Mint {
  if (commandId != null && commandId.length < UNGUESSABLE_LENGTH) {
    throw new Failure('BAD_USER_INPUT', say('squad.guessable-command-id', { length: UNGUESSABLE_LENGTH }));
  }
  return mint(commandId, proof);
}

export function hashSecret(secret: string): string {
  return hash('sha256', secret);
}
