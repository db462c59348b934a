import type { IncomingMessage } from 'node:http';
import { CreatesSquad, LIMITS, LimitExceeded, say, TakesCode } from '@debrief/engine';
import { Directory } from '@debrief/journal';
import { hashSecret, readShortCode } from '@debrief/squads';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ConcurrencyLimit } from './concurrency-limit';
import type { HttpContext } from './request-context';

export abstract class QuotaOptions {
  /** Requests a minute. The other quotas grow with it, and 0 lifts the rates. */
  abstract readonly rateLimit: number;
  abstract readonly trustProxy: boolean;
}

type Sender = Pick<HttpContext, 'token' | 'request'>;

/** What one token, or one address, may ask of this instance. HTTP and WebSocket share the counts. */
@Injectable()
export class Quotas {
  readonly subscriptions: ConcurrencyLimit;
  readonly sockets: ConcurrencyLimit;
  private readonly requests: RateLimiterMemory | null;
  private readonly messages: RateLimiterMemory | null;
  private readonly newSquads: RateLimiterMemory | null;
  private readonly wrongCodes: Record<'anAddress' | 'inAll', RateLimiterMemory | null>;

  constructor(
    private readonly options: QuotaOptions,
    private readonly directory: Directory,
  ) {
    const scale = Math.max(1, (options.rateLimit || Infinity) / LIMITS.requestsPerMinute);
    const scaled = (usual: number): number => Math.floor(usual * scale);
    const rate = (points: number, seconds: number): RateLimiterMemory | null =>
      options.rateLimit ? new RateLimiterMemory({ points, duration: seconds }) : null;
    this.requests = rate(options.rateLimit, 60);
    this.messages = rate(scaled(LIMITS.messagesPerMinute), 60);
    this.newSquads = rate(scaled(LIMITS.squadsPerHour), 3600);
    const { anAddress, inAll, minutes } = LIMITS.wrongCodes;
    this.wrongCodes = { anAddress: rate(anAddress, minutes * 60), inAll: rate(inAll, minutes * 60) };
    this.subscriptions = new ConcurrencyLimit(Math.min(scaled(LIMITS.subscriptions.usual), LIMITS.subscriptions.most));
    this.sockets = new ConcurrencyLimit(Math.min(scaled(LIMITS.sockets.usual), LIMITS.sockets.most));
  }

  async countRequests(sender: Sender, count = 1): Promise<void> {
    const seconds = count > 0 && (await secondsToWait(this.requests?.consume(this.keyOf(sender), count)));
    if (seconds) throw new LimitExceeded(say('api.too-fast', { seconds }), seconds);
  }

  async countSquad(request: IncomingMessage): Promise<void> {
    const seconds = await secondsToWait(this.newSquads?.consume(this.addressOf(request)));
    if (seconds) throw new LimitExceeded(say('limit.squads', { minutes: Math.ceil(seconds / 60) }), seconds);
  }

  /** Past the limit the right code is refused too, or guessing could go on. A link's own code is too long to guess. */
  async countCode(request: IncomingMessage, code: string): Promise<void> {
    const short = readShortCode(code);
    if (!short) return;
    const [{ anAddress, inAll }, address] = [this.wrongCodes, this.addressOf(request)];
    const seconds = (await secondsToWait(anAddress?.consume(address))) || (await secondsToWait(inAll?.consume('')));
    if (seconds) throw new LimitExceeded(say('limit.codes', { minutes: Math.ceil(seconds / 60) }), seconds);
    if (this.directory.squadOf('short-code', hashSecret(short)))
      await Promise.all([anAddress?.reward(address), inAll?.reward('')]);
  }

  async admitsMessage(sender: Sender): Promise<boolean> {
    return (await secondsToWait(this.messages?.consume(this.keyOf(sender)))) === 0;
  }

  /** Gives how to end it. */
  openSubscription(sender: Sender): () => void {
    const end = this.subscriptions.take(this.keyOf(sender));
    if (!end) throw new LimitExceeded(say('limit.subscriptions', { most: this.subscriptions.most }));
    return end;
  }

  /** Gives how to end it, or null when its address has too many. */
  openSocket(request: IncomingMessage): (() => void) | null {
    return this.sockets.take(this.addressOf(request));
  }

  /** Only a token that we issued has a count of its own, or each made-up one would start afresh. */
  private keyOf({ token, request }: Sender): string {
    const hash = token && hashSecret(token);
    return hash && this.directory.squadOf('secret', hash) ? hash : this.addressOf(request);
  }

  /** A proxy adds the address that it saw last. The ones before it are only the client's word. */
  private addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.options.trustProxy ? headers['x-forwarded-for'] : undefined;
    return forwarded?.toString().split(',').at(-1)?.trim() ?? socket.remoteAddress ?? '';
  }
}

/** It is 0 within the rate. */
async function secondsToWait(consumed: Promise<RateLimiterRes> | undefined): Promise<number> {
  try {
    await consumed;
    return 0;
  } catch (refusal) {
    if (refusal instanceof RateLimiterRes) return Math.ceil(refusal.msBeforeNext / 1000);
    throw refusal;
  }
}

/** Counts the root fields that have a quota of their own. */
@Injectable()
export class QuotaGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly quotas: Quotas,
  ) {}

  async canActivate(execution: ExecutionContext): Promise<boolean> {
    const [handler, { request }] = [execution.getHandler(), execution.getArgByIndex<HttpContext>(2)];
    if (this.reflector.get(CreatesSquad, handler)) await this.quotas.countSquad(request);
    if (this.reflector.get(TakesCode, handler))
      await this.quotas.countCode(request, execution.getArgByIndex<{ code: string }>(1).code);
    return true;
  }
}
