// Makes a checkout ready to run, so that a fresh clone needs only Node.
import '../bin/check-node.js';
import { buildApi, buildDashboard, install, perform, setUpSqlite } from './checkout.mjs';

await perform(install);
await perform(setUpSqlite, buildApi, buildDashboard);
