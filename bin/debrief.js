#!/usr/bin/env node
require('./check-node');

// Otherwise graphql looks for a second copy of itself whenever it asks what kind a type is.
process.env.NODE_ENV = 'production';

// On a machine with much memory, V8 would let the heap grow to four times what is in use before it collects.
require('v8').setFlagsFromString('--heap-growing-percent=20');

// From Node 22 on, compiled code is kept for the next start.
var modules = require('module');
if (modules.enableCompileCache) modules.enableCompileCache();

// `npm run build:api` alone leaves no bundle, and the files that it does leave are the better ones to debug.
var api = require('path').join(__dirname, '../dist/apps/api');
require(api + (require('fs').existsSync(api + '/bundle') ? '/bundle/main' : '/src/main'));
