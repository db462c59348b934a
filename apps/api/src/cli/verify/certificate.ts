import { textOf } from '@debrief/backups';
import {
  certifiedFeatOf,
  checkCertificate,
  MOST_CERTIFICATE_BYTES,
  InvalidCertificate,
  type CheckedCertificate,
  type Words,
} from '@debrief/certificates';
import { games } from '@debrief/engine';
import { OperatorError, Failure } from '@debrief/journal';
import { printable } from '../printable';
import { withFile } from '../transfer/files';

/** Needs no server and no data folder. */
export function verifyCertificate(file: string): Promise<void> {
  return withFile(file, async (source) => {
    try {
      let text = '';
      for await (const piece of textOf({ ...source, mostBytes: MOST_CERTIFICATE_BYTES })) text += piece;
      console.log(
        report(checkCertificate(text, games))
          .map((line) => printable(line))
          .join('\n'),
      );
    } catch (error) {
      if (!(error instanceof InvalidCertificate || error instanceof Failure)) throw error;
      const why = error instanceof InvalidCertificate ? error.message : 'It is not a Debrief certificate.';
      throw new OperatorError(printable(`${file} does not verify. ${why}`));
    }
  });
}

function report(checked: CheckedCertificate): string[] {
  const { statement, game, fingerprint, audits, moments } = checked;
  const words: Words = (text) => printable(text, () => checked.own);
  const { warning, headline, results, aboutKey, notice } = certifiedFeatOf(checked, words);
  const verdicts = audits.flatMap(({ challenge, box, verdict, spanName, evidence, caveats }) => {
    const name = words(game.challenges.find(({ id }) => id === challenge)?.title ?? challenge);
    return [
      `  ${verdict.toUpperCase()}: ${name}${box === null ? '' : ` (${box})`}, on ${words(spanName)}. Moments: ${evidence.join(', ')}.`,
      ...caveats.map((caveat) => `    Caveat: ${words(caveat)}`),
    ];
  });
  return [
    ...(warning ? [warning] : []),
    headline,
    ...results.flatMap(({ name, result, caveats }) => [
      `  ${name}: ${result}.`,
      ...caveats.map((caveat) => `    Caveat: ${caveat}`),
    ]),
    ...verdicts,
    `Moments replayed: ${moments.all}. Actions decided again by the rules: ${moments.judged}.`,
    ...(moments.secret ? [`Taken as recorded, because their game held secret cards: ${moments.secret}.`] : []),
    ...(moments.earlierRules
      ? [`Taken as recorded, because they were played under other rules: ${moments.earlierRules}.`]
      : []),
    `Issued: ${statement.issuedAt}`,
    `Signer: ${fingerprint}`,
    aboutKey,
    notice,
  ];
}
