import type { Request } from 'playwright-core';

/** The name of the GraphQL operation that a page has posted. */
export const operationOf = (request: Request) => /(?:query|mutation) (\w+)/.exec(request.postDataJSON().query)?.[1];
