import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges, isObjectType } from 'graphql';
import { eventReference } from './event-reference/page';

const root = join(__dirname, '..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const schema = buildSchema(read('schema.graphql'));

test('schema.graphql is what the built API describes; if not, run `npm run schema`', () => {
  const script = `require('reflect-metadata');
    require('./dist/libs/engine/src/schema/schema.js').schemaText().then((text) => process.stdout.write(text));`;
  expect(read('schema.graphql')).toBe(execFileSync(process.execPath, ['-e', script], { cwd: root, encoding: 'utf8' }));
});

test('docs/events.md has every event with its present fields; if not, run `npm run event-reference`', () => {
  const page = read('docs/events.md');
  expect(page).toBe(eventReference());
  const listed = new Set([...page.matchAll(/^ {2}([A-Z]\w+): /gm)].map(([, name]) => name));
  const offered = schema.getType('EventType').getValues();
  expect([...listed].sort()).toEqual(offered.map(({ name }) => name).sort());
  expect(page).toContain('  Wounded: { commando: Commando; terrain: number; critical: boolean };');
});

test('nothing breaks a client of the released schema', () => {
  expect(findBreakingChanges(buildSchema(read('test/released/schema.graphql')), schema)).toEqual([]);
});

test('the fixed names exist, with exactly their types', () => {
  const contract = buildSchema(read('test/released/contract.graphql'));
  const signatures = (of) =>
    Object.values(of.getTypeMap())
      .filter(isObjectType)
      .flatMap((type) =>
        Object.values(type.getFields()).flatMap((field) => [
          `${type}.${field.name}: ${field.type}`,
          ...field.args.map((arg) => `${type}.${field.name}(${arg.name}: ${arg.type})`),
        ]),
      );
  const offered = new Set(signatures(schema));
  expect(signatures(contract).filter((signature) => !offered.has(signature))).toEqual([]);
  expect(findBreakingChanges(contract, schema)).toEqual([]);
});
