import type { RecordedAction, Game, PausableWork } from '@debrief/game';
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

interface CertificateContents extends Pick<
  Statement,
  'issuedAt' | 'squad' | 'provenOnly' | 'rewards' | 'subject' | 'verdicts' | 'edition'
> {
  /** By campaign, with their secrets. */
  readonly lines: ReadonlyMap<string, readonly RecordedAction[]>;
  readonly boxAt: (edition: number) => object;
}

/** Gives the text of the file. It is the same whoever asks, and holds no secret. */
export function* issueCertificate(
  game: Game,
  { lines, boxAt, ...stated }: CertificateContents,
  key: SigningKey,
): PausableWork<string> {
  const boxes: Record<number, object> = { [stated.edition]: boxAt(stated.edition) };
  const chains: Chain[] = [];
  const moments = new Map<string, string[]>();
  for (const [campaign, actions] of lines) {
    const [line, links, texts]: [PublicMoment[], Chain['links'][number][], string[]] = [[], [], []];
    for (const recorded of actions) {
      const moment = publicPartOf(game, recorded);
      boxes[moment.edition] ??= boxAt(moment.edition);
      line.push(moment);
      links.push([moment.number, linkOf(campaign, links.at(-1)?.[1], moment)]);
      texts.push(JSON.stringify(moment));
      yield;
    }
    chains.push({ campaign, links, earlierRules: (yield* replay(game, line, boxes)).differing });
    moments.set(campaign, texts);
  }
  const statement: Statement = { notice: NOTICE, game: game.id, rules: game.rulesVersion, ...stated, boxes, chains };
  const signature = signatureOf(statement, key);
  yield;
  return textOf({ debriefCertificate: CERTIFICATE_FORMAT, signer: key.publicKey, signature, statement }, moments);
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
