export * from './challenges/audit';
export * from './challenges/progress';
export * from './challenges/rewards';
export * from './challenges/suggestions';
export * from './deep-equal';
export * from './definition/challenge';
export * from './definition/game';
export * from './definition/history';
export * from './definition/play-log';
export * from './definition/proposal';
export * from './definition/reference';
export * from './definition/rewards';
export * from './definition/secrets';
export * from './definition/turn-statistics';
export * from './history/amendment';
export * from './history/differences';
export * from './history/edits';
export * from './history/fork';
export * from './history/moment-index';
export * from './history/recorded-action';
export { pairSpans } from './history/series';
export * from './history/verdict-changes';
export * from './lists';
export { catalog } from './locales/say';
export {
  languages,
  plainParams,
  createSay,
  type Catalog,
  type Language,
  type Message,
  type NameIn,
  type Param,
} from './message';
export type { PaperAction, PaperTick } from './paper-sheet/paper-sheet';
export * from './paper-sheet/with-paper-sheet';
export * from './pausable-work';
export * from './play/import-action';
export * from './play/play';
export { claim, withdrawClaim, type ClaimEvent, type Claims } from './rules/claims';
export * from './rules/context';
export * from './rules/decision';
export * from './rules/draws';
export * from './rules/events';
export * from './rules/game-types';
export * from './rules/offer';
export * from './rules/one-of';
export * from './rules/option';
export * from './rules/sourced';
export * from './rules/steps';
export { spansToReaudit, type TimeTravelRemark } from './state/challenge-state';
export * from './state/folded-state';
