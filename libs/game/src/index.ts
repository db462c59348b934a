export {
  auditedSpans,
  auditsOf,
  verdictCounts,
  prospectsOf,
  type Audit,
  type Prospect,
  type Standing,
  type Verdict,
} from './challenges/audit';
export {
  fails,
  holds,
  holdsIf,
  momentsOf,
  allTotals,
  unknown,
  WHOLE_CAMPAIGN,
  type Challenge,
  type ChallengeBox,
  type Condition,
  type ConditionResult,
  type WatchTotals,
  type ConditionContext,
  type Observation,
  type WatchTotal,
  type Watch,
} from './challenges/challenge';
export { claim, withdrawClaim, type ClaimEvent, type Claims } from './challenges/claims';
export * from './challenges/progress';
export * from './challenges/suggestions';
export type { TimeTravelRemark } from './challenges/remarks';
export * from './challenges/rewards';
export { spansToReaudit } from './challenges/tally';
export * from './challenges/verdict-changes';
export * from './decision';
export { drawRecorder, placeholderRandom, drawFrom, reshuffled, type RecordedDraw, type Random } from './draws';
export * from './events';
export {
  Games,
  type BoxUpdate,
  type DecisionContext,
  type SquadContext,
  type Description,
  type Game,
  type GameAction,
  type GameEvent,
  type GameId,
  type GameTypes,
  type Viewer,
} from './game';
export { Amendment, type AmendmentClosing, type StepOutcome } from './history/amend';
export * from './history/moment-index';
export * from './history/recorded-action';
export * from './history/differences';
export { editKinds, isSetUpAction, amendmentSteps, type Edit, type EditKind } from './history/edits';
export * from './history/fork';
export { ALL_PILES, type SecretRules, type PileChange } from './history/hidden-piles';
export { pairSpans, type SeriesRules } from './history/series';
export * from './pausable-work';
export * from './lists';
export { catalog } from './locales/say';
export * from './play-log';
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
export * from './offer';
export * from './one-of';
export * from './option';
export type { PaperAction, PaperTick } from './paper/sheet';
export * from './paper/with-paper-sheet';
export { ruleBases, explainRules, type RuleBasis, type Reference } from './reference';
export * from './deep-equal';
export * from './sourced';
export {
  stepsOfDecision,
  overriding,
  overridingIf,
  runRule,
  refusalOf,
  refuse,
  trialContext,
  type RuleContext,
  type Steps,
} from './steps';
export * from './folded-state';
