import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema } from 'graphql';
import * as actions from '../../../../v-sabotage/src/rules/actions';

test('every action of the rules is a field of VSabotageAction, and no other is', () => {
  const schema = buildSchema(readFileSync(join(__dirname, '../../../../../schema.graphql'), 'utf8'));
  const fields = Object.keys(schema.getType('VSabotageAction').getFields());
  expect(fields.sort()).toEqual([...Object.keys(actions), 'override'].sort());
});
