export { Backup } from './export';
export { looksLikeBackup, readAppends, readHeader } from './file/read';
export { textOf, type Source } from './file/text';
export { catalog, say } from './locales/say';
export { planRestore, type Plan } from './plan';
export { restore } from './restore';
export { readSquad, restoreSquad, type Addition } from './squad/arrival';
export { exportSquad } from './squad/download';
export { verifyChains } from './whole-log';
