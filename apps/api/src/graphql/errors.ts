import { AppendTooLarge, StoreUnavailable } from '@debrief/event-store';
import type { Language } from '@debrief/game';
import { Failure, type FailureCode } from '@debrief/journal';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { GqlContextType } from '@nestjs/graphql';
import type { FastifyReply } from 'fastify';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { say } from '../locales/say';
import { log } from '../log';
import type { RequestContext } from './context';
import { translate } from './translate';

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

export function graphQLErrorOf(error: unknown, language: Language): GraphQLError {
  const { code, reason, broken } = failureOf(error);
  return new GraphQLError(translate(reason, language), { extensions: { code, ...broken } });
}

function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof AppendTooLarge) return new Failure('LIMIT_EXCEEDED', say('api.too-large'));
  log.error(error);
  return new Failure('UNAVAILABLE', say(error instanceof StoreUnavailable ? 'api.store-unavailable' : 'api.fault'));
}

/** Gives the errors that GraphQL itself raises one of our codes too. Those with a path arose while executing. */
export function formatError(error: GraphQLFormattedError): GraphQLFormattedError {
  if (codes.some((code) => code === error.extensions?.code)) return error;
  if (!error.path) return { ...error, extensions: { code: 'BAD_USER_INPUT' } };
  return { ...graphQLErrorOf(new Error(error.message), 'en').toJSON(), path: error.path };
}

@Catch()
export class FailureFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): GraphQLError | undefined {
    if (host.getType<GqlContextType>() === 'graphql') {
      return graphQLErrorOf(error, host.getArgByIndex<RequestContext>(2).language);
    }
    const status = error instanceof HttpException ? error.getStatus() : 500;
    const errors = [graphQLErrorOf(status < 500 ? httpFailure(status) : error, 'en')];
    void host.switchToHttp().getResponse<FastifyReply>().code(status).send({ errors });
    return undefined;
  }
}

function httpFailure(status: number): Failure {
  if (status === 404) return new Failure('NOT_FOUND', say('api.no-such-page'));
  return status === 413
    ? new Failure('LIMIT_EXCEEDED', say('api.too-large'))
    : new Failure('BAD_USER_INPUT', say('api.unreadable'));
}
