import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GetSharedFeat, type SharedFeat } from '@debrief/campaigns';
import { CARD_SIZE, escapeMarkup } from '@debrief/certificates';
import { showFeat } from '@debrief/engine';
import { Failure } from '@debrief/journal';
import type { QueryBus } from '@nestjs/cqrs';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { dashboardFolder } from '../ports/installation';
import type { AddressOptions } from './addresses';
import { canDraw, pngOf } from './card-image';
import { HOST } from './headers';

type Request = FastifyRequest<{ Params: { code: string } }>;
type Feat = ReturnType<typeof showFeat>;

/** The page of a public link, with the tags and the image from which a forum makes its preview. */
export function serveFeats(fastify: FastifyInstance, queries: QueryBus, { publicUrl }: AddressOptions): void {
  function open({ params }: Request): Promise<SharedFeat | undefined> {
    return queries.execute(new GetSharedFeat(params.code)).catch((error: unknown) => {
      if (error instanceof Failure && error.code === 'NOT_FOUND') return undefined;
      throw error;
    });
  }

  fastify.get('/feats/:code', async (request: Request, reply) => {
    const [shared, page] = [await open(request), await readFile(join(dashboardFolder, 'index.html'), 'utf8')];
    void reply.type('text/html; charset=utf-8').header('x-robots-tag', 'noindex');
    if (!shared) return reply.code(404).send(page);
    const origin = publicUrl || (HOST.test(request.host) ? `${request.protocol}://${request.host}` : '');
    const tags = tagsOf(showFeat(shared, shared.language), `${origin}/feats/${request.params.code}`);
    // A function, since a string would give a meaning to the `$` in a name.
    return page.replace('</head>', (end) => `${tags}\n${end}`);
  });

  fastify.get('/feats/:code/card.png', async (request: Request, reply) => {
    const shared = await open(request);
    if (!shared) return reply.code(404).send();
    // A name in another script would be a row of boxes. The tags have it.
    const { squad, people } = shared.credits;
    const credits = {
      ...shared.credits,
      squad: squad && canDraw(squad) ? squad : null,
      people: people.filter(canDraw),
    };
    const png = await pngOf(showFeat({ ...shared, credits }, shared.language).card);
    return reply.type('image/png').header('cross-origin-resource-policy', 'cross-origin').send(png);
  });
}

function tagsOf({ headline, outcome, warning, text, notice }: Feat, url: string): string {
  const properties = {
    'og:type': 'article',
    'og:site_name': 'Debrief',
    'og:url': url,
    'og:title': headline,
    'og:description': [warning, `${outcome.charAt(0).toUpperCase()}${outcome.slice(1)}.`, text, notice]
      .filter(Boolean)
      .join(' '),
    'og:image': `${url}/card.png`,
    'og:image:width': String(CARD_SIZE.width),
    'og:image:height': String(CARD_SIZE.height),
    'og:image:alt': headline,
  };
  return [
    ...Object.entries(properties).map(
      ([name, value]) => `<meta property="${name}" content="${escapeMarkup(value)}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join('\n');
}
