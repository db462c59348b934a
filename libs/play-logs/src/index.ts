export { BYTE_ORDER_MARK, csvOf, type Cell } from './csv/cells';
export { playColumns, resultTerms } from './csv/columns';
export { dateOrders, isDay, type DateOrder } from './dates';
export { sources, type LogFormat, type InAllLanguages } from './raw-play';
export { SetUpReader } from './set-up-reader';
export { limits } from './limits';
export { catalog, say } from './locales/say';
export { readPlayLog, type FoundPlay, type PlayLog, type Skipped } from './read';
export { Vocabulary } from './vocabulary';
