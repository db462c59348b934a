import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { contextFrom, graphQLErrorOf, LIMITS, LimitExceeded, say } from '@debrief/engine';
import {
  CloseCode,
  handleProtocols,
  MessageType,
  parseMessage,
  stringifyMessage,
  type Message,
  type Server,
} from 'graphql-ws';
import { WebSocket, WebSocketServer, type PerMessageDeflateOptions, type RawData } from 'ws';
import type { RequestLimiter } from '../limits/request-limiter';
import { logFault } from '../ports/log';
import { socketProtocol, type Peer } from './websocket-protocol';

const PING_EVERY_MS = 12_000;
const GOING_AWAY = 1001;
const TOO_LARGE = 1009;
const TRY_LATER = 1013;
const LIMIT_EXCEEDED = 'LIMIT_EXCEEDED';

/**
 * Each message is compressed by itself, so its size says nothing about an earlier one. zlib's defaults would take
 * 256 KiB for each socket, and these take 64.
 */
const COMPRESSION: PerMessageDeflateOptions = {
  serverNoContextTakeover: true,
  clientNoContextTakeover: true,
  serverMaxWindowBits: 13,
  zlibDeflateOptions: { memLevel: 6 },
};

class Socket extends WebSocket {
  /** ws closes a socket for a frame that is too large, but gives no reason. */
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === TOO_LARGE ? LIMIT_EXCEEDED : reason);
  }
}

/** Serves GraphQL over WebSocket, since Nest's own server takes no limits. Gives how to close every socket. */
export function serveSockets(http: HttpServer, limiter: RequestLimiter): () => void {
  const protocol = socketProtocol(limiter);
  const server = new WebSocketServer({
    noServer: true,
    WebSocket: Socket,
    handleProtocols,
    maxPayload: LIMITS.frameBytes,
    perMessageDeflate: COMPRESSION,
    // One message for each turn of the event loop, so that a burst on one socket does not hold up the others.
    allowSynchronousEvents: false,
    autoPong: false,
  });

  http.on('upgrade', (request, connection, head) => {
    if (!request.url?.startsWith('/graphql')) {
      connection.destroy();
      return;
    }
    server.handleUpgrade(request, connection, head, (socket) => {
      // ws has closed the socket by then, with a code that tells the client what it did wrong.
      socket.on('error', () => undefined);
      const leave = limiter.quotas.openSocket(request);
      if (leave) serveSocket(socket.once('close', leave), request, protocol, limiter);
      else socket.close(TRY_LATER, LIMIT_EXCEEDED);
      keepAlive(socket);
    });
  });

  return () => server.clients.forEach((socket) => socket.close(GOING_AWAY, 'Going away'));
}

function serveSocket(
  socket: WebSocket,
  request: IncomingMessage,
  protocol: Server<Peer>,
  limiter: RequestLimiter,
): void {
  const peer: Peer = { context: { ...contextFrom({}), request } };
  let isInitialised = false;

  /** Resolves when the message has left. A subscription waits for that, so its next changes merge meanwhile. */
  async function send(message: string): Promise<void> {
    if (socket.readyState !== WebSocket.OPEN) return;
    const sent = limiter.unsentReplies.hold(request.socket, message.length);
    await new Promise((resolve) => socket.send(Buffer.from(message), { binary: false }, resolve));
    sent();
  }

  async function receive(data: RawData, handle: (message: string) => Promise<void>): Promise<void> {
    if (socket.readyState !== WebSocket.OPEN || !Buffer.isBuffer(data)) return;
    if (!(await limiter.quotas.admitsMessage(peer.context))) socket.close(TRY_LATER, LIMIT_EXCEEDED);
    else if (data.length <= LIMITS.bodyBytes) await handle(withoutParameters(data.toString()));
    else await refuseLarge(data.toString());
  }

  /** Reads the connection parameters here. graphql-ws would keep them, however large, for as long as the socket. */
  function withoutParameters(text: string): string {
    const message = isInitialised ? undefined : messageIn(text);
    if (message?.type !== MessageType.ConnectionInit) return text;
    isInitialised = true;
    peer.context = { ...contextFrom(message.payload ?? {}), request };
    return stringifyMessage({ type: MessageType.ConnectionInit });
  }

  async function refuseLarge(text: string): Promise<void> {
    limiter.metrics.turnedAway.inc();
    const message = messageIn(text);
    const payload = [graphQLErrorOf(new LimitExceeded(say('api.too-large')), peer.context.language).toJSON()];
    if (message?.type !== MessageType.Subscribe) socket.close(TOO_LARGE);
    else await send(stringifyMessage<MessageType.Error>({ id: message.id, type: MessageType.Error, payload }));
  }

  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send,
      close: (code, reason) => socket.close(code, reason?.slice(0, 40)),
      onMessage: (handle) =>
        socket.on('message', (data) => {
          receive(data, handle).catch((error: unknown) => {
            logFault(error);
            socket.close(CloseCode.InternalServerError, 'Internal server error');
          });
        }),
    },
    peer,
  );
  socket.once('close', (code) => void closed(code).catch(logFault));
}

function messageIn(text: string): Message | undefined {
  try {
    return parseMessage(text);
  } catch {
    return undefined;
  }
}

/** The socket of a phone that fell asleep stays open, and answers nothing. */
function keepAlive(socket: WebSocket): void {
  let answered = true;
  const timer = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  }, PING_EVERY_MS);
  socket.on('pong', () => (answered = true));
  socket.on('ping', (data) => {
    if (socket.bufferedAmount === 0) socket.pong(data);
  });
  socket.once('close', () => clearInterval(timer));
}
