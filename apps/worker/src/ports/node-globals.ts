// Nest and the CSV libraries expect these of Node. It must be the first import, since some read them as they load.
import { Buffer } from 'buffer';

Object.assign(globalThis, {
  global: globalThis,
  Buffer,
  process: { env: {}, pid: 0, versions: {}, cwd: () => '/' },
  setImmediate: (work: () => void) => setTimeout(work),
});
