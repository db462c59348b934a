import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import ts from 'typescript';

const root = join(__dirname, '..', '..');
const libs = join(root, 'libs');

/**
 * Every type that the source says can be stored, asked of the compiler: `squad/SquadCreated` for each `streamKind`,
 * `mandalorian/MissionEnded` or `mandalorian-box/ThreatEntered` for each game, and `game/ChallengeClaimed` for any.
 */
export function declaredTypes() {
  const files = readdirSync(libs, { recursive: true })
    .filter((file) => /\.ts$/.test(file) && !/\.spec\.ts$|testing|locales/.test(file))
    .map((file) => join(libs, file));
  const paths = { '@debrief/*': [join(libs, '*', 'src', 'index.ts')] };
  const program = ts.createProgram(files, { noResolve: true, strict: true, types: [], lib: ['lib.es5.d.ts'], paths });
  const checker = program.getTypeChecker();
  const membersOf = (type) => (type.isUnion() ? type.types : [type]);
  const namesOf = (kind, node) =>
    membersOf(checker.getTypeFromTypeNode(node))
      .flatMap((event) => membersOf(checker.getTypeOfSymbol(event.getProperty('type'))))
      .map(({ value }) => `${kind}/${value}`);

  const found = [];
  for (const file of files) {
    const [lib] = relative(libs, file).split(sep);
    const visit = (node) => {
      if (ts.isCallExpression(node) && node.expression.escapedText === 'streamKind')
        found.push(...namesOf(node.arguments[0].text, node.typeArguments[0]));
      const field =
        lib !== 'game' && file.endsWith('types.ts') && ts.isPropertySignature(node) && node.name.escapedText;
      if (field === 'event') found.push(...namesOf(lib, node.type));
      if (field === 'boxEvent') found.push(...namesOf(`${lib}-box`, node.type));
      if (
        lib === 'game' &&
        ts.isPropertySignature(node) &&
        node.name.escapedText === 'type' &&
        !file.endsWith('statistics.ts')
      )
        found.push(
          ...membersOf(checker.getTypeFromTypeNode(node.type)).flatMap(({ value }) => (value ? `game/${value}` : [])),
        );
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
  return [...new Set(found)].sort();
}

/** The types in each row of a log, named likewise. */
export function typesByRow(rows) {
  const gameOf = new Map();
  return rows.map(({ stream, json }) => {
    const { body, secret } = JSON.parse(json);
    const [kind] = stream.split('-');
    if (kind === 'campaign' && body.game) gameOf.set(stream, body.game);
    const owner = body.type === 'BoxEdited' ? `${body.game}-box` : gameOf.get(stream);
    const events = [...(body.events ?? []), ...(secret?.value.events ?? [])].filter(Boolean);
    return {
      stream,
      body,
      types: [`${kind}/${body.type}`, ...events.flatMap(({ type }) => [`${owner}/${type}`, `game/${type}`])],
    };
  });
}

export function typesMissing(declared, rows) {
  const stored = new Set(typesByRow(rows).flatMap(({ types }) => types));
  return declared.filter((type) => !stored.has(type));
}
