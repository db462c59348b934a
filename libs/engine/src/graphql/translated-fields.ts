import type { Param } from '@debrief/game';
import { defaultFieldResolver, getNamedType, GraphQLString, isObjectType, type GraphQLSchema } from 'graphql';
import type { RequestContext } from './context';
import { translate } from './translate';

/**
 * Lets every `String` field hold a message, and every list of them a list of messages. Nest's field middleware would
 * make a promise for each text, and a view has hundreds.
 */
export function translateFields(schema: GraphQLSchema): void {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  const fields = types.flatMap((type) => (type.name.startsWith('__') ? [] : Object.values(type.getFields())));
  for (const field of fields.filter(({ type }) => getNamedType(type) === GraphQLString)) {
    const { resolve = defaultFieldResolver } = field;
    field.resolve = (source, args, context: RequestContext, info) => {
      const value = resolve(source, args, context, info);
      return value instanceof Promise ? value.then((each) => inWords(each, context)) : inWords(value, context);
    };
  }
}

function inWords(value: unknown, context: RequestContext): unknown {
  if (Array.isArray(value)) return value.map((each) => inWords(each, context));
  return isMessage(value) ? translate(value, context.language, context.own) : value;
}

function isMessage(value: unknown): value is Param {
  return typeof value === 'object' && value !== null && 'key' in value;
}
