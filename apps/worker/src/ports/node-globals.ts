// Nest and the CSV libraries expect these of Node. It must be the first import, since some read them as they load.
import { Buffer } from 'buffer';
import { v4 } from 'uuid';

Object.assign(globalThis, {
  global: globalThis,
  Buffer,
  process: { env: {}, pid: 0, versions: {}, cwd: () => '/' },
  setImmediate: (work: () => void) => setTimeout(work),
});

// Browsers have it only in a secure context, and a server at home speaks plain HTTP.
if (!isSecureContext) Object.assign(crypto, { randomUUID: v4 });
