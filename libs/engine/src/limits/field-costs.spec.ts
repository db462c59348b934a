import 'reflect-metadata';
import { GraphQLList, GraphQLObjectType, GraphQLSchema, parse } from 'graphql';
import { executeWithLimits } from '../graphql/execution';
import { OptionScalar } from '../schema/campaigns/option-values';
import { countFieldCosts } from './field-costs';
import { LIMITS } from './limits';

function askForOptions(count, scheduler = undefined) {
  const optionValues = { type: new GraphQLList(OptionScalar), resolve: () => Array(count).fill({}) };
  const schema = new GraphQLSchema({ query: new GraphQLObjectType({ name: 'Query', fields: { optionValues } }) });
  countFieldCosts(schema);
  return executeWithLimits({
    schema,
    document: parse('{ optionValues }'),
    contextValue: { language: 'en', scheduler },
  });
}

test('each of the `optionValues` costs 10', async () => {
  const most = (LIMITS.cost - 100) / 10;
  expect((await askForOptions(most)).data.optionValues).toHaveLength(most);
  expect(await askForOptions(most + 1)).toMatchObject({
    data: null,
    errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }],
  });
});

test.each([
  [false, 0],
  [true, 1],
])('when a pause is due (%s), a list takes %i steps of the scheduler', async (isDue, steps) => {
  const scheduler = { mustPause: () => isDue, run: jest.fn((step) => step()), enqueue: async (step) => step() };
  expect((await askForOptions(2, scheduler)).data.optionValues).toHaveLength(2);
  expect(scheduler.run).toHaveBeenCalledTimes(steps);
});
