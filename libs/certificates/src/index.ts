export { NOTICE, Rejected, type Subject } from './certificate';
export { check, type Checked } from './check';
export { issue } from './issue';
export { fingerprintOf, newSigningKey } from './signature';
