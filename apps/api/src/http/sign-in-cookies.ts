import { Failure } from '@debrief/journal';
import { Authenticate, GetSquad } from '@debrief/squads';
import type { QueryBus } from '@nestjs/cqrs';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { contextOf } from '../limits/request-context';

const PATH = '/sign-ins';
/** The longest that browsers allow. The dashboard sets it again as it is used. */
const KEPT_SECONDS = 400 * 24 * 60 * 60;
const MOST_SQUADS = 50;

const SQUAD_ID = /^[\w-]{1,100}$/;
const TOKENS = /(?:^|; *)debrief-[\w-]+=([\w-]+)/g;

interface SignIn {
  readonly squadId: string;
  readonly token: string;
  readonly name: string;
  readonly example: boolean;
}

/**
 * Safari erases what a page has stored after some weeks without a visit, but keeps a cookie that the server set. So the
 * dashboard leaves each token in one, and asks for them back when it finds its storage empty. No other route reads a
 * cookie, so another site cannot act with one.
 */
export function serveSignInCookies(fastify: FastifyInstance, queries: QueryBus): void {
  async function signInOf(token = ''): Promise<SignIn | undefined> {
    try {
      const caller = await queries.execute(new Authenticate(token));
      const { id, name, example } = await queries.execute(new GetSquad(caller, caller.squad));
      return { squadId: id, token, name, example };
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  // Servers on one host name share their cookies, so one that is unknown here is left alone.
  fastify.get(PATH, async ({ headers: { cookie = '' } }) => {
    const tokens = [...cookie.matchAll(TOKENS)].slice(-MOST_SQUADS).map(([, token]) => token);
    return (await Promise.all(tokens.map(signInOf))).flatMap((signIn) => signIn ?? []);
  });

  fastify.put(PATH, async (request, reply) => {
    const signIn = await signInOf(contextOf(request).token);
    if (signIn) void reply.header('set-cookie', cookieOf(request, signIn.squadId, signIn.token));
    return { kept: signIn !== undefined };
  });

  fastify.delete<{ Params: { squadId: string } }>(`${PATH}/:squadId`, (request, reply) => {
    const { squadId } = request.params;
    if (SQUAD_ID.test(squadId)) void reply.header('set-cookie', cookieOf(request, squadId, ''));
    return { kept: false };
  });
}

/** The page's origin tells whether it came over HTTPS, even through a proxy. */
function cookieOf({ headers: { origin } }: FastifyRequest, squadId: string, token: string): string {
  const secure = origin?.startsWith('https:') ? '; Secure' : '';
  return `debrief-${squadId}=${token}; Path=${PATH}; Max-Age=${token ? KEPT_SECONDS : 0}; HttpOnly; SameSite=Strict${secure}`;
}
