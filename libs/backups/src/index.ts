export { keepDailyBackups } from './daily';
export { exportStore } from './export';
export { looksLikeBackup, readAppends, readHeader } from './file/read';
export { saveText } from './file/save';
export { textOf, type Source } from './file/text';
export { catalog } from './locales/say';
export { planRestore, type Plan } from './plan';
export { restore } from './restore';
