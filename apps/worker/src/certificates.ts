import { textOf } from '@debrief/backups';
import {
  certifiedFeatOf,
  checkCertificate,
  creditsOfCertificate,
  InvalidCertificate,
  MOST_CERTIFICATE_BYTES,
  replayPageOf,
  say,
  type CheckedCertificate,
  type Words,
} from '@debrief/certificates';
import { chunksOf, games, languageOf, translate } from '@debrief/engine';
import { Failure } from '@debrief/journal';
import type { CertificateHost, CertificateReport } from './protocol';

const findings = { holds: 'HOLDS', fails: 'FAILS', unknown: 'UNKNOWN' } as const;

let last: CheckedCertificate | undefined;

function wordsIn(language: string, checked?: CheckedCertificate): Words {
  return (text) => translate(text, languageOf(language), () => checked?.own ?? []);
}

async function read(file: Blob): Promise<string> {
  if (file.size > MOST_CERTIFICATE_BYTES) throw new InvalidCertificate(say('invalid.other-file'));
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text = '';
  for await (const piece of textOf({ open: () => chunksOf(bytes), mostBytes: MOST_CERTIFICATE_BYTES })) text += piece;
  return text;
}

function reportOf(checked: CheckedCertificate, words: Words): CertificateReport {
  const { statement, fingerprint } = checked;
  const { aboutKey, ...feat } = certifiedFeatOf(checked, words);
  const verdicts = feat.verdicts.map((verdict) => ({
    ...verdict,
    conditions: verdict.conditions.map((condition) => ({ ...condition, finding: findings[condition.finding] })),
  }));
  return { feat: { ...feat, verdicts }, issuedAt: statement.issuedAt, fingerprint, aboutKey };
}

export const certificates: CertificateHost = {
  async check(file, language) {
    const words = wordsIn(language);
    try {
      last = checkCertificate(await read(file), games);
      return reportOf(last, wordsIn(language, last));
    } catch (error) {
      if (error instanceof InvalidCertificate) return { fault: words(error.reason) };
      return { fault: words(say(error instanceof Failure ? 'invalid.other-file' : 'invalid.no-log')) };
    }
  },

  entries: (replay, page, language) =>
    last ? replayPageOf(last, { replay, page }, creditsOfCertificate(last), wordsIn(language, last)) : [],
};
