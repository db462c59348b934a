export { NOTICE, InvalidCertificate, type Subject } from './certificate';
export { checkCertificate, type CheckedCertificate } from './check';
export { issueCertificate } from './issue';
export { fingerprintOf, newSigningKey } from './signature';
