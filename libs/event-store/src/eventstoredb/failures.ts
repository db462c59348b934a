import { StoreUnavailable } from '../errors';
import { fieldAt, oneLine, textAt } from '../unknown-values';
import { usesTls, type Address } from './address';

/** Our own timer ran out. */
export class NoAnswer extends Error {
  constructor(timeoutMs: number) {
    super(`no answer within ${timeoutMs} ms`);
  }
}

/** The client tags its errors. Going by the tag spares us loading the client for its classes. */
export function kindOf(error: unknown): string {
  return textAt(error, 'type') ?? '';
}

/** The server understood and said no, so asking again would not help. */
export function isRefusal(error: unknown): boolean {
  const refusals = ['wrong-expected-version', 'maximum-append-size-exceeded', 'access-denied', 'stream-deleted'];
  return error instanceof StoreUnavailable || refusals.includes(kindOf(error));
}

/** For an error of `Connection.call`. */
export function isRefusedAs(error: unknown, kind: string): boolean {
  return error instanceof StoreUnavailable && kindOf(error.cause) === kind;
}

/** Discovery fails in the same words whether the nodes are in an election or do not answer at all. */
export function isLeaderless(error: unknown): boolean {
  return (
    kindOf(error) === 'not-leader' || /Server Is Not Ready|No leader info|Failed to discover/i.test(oneLine(error))
  );
}

export function leaderNamedBy(error: unknown): string | undefined {
  const address = textAt(error, 'leader', 'address');
  return address && `${address}:${String(fieldAt(error, 'leader', 'port'))}`;
}

export function unavailable(address: Address, cause: unknown): StoreUnavailable {
  if (cause instanceof StoreUnavailable) return cause;
  return new StoreUnavailable(`EventStoreDB at ${address.hosts} ${diagnose(address, cause)}.`, { cause });
}

function diagnose(address: Address, error: unknown): string {
  const detail = oneLine(error);
  if (kindOf(error) === 'access-denied')
    return 'denied access: check the user in the URL, who must be able to read $all and to delete streams';
  if (kindOf(error) === 'stream-deleted') return 'says that the stream was deleted';
  if (detail.includes('ECONNREFUSED')) {
    // Of a name's several addresses only the last failure is reported, and it can hide a failed handshake.
    const hint = usesTls(address) ? ' and, if it runs insecure, add tls=false to the URL' : '';
    return `refused the connection: check that it is running${hint}`;
  }
  if (/name resolution failed/i.test(detail)) return 'cannot be found: check the host name';
  if (/certificate/i.test(detail)) return `has a certificate that is not trusted (${detail}): set tlsCAFile in the URL`;
  if (isLeaderless(error)) {
    const hint = usesTls(address) ? ' and, if they run insecure, add tls=false to the URL' : '';
    return `has no leader (${detail}): check that most of its nodes are running${hint}`;
  }
  if (usesTls(address) && /SSL|TLS|EPROTO|ECONNRESET/.test(detail)) {
    return 'did not answer over TLS: if it runs insecure, add tls=false to the URL';
  }
  return `is unavailable: ${detail}`;
}
