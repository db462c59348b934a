import { mapPausably, type RecordedAction, type Game, type PausableWork } from '@debrief/game';
import type { SigningKey } from '@debrief/platform';
import {
  CERTIFICATE_FORMAT,
  linkOf,
  NOTICE,
  type Certificate,
  type Chain,
  type PublicMoment,
  type Statement,
} from './certificate';
import { replay } from './replay';
import { signatureOf } from './signature';

/** What a feat rests on, as the squad's log has it. */
export interface Grounds extends Pick<
  Statement,
  'issuedAt' | 'squad' | 'provenOnly' | 'rewards' | 'subject' | 'verdicts' | 'edition'
> {
  /** By campaign, with their secrets. */
  readonly lines: ReadonlyMap<string, readonly RecordedAction[]>;
  readonly boxAt: (edition: number) => object;
}

interface OpenGrounds extends Pick<Statement, 'boxes'> {
  readonly lines: ReadonlyMap<string, readonly PublicMoment[]>;
}

/** The lines without their secrets, and each edition of the box that they need. */
export function* openPartOf(game: Game, { lines, boxAt, edition }: Grounds): PausableWork<OpenGrounds> {
  const boxes: Record<number, object> = { [edition]: boxAt(edition) };
  const open = new Map<string, PublicMoment[]>();
  for (const [campaign, actions] of lines) {
    for (const moment of actions) boxes[moment.edition] ??= boxAt(moment.edition);
    open.set(campaign, yield* mapPausably(actions, (recorded) => publicPartOf(game, recorded)));
  }
  return { lines: open, boxes };
}

/** Gives the text of the file. It is the same whoever asks, and holds no secret. */
export function* issueCertificate(game: Game, grounds: Grounds, key: SigningKey): PausableWork<string> {
  const { lines, boxes } = yield* openPartOf(game, grounds);
  const chains: Chain[] = [];
  const moments = new Map<string, string[]>();
  for (const [campaign, line] of lines) {
    const [links, texts]: [Chain['links'][number][], string[]] = [[], []];
    for (const moment of line) {
      links.push([moment.number, linkOf(campaign, links.at(-1)?.[1], moment)]);
      texts.push(JSON.stringify(moment));
      yield;
    }
    const { steps } = yield* replay(game, line, boxes);
    const earlierRules = steps.flatMap(({ moment, unjudged }) => (unjudged === 'other-rules' ? moment.number : []));
    chains.push({ campaign, links, earlierRules });
    moments.set(campaign, texts);
  }
  const { issuedAt, squad, provenOnly, rewards, subject, verdicts, edition } = grounds;
  const stated = { issuedAt, squad, provenOnly, rewards, subject, verdicts, edition };
  const statement: Statement = { notice: NOTICE, game: game.id, rules: game.rulesVersion, ...stated, boxes, chains };
  const signature = signatureOf(statement, key);
  // Earlier releases can go on reading the certificates of challenges and medals.
  const debriefCertificate = subject.kind === 'game' ? CERTIFICATE_FORMAT : 1;
  yield;
  return textOf({ debriefCertificate, signer: key.publicKey, signature, statement }, moments);
}

/** Lists what a certificate may hold of a moment. */
function publicPartOf(
  game: Game,
  { number, at, by, edition, action, draws, events: all, remarks, origin, removed, aliases }: RecordedAction,
): PublicMoment {
  const events = all.filter((event) => !game.isSecret(event));
  const asked = events.length < all.length ? { secret: true as const, action: null, draws: [] } : { action, draws };
  return { number, at, by, edition, ...asked, events, remarks, origin, removed, aliases };
}

/** JSON with a moment on each line, so that a person can read it and a tool can compare two. */
function textOf(rest: Omit<Certificate, 'moments'>, moments: ReadonlyMap<string, readonly string[]>): string {
  const fields = Object.entries(rest).map(([name, value]) => `"${name}": ${JSON.stringify(value)},`);
  const lines = [...moments].map(([campaign, line]) => `${JSON.stringify(campaign)}: [\n${line.join(',\n')}\n]`);
  return `{\n${fields.join('\n')}\n"moments": {\n${lines.join(',\n')}\n}\n}\n`;
}
