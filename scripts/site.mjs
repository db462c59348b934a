// Writes dist/site, on a fresh clone too.
import '../bin/check-node.js';
import { buildSite, install, perform } from './checkout.mjs';

await perform(install);
await perform(buildSite);
