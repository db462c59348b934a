// Reads every stored event and parses its JSON, and does nothing else.
const { join } = require('node:path');
const Database = require('better-sqlite3');

const db = new Database(join(process.argv[2], 'events.sqlite'), { readonly: true });
let parsed = 0;
for (const row of db.prepare('SELECT * FROM events ORDER BY position').iterate()) if (JSON.parse(row.json)) parsed++;
console.log(parsed);
