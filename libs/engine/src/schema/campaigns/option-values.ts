import type { ActionOption } from '@debrief/game';
import { GraphQLScalarType, type GraphQLSchema } from 'graphql';
import type { RequestContext } from '../../graphql/context';
import { enumName } from '../../graphql/fields';
import { inputValue } from '../../graphql/input-value';
import { translate } from '../../graphql/translate';

export const OptionScalar = new GraphQLScalarType({
  name: 'OptionValue',
  description: 'An `ActionOption` as JSON. It has no `actorName`, and its `refusal` has only `message` and `rule`.',
});

export const OPTION_VALUES = { description: 'The `options` as JSON, which costs far less than field by field.' };

/** A table has up to some 2,000 fields in its options, and GraphQL would resolve and count each one at every push. */
export function optionValues(
  options: readonly ActionOption[],
  schema: GraphQLSchema,
  inputType: string,
  { language, own }: RequestContext,
): object[] {
  return options.map(({ action, actor, menu, menuLabel, label, prompted, secret, serves, ask, refusal }) => ({
    action: inputValue(action, schema, inputType),
    actor: actor && enumName(actor),
    menu,
    menuLabel: translate(menuLabel, language, own),
    label: translate(label, language, own),
    prompted,
    secret: secret ?? null,
    serves: serves ?? null,
    ask: ask && { field: ask.field, label: translate(ask.label, language, own), least: ask.least, most: ask.most },
    refusal: refusal && {
      message: translate(refusal.message, language, own),
      rule: 'rule' in refusal ? refusal.rule : null,
    },
  }));
}
