import { join } from 'node:path';
import ts from 'typescript';
import { games } from '../../libs/engine/src/games';
import { enumName } from '../../libs/engine/src/graphql/fields';
import { typeNameOf } from '../../libs/engine/src/schema/play/type-name';
import { translate } from '../../libs/engine/src/graphql/translate';
import { typePrinter } from './type-printer';

const root = join(__dirname, '..', '..');
export const PAGE = join(root, 'docs', 'events.md');

const INTRODUCTION = `# Events

The fields of each \`EventType\`, as \`GameEvent.data\` gives them in [the API](api.md#actions-and-events). They are written as TypeScript
types, which a program can copy. \`npm run event-reference\` makes this page from the source.

- Values are as they are stored, so ids are in lower case: \`sniper\` here is \`SNIPER\` in an action.
- A name in capitals is the event's \`MomentKind\`, by which \`moments\` can filter. An event without one is book-keeping.
- A \`terrain\`, \`mission\` or \`span\` is a number in its campaign, from 1. Terrain 0 is the campaign as a whole.
- A \`member\` may be an earlier id of a member. \`Squad.member(id:)\` takes any of them.
- A secret event goes only to the member whose seat was dealt the card.
- Stored events are never rewritten, so one from an earlier release can lack a field that was added since.
`;

const declarationsOf = (game) => join(root, 'libs', game.id, 'src', 'model', 'events.ts');

/** The text of docs/events.md. */
export function eventReference() {
  const paths = { '@debrief/*': [join(root, 'libs', '*', 'src', 'index.ts')] };
  const options = { strict: true, types: [], lib: ['lib.es2023.d.ts'], paths };
  const program = ts.createProgram(games.all.map(declarationsOf), options);
  const checker = program.getTypeChecker();

  /** Those that libs/game adds to every game are interfaces with a `type`. */
  const shared = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.includes('/libs/game/'))
    .flatMap(({ statements }) => statements.filter(ts.isInterfaceDeclaration))
    .map((node) => checker.getTypeAtLocation(node));
  const nameIn = (type) => type.getProperty('type') && checker.getTypeOfSymbol(type.getProperty('type')).value;

  function section(game) {
    const printer = typePrinter(program);
    const exported = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(declarationsOf(game))),
    );
    const exportNamed = (wanted) => exported.find(({ name }) => name === wanted);
    const declared = checker.getTypeOfSymbol(exportNamed('events'));
    const fieldsByName = checker.getDeclaredTypeOfSymbol(exportNamed('Events'));

    const events = Object.keys(game.history.kinds)
      .sort()
      .map((type) => {
        const own = fieldsByName.getProperty(type);
        const fields = own ? checker.getTypeOfSymbol(own) : shared.find((each) => nameIn(each) === type);
        const kind = game.history.kinds[type];
        const doc = printer.docOf(own ? declared.getProperty(type) : fields.symbol);
        const note = [kind && `${enumName(kind)}.`, game.isSecret({ type }) && 'Secret.', doc]
          .filter(Boolean)
          .join(' ');
        return `${note && `/** ${note} */\n`}${type}: ${printer.fields(fields, 'type')};`.replace(/^/gm, '  ');
      });
    const name = translate(game.name, 'en');
    return [
      `## ${name}`,
      code(`interface ${typeNameOf(game.id)}Events {\n${events.join('\n')}\n}`),
      `### Types in ${name}`,
      code(printer.named().join('\n\n')),
    ].join('\n\n');
  }

  return `${INTRODUCTION}\n${games.all.map(section).join('\n\n')}\n`;
}

const code = (text) => `\`\`\`ts\n${text.replace(/ +$/gm, '')}\n\`\`\``;
