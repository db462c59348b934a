import { cardOf } from './card';
import type { CheckedCertificate } from './check';
import { featOf, type Credits, type Feat } from './feat';
import { say } from './locales/say';
import type { Words } from './replay-entries';

interface CertifiedFeat extends Feat {
  readonly notice: string;
  readonly aboutKey: string;
  readonly card: string;
}

/** A certificate tells its squad's name and its notes, and knows people only by their ids. */
export function creditsOfCertificate({ statement }: CheckedCertificate): Credits {
  return { squad: statement.squad, people: [], nameOf: () => null, noteOf: (note) => note };
}

/** What `debrief verify` and the browser both say of a certificate that holds. */
export function certifiedFeatOf(checked: CheckedCertificate, words: Words): CertifiedFeat {
  const feat = featOf(checked, creditsOfCertificate(checked), words);
  return {
    ...feat,
    headline: words(say('feat.holds', { headline: feat.headline })),
    notice: words(say('feat.notice')),
    aboutKey: words(say('feat.any-key')),
    card: cardOf(feat, words(say('feat.card-notice', { fingerprint: checked.fingerprint }))),
  };
}
