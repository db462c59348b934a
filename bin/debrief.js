#!/usr/bin/env node
require('./check-node');

// From Node 22 on, compiled code is kept for the next start.
var modules = require('module');
if (modules.enableCompileCache) modules.enableCompileCache();

require('../dist/apps/api/src/main');
