// A run starts the server or the command about 300 times, and compiling the bundle is a third of each start. From Node 22
// on, bin/debrief.js has Node keep the compiled code. This does the same for Node 20, in this checkout alone, so the test
// of the installed package still starts as a user's does. `npm ci` empties the folder at the start of a run.
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { basename, dirname, join } = require('node:path');
const { cachedDataVersionTag, setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, '../dist/apps/api/bundle');
const CACHE = join(__dirname, '../node_modules/.cache/compiled-code');

function loadWithCache(module, filename) {
  // A server would otherwise have dropped the code of its start by the time that it ends.
  setFlagsFromString('--no-flush-bytecode');
  // The tag differs with V8's flags, and V8 refuses code that was compiled under others.
  const kept = join(CACHE, `${basename(filename)}.${cachedDataVersionTag()}`);
  const cachedData = existsSync(kept) ? readFileSync(kept) : undefined;
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  // V8 compiles a function at its first call, so the most is known at the end.
  if (!cachedData) process.once('exit', () => keep(kept, script.createCachedData()));
  script.runInThisContext()(module.exports, Module.createRequire(filename), module, filename, dirname(filename));
}

/** Another process may be reading the file, so it appears whole or not at all. */
function keep(file, compiled) {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(`${file}.${process.pid}`, compiled);
  renameSync(`${file}.${process.pid}`, file);
}

if (!Module.enableCompileCache) {
  const load = require.extensions['.js'];
  require.extensions['.js'] = (module, file) => (dirname(file) === BUNDLE ? loadWithCache : load)(module, file);
}
