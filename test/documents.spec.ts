import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, getIntrospectionQuery, parse, validate } from 'graphql';
import { examplesIn } from '../apps/dashboard/src/screens/explorer/examples';
import { LIMITS } from '../libs/engine/src/limits/limits';
import { QueryLimiter } from '../apps/api/src/limits/query-limiter';
import { dashboard, definitionsIn, operationsOf } from './documents';

const root = join(__dirname, '..');
const schema = buildSchema(readFileSync(join(root, 'schema.graphql'), 'utf8'));
const halved = ['aliases', 'fields', 'repeats', 'estimatedCost'].map((name) => [name, LIMITS[name] / 2]);
const halfLimiter = new QueryLimiter(schema, { ...LIMITS, ...Object.fromEntries(halved) });

function limitExceededBy(text) {
  try {
    halfLimiter.check(text);
  } catch (error) {
    return error.reason ?? error;
  }
}

test.each([
  ['the dashboard', 25, operationsOf(dashboard)],
  ['the docs', 4, operationsOf(definitionsIn('docs', /\.md$/, /```graphql\n(.*?)```/gs))],
  ['introspection', 1, [getIntrospectionQuery({ oneOf: true, inputValueDeprecation: true, specifiedByUrl: true })]],
])('every operation of %s is valid, and uses at most half of each limit but depth', (_, least, operations) => {
  expect(operations.length).toBeGreaterThanOrEqual(least);
  for (const text of operations) {
    expect([text, validate(schema, parse(text)), limitExceededBy(text)]).toEqual([text, [], undefined]);
  }
});

test('the explorer offers every query and subscription of docs/api.md by name, and no mutation', () => {
  const page = readFileSync(join(root, 'docs', 'api.md'), 'utf8');
  const blocks = [...page.matchAll(/```graphql\n(.*?)```/gs)].map(([, text]) => text);
  const examples = examplesIn(page);
  expect(examples.map(({ query }) => query)).toEqual(blocks.filter((text) => !text.startsWith('mutation')));
  expect(examples.map(({ title }) => title)).toEqual(
    expect.arrayContaining([
      'What one moment changed on the table',
      'Playing',
      'The medals and challenges as of a date',
    ]),
  );
});
