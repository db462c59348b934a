export { Backup } from './export';
export { looksLikeBackup, readAppends, readHeader } from './file/read';
export { textOf, type FileSource } from './file/text';
export { catalog, say } from './locales/say';
export { Diverged, planRestore, type RestorePlan } from './plan';
export { restore } from './restore';
export { readSquad, restoreSquad, type ExtraEntry } from './squad/upload';
export { exportSquad } from './squad/download';
export { verifyChains } from './whole-log';
