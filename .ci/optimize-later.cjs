// A run starts hundreds of short Node processes, and keeps every core busy. V8 would spend a sixth of that time on
// optimizing code that then hardly runs, so it waits until a function is much hotter. Only Node 20 has this flag.
if (process.versions.node.startsWith('20.')) require('node:v8').setFlagsFromString('--interrupt-budget=2000000');
