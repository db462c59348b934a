import { type RequestContext } from '@debrief/engine';
import { defaultFieldResolver, GraphQLError, type GraphQLSchema } from 'graphql';
import { log } from '../ports/log';
import type { InFlight } from './in-flight';
import type { Metrics } from './metrics';

/** Times and logs every mutation, and keeps the server up until it is done. Its arguments are never recorded. */
export function watchCommands(schema: GraphQLSchema, metrics: Metrics, inFlight: InFlight): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const { name: command, resolve = defaultFieldResolver } = field;
    field.resolve = async (source: unknown, args: Record<string, unknown>, context: RequestContext, info) => {
      const began = performance.now();
      const release = inFlight.hold();
      let outcome = 'UNAVAILABLE';
      try {
        const result = await resolve(source, args, context, info);
        outcome = result instanceof GraphQLError ? String(result.extensions.code) : 'OK';
        return result;
      } finally {
        const ms = performance.now() - began;
        metrics.commands.observe({ command, outcome }, ms / 1000);
        log.info({ command, outcome, ms: Math.round(ms), squad: context.caller?.squad }, 'command');
        release();
      }
    };
  }
}
