import { deepEqual, type ActionOption, type GameId, type Language, type OwnComponent } from '@debrief/game';
import type { Type } from '@nestjs/common';
import { ResolveField, Resolver } from '@nestjs/graphql';
import { GraphQLScalarType, type GraphQLResolveInfo, type GraphQLSchema } from 'graphql';
import type { RequestContext } from '../../graphql/context';
import { enumName } from '../../graphql/fields';
import { inputValue } from '../../graphql/input-value';
import { translate } from '../../graphql/translate';
import { typeNameOf } from '../play/type-name';

export const OptionScalar = new GraphQLScalarType({
  name: 'OptionValue',
  description: 'An `ActionOption` as JSON. It has no `actorName`, and its `refusal` has only `message` and `rule`.',
});

interface ViewWithOptions {
  readonly game: GameId;
  readonly options: readonly ActionOption[];
}

interface Written {
  /** A squad can rename these while the state stays the same. */
  readonly own: readonly OwnComponent[];
  readonly values: readonly object[];
}

/** Members who share a view share its list of options, which is then written once in each language. */
const written = new WeakMap<readonly ActionOption[], Partial<Record<Language, Written>>>();

/** A table has up to some 2,000 fields in its options, and GraphQL would resolve and count each one at every push. */
export function optionValuesResolver(stateModel: Type): Type {
  @Resolver(() => stateModel)
  class OptionValuesResolver {
    @ResolveField(() => [OptionScalar], {
      description: 'The `options` as JSON, which costs far less than field by field.',
    })
    optionValues(
      view: ViewWithOptions,
      _args: unknown,
      context: RequestContext,
      info: GraphQLResolveInfo,
    ): readonly object[] {
      return optionValues(view, info.schema, context);
    }
  }
  return OptionValuesResolver;
}

function optionValues(
  { game, options }: ViewWithOptions,
  schema: GraphQLSchema,
  context: RequestContext,
): readonly object[] {
  const own = context.own?.() ?? [];
  const byLanguage = written.get(options);
  const known = byLanguage?.[context.language];
  if (known && deepEqual(known.own, own)) return known.values;

  const actionType = `${typeNameOf(game)}Action`;
  const values = options.map((option) => optionValue(option, inputValue(option.action, schema, actionType), context));
  written.set(options, { ...byLanguage, [context.language]: { own, values } });
  return values;
}

function optionValue(option: ActionOption, action: unknown, { language, own }: RequestContext): object {
  const { actor, menu, menuLabel, label, prompted, secret, serves, ask, refusal } = option;
  return {
    action,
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
  };
}
