// A run starts the server or the command about 300 times, and compiling the bundle is a third of each start. From Node 22
// on, bin/debrief.js has Node keep the compiled code. This does the same for Node 20, in this checkout alone, so the test
// of the installed package still starts as a user's does.
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { basename, dirname, join } = require('node:path');
const { cachedDataVersionTag, setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const BUNDLE = join(__dirname, '../dist/apps/api/bundle');
const CACHE = join(__dirname, '../node_modules/.cache/compiled-code');

function loadWithCache(module, filename) {
  // V8 would otherwise discard code that has not run lately, such as all that a server ran as it started.
  setFlagsFromString('--no-flush-bytecode');
  const source = readFileSync(filename);
  // Compiled code fits one source and one set of flags. V8 would take it for any source of the same length.
  const kept = join(CACHE, `${basename(filename)}.${crc32(source)}.${cachedDataVersionTag()}`);
  const cachedData = existsSync(kept) ? readFileSync(kept) : undefined;
  const script = new Script(Module.wrap(source.toString()), { filename, cachedData });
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
