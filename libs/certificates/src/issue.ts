import type { Deed, Game } from '@debrief/game';
import {
  CERTIFICATE_FORMAT,
  linkOf,
  NOTICE,
  type Certificate,
  type Chain,
  type OpenMoment,
  type Statement,
} from './certificate';
import { replay } from './replay';
import { signatureOf, type SigningKey } from './signature';

interface Grounds extends Pick<
  Statement,
  'issuedAt' | 'squad' | 'provenOnly' | 'rewards' | 'subject' | 'verdicts' | 'edition'
> {
  /** By campaign, with their secrets. */
  readonly lines: ReadonlyMap<string, readonly Deed[]>;
  readonly boxAt: (edition: number) => object;
}

/** Gives the text of the file. It is the same whoever asks, and holds no secret. */
export function issue(game: Game, { lines, boxAt, ...stated }: Grounds, key: SigningKey): string {
  const open = [...lines].map(([campaign, line]) => [campaign, line.map((deed) => opened(game, deed))] as const);
  const editions = new Set([stated.edition, ...open.flatMap(([, line]) => line.map(({ edition }) => edition))]);
  const boxes = Object.fromEntries([...editions].map((edition) => [edition, boxAt(edition)]));
  const chains = open.map(([campaign, line]): Chain => {
    let hash: string | undefined;
    const links = line.map((moment) => [moment.number, (hash = linkOf(campaign, hash, moment))] as const);
    return { campaign, links, earlierRules: replay(game, line, boxes).differing };
  });
  const statement: Statement = { notice: NOTICE, game: game.id, rules: game.rulesVersion, ...stated, boxes, chains };
  const signature = signatureOf(statement, key);
  return textOf({
    debriefCertificate: CERTIFICATE_FORMAT,
    signer: key.publicKey,
    signature,
    statement,
    moments: Object.fromEntries(open),
  });
}

/** Lists what a certificate may hold of a moment. */
function opened(
  game: Game,
  { number, at, by, edition, action, draws, events: all, remarks, origin }: Deed,
): OpenMoment {
  const events = all.filter((event) => !game.isSecret(event));
  const asked = events.length < all.length ? { secret: true as const, action: null, draws: [] } : { action, draws };
  return { number, at, by, edition, ...asked, events, remarks, origin };
}

/** JSON with a moment on each line, so that a person can read it and a tool can compare two. */
function textOf({ moments, ...rest }: Certificate): string {
  const fields = Object.entries(rest).map(([name, value]) => `"${name}": ${JSON.stringify(value)},`);
  const lines = Object.entries(moments).map(
    ([campaign, line = []]) =>
      `${JSON.stringify(campaign)}: [\n${line.map((moment) => JSON.stringify(moment)).join(',\n')}\n]`,
  );
  return `{\n${fields.join('\n')}\n"moments": {\n${lines.join(',\n')}\n}\n}\n`;
}
