import { defaultFieldResolver, type GraphQLSchema } from 'graphql';
import type { RequestContext } from './context';

/** A mutation may be executed again for a shorter reply. Its commands then give what they gave the first time. */
export function runCommandsOnce(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const { resolve = defaultFieldResolver } = field;
    field.resolve = (source: unknown, args: unknown, context: RequestContext, info) => {
      const results = (context.commands ??= new Map<string | number, unknown>());
      if (!results.has(info.path.key)) results.set(info.path.key, resolve(source, args, context, info));
      return results.get(info.path.key);
    };
  }
}
