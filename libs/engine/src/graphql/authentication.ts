import { Authenticate, Boxes, type Caller } from '@debrief/squads';
import { createParamDecorator, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { QueryBus } from '@nestjs/cqrs';
import type { RequestContext } from './context';

/** Marks a root field that needs no token. Every other one does. */
export const Public = Reflector.createDecorator({ transform: () => true });

/** Marks a mutation that makes a squad, so that a host can limit how often strangers call it. */
export const CreatesSquad = Reflector.createDecorator({ transform: () => true });

/** Marks a root field whose `code` may be a short one, so that a host can limit the attempts at guessing it. */
export const TakesCode = Reflector.createDecorator({ transform: () => true });

export const Authenticated = createParamDecorator(
  (_: unknown, execution: ExecutionContext) => execution.getArgByIndex<RequestContext>(2).caller,
);

/**
 * A value with the caller that it was fetched for. Fields below a root field take their caller from their parent,
 * because `createSquad` and `acceptInvitation` lead into a squad with a token that the request did not carry.
 */
export type WithCaller<Value> = Value & { readonly caller: Caller };

@Injectable()
export class TokenGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly queries: QueryBus,
    private readonly boxes: Boxes,
  ) {}

  async canActivate(execution: ExecutionContext): Promise<boolean> {
    if (this.reflector.get(Public, execution.getHandler())) return true;
    const context = execution.getArgByIndex<RequestContext>(2);
    context.caller = await this.queries.execute(new Authenticate(context.token));
    const { squad } = context.caller;
    context.own = () => this.boxes.own(squad);
    return true;
  }
}
