import type { Server } from 'node:http';

export const HOST = /^[\w.-]+(:\d+)?$/;

const POLICY = [
  "default-src 'self'",
  // The engine in the page's worker runs SQLite as WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/** The dashboard shows GraphiQL in a frame. Its editor writes styles into the page, and its fonts are inlined. */
const EXPLORER = /^\/assets\/graphiql-\w+\/index\.html$/;
const EXPLORER_POLICY = "frame-ancestors 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:";

/**
 * Nothing here asks for HTTPS, as phones at a table come over plain HTTP. Cross-Origin-Opener-Policy is left out
 * for that reason too: browsers report it as an error there.
 */
const HEADERS = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
};

/** Ahead of Fastify, which answers a malformed address without running its hooks. */
export function addSecurityHeaders(server: Server): void {
  server.prependListener('request', ({ url = '', headers: { host = '' } }, response) => {
    // Older Safari does not count a WebSocket as 'self'.
    const sockets = HOST.test(host) ? ` ws://${host} wss://${host}` : '';
    const [policy, framing] = EXPLORER.test(url) ? [EXPLORER_POLICY, 'SAMEORIGIN'] : ["frame-ancestors 'none'", 'DENY'];
    response.setHeader('content-security-policy', `${POLICY}; ${policy}; connect-src 'self'${sockets}`);
    response.setHeader('x-frame-options', framing);
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
  });
}
