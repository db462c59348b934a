import {
  auditsOf,
  verdictCounts,
  earnedPoints,
  runToEnd,
  isEarned,
  replaceAudits,
  rewardsOf,
  withdrawnRewards,
  type Audit,
  type Game,
  type Games,
  type Message,
} from '@debrief/game';
import {
  CERTIFICATE_FORMAT,
  linkOf,
  InvalidCertificate,
  type Certificate,
  type Chain,
  type PublicMoment,
  type Statement,
  type Subject,
} from './certificate';
import { replay } from './replay';
import { fingerprintOf, isSigned } from './signature';

export interface CheckedCertificate {
  readonly statement: Statement;
  readonly game: Game;
  readonly fingerprint: string;
  readonly title: Message;
  /** As the replay reached them. */
  readonly audits: readonly Audit[];
  readonly moments: Readonly<Record<'all' | 'judged' | 'secret' | 'earlierRules', number>>;
}

/** Checks a certificate's signature and chains, replays it and reaches its verdicts again. Throws `InvalidCertificate`. */
export function checkCertificate(text: string, games: Games): CheckedCertificate {
  const certificate = parse(text);
  const { statement, signature, signer } = certificate;
  if (!isSigned(statement, signature, signer))
    throw new InvalidCertificate(
      'Its signature does not hold: the statement, the signature or the signer was changed.',
    );
  try {
    return { statement, fingerprint: fingerprintOf(signer), ...judge(certificate, games) };
  } catch (error) {
    // Anyone can sign anything with a key of their own.
    throw error instanceof InvalidCertificate
      ? error
      : new InvalidCertificate('It is signed, but what it holds is no log that Debrief can replay.');
  }
}

function parse(text: string): Certificate {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const begun = text.slice(0, 200).includes('"debriefCertificate"');
    throw new InvalidCertificate(
      begun ? 'It is cut short or damaged: it is no longer valid JSON.' : 'It is not a Debrief certificate.',
    );
  }
  if (!isRecord(value) || typeof value.debriefCertificate !== 'number')
    throw new InvalidCertificate('It is not a Debrief certificate.');
  if (value.debriefCertificate > CERTIFICATE_FORMAT)
    throw new InvalidCertificate('A newer version of Debrief made it. Upgrade to check it.');
  if (!isWhole(value))
    throw new InvalidCertificate('It lacks its statement, its moments, its signer or its signature.');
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

function judge(
  { statement, moments: lines }: Certificate,
  games: Games,
): Omit<CheckedCertificate, 'statement' | 'fingerprint'> {
  const game = games.find(statement.game);
  if (!game) throw new InvalidCertificate('It is about a game that this version does not know. Upgrade to check it.');
  const stranger = Object.keys(lines).find((id) => !statement.chains.some(({ campaign }) => campaign === id));
  if (stranger !== undefined)
    throw new InvalidCertificate(`The moments of campaign ${JSON.stringify(stranger)} were added after it was signed.`);

  const moments = { all: 0, judged: 0, secret: 0, earlierRules: 0 };
  const states = new Map(
    statement.chains.map((chain) => {
      const line = checkChain(chain, lines[chain.campaign]);
      const { folded, judged, secret, differing } = runToEnd(replay(game, line, statement.boxes));
      const broken =
        statement.rules === game.rulesVersion
          ? differing.find((number) => !chain.earlierRules.includes(number))
          : undefined;
      if (broken !== undefined)
        throw new InvalidCertificate(`Moment ${broken} of campaign ${chain.campaign} does not obey the rules.`);
      moments.all += line.length;
      moments.judged += judged;
      moments.secret += secret;
      moments.earlierRules += differing.length;
      return [chain.campaign, folded];
    }),
  );

  const squadBox = statement.boxes[statement.edition] ?? game.box.initial;
  const squad = { box: squadBox, progress: {}, rewards: statement.rewards };
  const audits = statement.verdicts.map(({ campaign, span, challenge, box, verdict }) => {
    const folded = states.get(campaign);
    const audit =
      folded && auditsOf(game, folded, span).find((each) => each.challenge === challenge && each.box === box);
    if (audit?.verdict === verdict && verdictCounts(verdict, statement.provenOnly))
      return { ...audit, caveats: [...audit.caveats, ...withdrawnRewards(game, squad, audit.rewardsUsed)] };
    throw new InvalidCertificate(
      `It calls ${challenge} ${verdict}, but the replay finds it ${audit?.verdict ?? 'not earned'}.`,
    );
  });
  return { game, audits, moments, title: titleOf(game, statement.subject, squad.box, audits) };
}

function checkChain({ campaign, links }: Chain, given: readonly PublicMoment[] | undefined): readonly PublicMoment[] {
  const line: readonly unknown[] = Array.isArray(given) ? given : [];
  const numbers = line.map((moment) => (isRecord(moment) ? moment.number : null));
  const reject = (number: unknown, what: string): InvalidCertificate =>
    new InvalidCertificate(`Moment ${JSON.stringify(number)} of campaign ${campaign} ${what}.`);
  for (const [index, [number, hash]] of links.entries()) {
    if (linkOf(campaign, links[index - 1]?.[1], line[index]) === hash) continue;
    if (numbers[index] === number) throw reject(number, 'was changed');
    if (line.length > links.length) throw reject(numbers[index], 'was added');
    if (numbers.includes(number)) throw reject(number, 'is out of order');
    throw reject(number, line.length < links.length ? 'is missing' : 'was changed');
  }
  if (line.length > links.length) throw reject(numbers[links.length], 'was added');
  return given ?? [];
}

/** The name of what is certified, if the audits earn it. */
function titleOf(game: Game, subject: Subject, box: object, audits: readonly Audit[]): Message {
  const progress = replaceAudits({}, [], audits);
  if (subject.kind === 'medal') {
    const medal = rewardsOf(game, { box, progress }).find(({ rank }) => rank === subject.rank);
    if (medal?.earned) return medal.name;
    throw new InvalidCertificate('Its challenges do not tick all the boxes of the medal.');
  }
  const challenge = game.challenges.find(({ id }) => id === subject.challenge);
  const earned =
    challenge &&
    (subject.box === null ? earnedPoints(challenge, progress) > 0 : isEarned(progress, challenge.id, subject.box));
  if (earned) return challenge.title;
  throw new InvalidCertificate('None of its verdicts earns the challenge that it names.');
}
