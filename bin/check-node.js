// In old syntax, so that any Node can say what is wrong. The versions are those of `engines` in package.json.
var found = process.versions.node.split('.').map(Number);
var major = found[0];
var minor = found[1];

if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    'Debrief needs Node 22.12 or later, and this is Node ' +
      process.versions.node +
      '. Node 20 also works, from 20.19.',
  );
  process.exit(1);
}
