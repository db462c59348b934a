import { FailureFilter, graphQLErrorOf, say } from '@debrief/engine';
import { Failure } from '@debrief/journal';
import { Catch, HttpException, type ArgumentsHost } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLError } from 'graphql';
import { contextOf } from '../limits/request-context';

/** Also answers what fails outside GraphQL, such as an unreadable body, with a GraphQL error. */
@Catch()
export class HttpFailureFilter extends FailureFilter {
  override catch(error: unknown, host: ArgumentsHost): GraphQLError | undefined {
    if (host.getType() !== 'http') return super.catch(error, host);
    const status = statusOf(error);
    const { language } = contextOf(host.switchToHttp().getRequest<FastifyRequest>());
    const errors = [graphQLErrorOf(status < 500 ? failureOf(status) : error, language)];
    void host.switchToHttp().getResponse<FastifyReply>().code(status).send({ errors });
    return undefined;
  }
}

export function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error && typeof error.statusCode === 'number'
    ? error.statusCode
    : 500;
}

function failureOf(status: number): Failure {
  if (status === 404) return new Failure('NOT_FOUND', say('api.no-such-page'));
  return status === 413
    ? new Failure('LIMIT_EXCEEDED', say('api.too-large'))
    : new Failure('BAD_USER_INPUT', say('api.unreadable'));
}
