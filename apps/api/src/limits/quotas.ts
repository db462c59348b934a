import type { IncomingMessage } from 'node:http';
import { CreatesSquad, LIMITS, LimitExceeded, say, type RequestContext } from '@debrief/engine';
import { Directory } from '@debrief/journal';
import { hashSecret } from '@debrief/squads';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { Rate, ConcurrencyLimit } from './concurrency-limit';

export abstract class QuotaOptions {
  /** Requests a minute. The other quotas grow with it, and 0 lifts the rates. */
  abstract readonly rateLimit: number;
  abstract readonly trustProxy: boolean;
}

type Sender = Pick<RequestContext, 'token' | 'request'>;

/** Pings and the like are not requests, but are not free either. */
const MESSAGES_PER_REQUEST = 10;

/** What one token, or one address, may ask of this instance. HTTP and WebSocket share the counts. */
@Injectable()
export class Quotas {
  readonly subscriptions: ConcurrencyLimit;
  readonly sockets: ConcurrencyLimit;
  private readonly requests: Rate;
  private readonly messages: Rate;
  private readonly newSquads: Rate;

  constructor(
    private readonly options: QuotaOptions,
    private readonly directory: Directory,
  ) {
    const perMinute = options.rateLimit || Infinity;
    const raised = (usual: number): number => Math.floor(usual * Math.max(1, perMinute / LIMITS.requestsPerMinute));
    const slots = ({ usual, most }: { usual: number; most: number }): ConcurrencyLimit =>
      new ConcurrencyLimit(Math.min(raised(usual), most));
    this.requests = new Rate(perMinute, 60);
    this.messages = new Rate(raised(LIMITS.requestsPerMinute * MESSAGES_PER_REQUEST), 60);
    this.newSquads = new Rate(raised(LIMITS.squadsPerHour), 3600);
    this.subscriptions = slots(LIMITS.subscriptions);
    this.sockets = slots(LIMITS.sockets);
  }

  countRequests(sender: Sender, count = 1): void {
    const seconds = this.options.rateLimit && count > 0 && this.requests.count(this.keyOf(sender), count);
    if (seconds) throw new LimitExceeded(say('api.too-fast', { seconds }), seconds);
  }

  countSquad(request: IncomingMessage): void {
    const seconds = this.newSquads.count(this.addressOf(request));
    if (seconds) throw new LimitExceeded(say('limit.squads', { minutes: Math.ceil(seconds / 60) }), seconds);
  }

  admitsMessage(sender: Sender): boolean {
    return !this.options.rateLimit || this.messages.count(this.keyOf(sender)) === 0;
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

/** For mutations that make a squad. */
@Injectable()
export class NewSquadGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly quotas: Quotas,
  ) {}

  canActivate(execution: ExecutionContext): boolean {
    if (this.reflector.get(CreatesSquad, execution.getHandler()))
      this.quotas.countSquad(execution.getArgByIndex<RequestContext>(2).request);
    return true;
  }
}
