// Reads every stored event and parses its JSON, and does nothing else.
const { join } = require('node:path');
const Database = require('better-sqlite3');

const db = new Database(join(process.argv[2], 'events.sqlite'), { readonly: true });
let parsed = 0;
for (const json of db.prepare('SELECT json FROM events ORDER BY position').pluck().iterate())
  if (JSON.parse(json)) parsed++;
console.log(parsed);
