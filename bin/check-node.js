// In old syntax, so that any Node can say what is wrong.
var needed = require('../package.json').engines.node.replace('>=', '');
var least = needed.split('.').map(Number);
var found = process.versions.node.split('.').map(Number);

if (found[0] < least[0] || (found[0] === least[0] && found[1] < least[1])) {
  console.error('Debrief needs Node ' + needed + ' or later, and this is Node ' + process.versions.node + '.');
  process.exit(1);
}
