export { CARD_SIZE, cardOf, escapeMarkup } from './card';
export { InvalidCertificate, type Subject } from './certificate';
export { certifiedFeatOf, creditsOfCertificate } from './certified-feat';
export { checkCertificate, MOST_CERTIFICATE_BYTES, type CheckedCertificate } from './check';
export {
  featOf,
  replayPageOf,
  type Credits,
  type Feat,
  type FeatCondition,
  type FeatEvidence,
  type FeatResult,
  type FeatVerdict,
} from './feat';
export { finishedSpans } from './finished-game';
export { issueCertificate, type Grounds } from './issue';
export { judgeGrounds, type Judgement } from './judge';
export { catalog, say } from './locales/say';
export type { ReplayEntry, ReplayPiece, Words } from './replay-entries';
export { fingerprintOf, newSigningKey } from './signature';
