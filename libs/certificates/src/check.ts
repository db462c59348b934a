import { runToEnd, type Games } from '@debrief/game';
import {
  CERTIFICATE_FORMAT,
  linkOf,
  InvalidCertificate,
  type Certificate,
  type Chain,
  type PublicMoment,
  type Statement,
} from './certificate';
import { judge, type Judgement } from './judge';
import { say } from './locales/say';
import { replay, type Replayed } from './replay';
import { fingerprintOf, isSigned } from './signature';

export const MOST_CERTIFICATE_BYTES = 256 * 2 ** 20;

export interface CheckedCertificate extends Judgement {
  readonly statement: Statement;
  readonly fingerprint: string;
}

/** Checks a certificate's signature and chains, replays it and reaches its verdicts again. Throws `InvalidCertificate`. */
export function checkCertificate(text: string, games: Games): CheckedCertificate {
  const certificate = parse(text);
  const { statement, signature, signer } = certificate;
  if (!isSigned(statement, signature, signer)) throw new InvalidCertificate(say('invalid.signature'));
  try {
    return { statement, fingerprint: fingerprintOf(signer), ...judgeCertificate(certificate, games) };
  } catch (error) {
    // Anyone can sign anything with a key of their own.
    throw error instanceof InvalidCertificate ? error : new InvalidCertificate(say('invalid.no-log'));
  }
}

function parse(text: string): Certificate {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const begun = text.slice(0, 200).includes('"debriefCertificate"');
    throw new InvalidCertificate(say(begun ? 'invalid.cut' : 'invalid.other-file'));
  }
  if (!isRecord(value) || typeof value.debriefCertificate !== 'number')
    throw new InvalidCertificate(say('invalid.other-file'));
  if (value.debriefCertificate > CERTIFICATE_FORMAT) throw new InvalidCertificate(say('invalid.newer'));
  if (!isWhole(value)) throw new InvalidCertificate(say('invalid.incomplete'));
  return value;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The signature vouches for the shape of the statement, and the chains for that of the moments. */
function isWhole(value: Record<string, unknown>): value is Record<string, unknown> & Certificate {
  return (
    isRecord(value.statement) &&
    isRecord(value.moments) &&
    typeof value.signer === 'string' &&
    typeof value.signature === 'string'
  );
}

function judgeCertificate({ statement, moments: lines }: Certificate, games: Games): Judgement {
  const game = games.find(statement.game);
  if (!game) throw new InvalidCertificate(say('invalid.game'));
  const stranger = Object.keys(lines).find((id) => !statement.chains.some(({ campaign }) => campaign === id));
  if (stranger !== undefined)
    throw new InvalidCertificate(
      say('invalid.campaign'),
      `The moments of campaign ${JSON.stringify(stranger)} were added after it was signed.`,
    );

  const replays = new Map<string, Replayed>();
  for (const chain of statement.chains) {
    const replayed = runToEnd(replay(game, checkChain(chain, lines[chain.campaign]), statement.boxes));
    const broken = replayed.steps.find(
      ({ moment, unjudged }) => unjudged === 'other-rules' && !chain.earlierRules.includes(moment.number),
    );
    if (broken && statement.rules === game.rulesVersion) throw brokenMoment(chain, broken.moment.number, 'illegal');
    replays.set(chain.campaign, replayed);
  }
  return judge(game, statement, replays);
}

const FAULTS = {
  changed: 'was changed',
  added: 'was added',
  moved: 'is out of order',
  missing: 'is missing',
  illegal: 'does not obey the rules',
} as const;

function brokenMoment({ campaign }: Chain, given: unknown, fault: keyof typeof FAULTS): InvalidCertificate {
  const number = JSON.stringify(given ?? null);
  return new InvalidCertificate(
    say('invalid.entry', { number, campaign, fault }),
    `Moment ${number} of campaign ${campaign} ${FAULTS[fault]}.`,
  );
}

function checkChain(chain: Chain, given: readonly PublicMoment[] | undefined): readonly PublicMoment[] {
  const { campaign, links } = chain;
  const line: readonly unknown[] = Array.isArray(given) ? given : [];
  const numbers = line.map((moment) => (isRecord(moment) ? moment.number : null));
  for (const [index, [number, hash]] of links.entries()) {
    if (linkOf(campaign, links[index - 1]?.[1], line[index]) === hash) continue;
    if (numbers[index] === number) throw brokenMoment(chain, number, 'changed');
    if (line.length > links.length) throw brokenMoment(chain, numbers[index], 'added');
    if (numbers.includes(number)) throw brokenMoment(chain, number, 'moved');
    throw brokenMoment(chain, number, line.length < links.length ? 'missing' : 'changed');
  }
  if (line.length > links.length) throw brokenMoment(chain, numbers[links.length], 'added');
  return given ?? [];
}
