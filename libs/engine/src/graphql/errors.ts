import { AppendTooLarge, StoreFull, StoreUnavailable } from '@debrief/event-store';
import type { Language } from '@debrief/game';
import { Failure, type FailureCode } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { GraphQLError, type ExecutionResult, type FormattedExecutionResult, type GraphQLFormattedError } from 'graphql';
import { LimitExceeded } from '../limits/limits';
import { say } from '../locales/say';
import type { RequestContext } from './context';
import { translate, type OwnComponents } from './translate';

const codes: readonly FailureCode[] = [
  'RULE_VIOLATION',
  'CONFLICT',
  'BAD_USER_INPUT',
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'LIMIT_EXCEEDED',
  'UNAVAILABLE',
];

export const NO_OPERATION = 'Name one of the query’s operations in “operationName”.';

export function graphQLErrorOf(error: unknown, language: Language, own?: OwnComponents): GraphQLError {
  const failure = failureOf(error);
  const { code, reason, extensions } = failure;
  const later = failure instanceof LimitExceeded && failure.retryAfter ? { retryAfter: failure.retryAfter } : {};
  return new GraphQLError(translate(reason, language, own), { extensions: { code, ...extensions, ...later } });
}

/** What a resolver below a root field has thrown, in its place in the reply. `FailureFilter` sees only root fields. */
export function fieldErrorOf(error: GraphQLError, language: Language): GraphQLError {
  const { originalError, nodes, path } = error;
  if (!path || !originalError || originalError instanceof GraphQLError) return error;
  const { message, extensions } = graphQLErrorOf(originalError, language);
  return new GraphQLError(message, { nodes, path, extensions });
}

/** For what stops an operation before it runs, which may be GraphQL's own complaint. */
export function refusalOf(error: unknown, language: Language): GraphQLError {
  return error instanceof GraphQLError ? error : graphQLErrorOf(error, language);
}

function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof AppendTooLarge) return new Failure('LIMIT_EXCEEDED', say('api.too-large'));
  platform.log.fault(error);
  if (error instanceof StoreFull) return new Failure('UNAVAILABLE', say('api.disk-full'));
  return new Failure('UNAVAILABLE', say(error instanceof StoreUnavailable ? 'api.store-unavailable' : 'api.fault'));
}

/** Gives the errors that GraphQL itself raises one of our codes too. Those with a path arose while executing. */
export function formatError(error: GraphQLFormattedError): GraphQLFormattedError {
  if (codes.some((code) => code === error.extensions?.code)) return error;
  if (!error.path) return { ...error, extensions: { code: 'BAD_USER_INPUT' } };
  return { ...graphQLErrorOf(new Error(error.message), 'en').toJSON(), path: error.path };
}

export function formatResult({ errors, ...result }: ExecutionResult): FormattedExecutionResult {
  return { ...(errors && { errors: errors.map((error) => formatError(error.toJSON())) }), ...result };
}

@Catch()
export class FailureFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): GraphQLError | undefined {
    const { language, own } = host.getArgByIndex<RequestContext>(2);
    return graphQLErrorOf(error, language, own);
  }
}
