import { games } from '../../games';

/** The text of box-schema.json. */
export function boxFileSchemaText(): string {
  const schema = {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Debrief box file',
    description: 'The values that a squad has typed in from the components of one game.',
    oneOf: games.all.map(({ id, box }) => ({ title: id, ...box.fileSchema })),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
