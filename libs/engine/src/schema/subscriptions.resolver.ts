import { campaignTopic, CopyLog, GetCampaign } from '@debrief/campaigns';
import { ChangeNotifier } from '@debrief/journal';
import { GetSquad, Reauthenticate, squadTopic, type Caller } from '@debrief/squads';
import { QueryBus, type Query } from '@nestjs/cqrs';
import { Args, Context, ID, Resolver, Subscription } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../graphql/authentication';
import type { RequestContext } from '../graphql/context';
import { graphQLErrorOf } from '../graphql/errors';
import { CampaignModel } from './campaigns/campaign.model';
import { LogCopyModel, parseEnds } from './squads/log-copy.model';
import { SquadModel } from './squads/squad.model';

const resolve = (pushed: unknown): unknown => pushed;

@Resolver()
export class SubscriptionsResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly changes: ChangeNotifier,
  ) {}

  @Subscription(() => CampaignModel, { resolve, description: 'The campaign now, then after every change.' })
  campaignChanged(
    @Authenticated() caller: Caller,
    @Context() context: RequestContext,
    @Args('campaignId', { type: () => ID }) id: string,
  ): Promise<AsyncIterator<unknown>> {
    return this.watch(caller, context, campaignTopic(id), (viewer) => new GetCampaign(viewer, id));
  }

  @Subscription(() => SquadModel, {
    resolve,
    description: 'The squad now, then after every change to it or to any of its campaigns.',
  })
  squadChanged(
    @Authenticated() caller: Caller,
    @Context() context: RequestContext,
    @Args('squadId', { type: () => ID }) id: string,
  ): Promise<AsyncIterator<unknown>> {
    return this.watch(caller, context, squadTopic(id), (viewer) => new GetSquad(viewer, id));
  }

  @Subscription(() => LogCopyModel, {
    resolve,
    description: 'The squad’s log as this member may see it, page by page and then as it grows. For playing offline.',
  })
  logCopy(
    @Authenticated() subscriber: Caller,
    @Context() { language }: RequestContext,
    @Args('ends', { description: 'JSON: the `length` and last `hash` of each stream in the copy.' }) given: string,
  ): AsyncIterator<unknown> {
    const ends = parseEnds(given);
    const read = async (readAgain: () => void): Promise<LogCopyModel> => {
      const caller = await this.queries.execute(new Reauthenticate(subscriber));
      const { fromStart, records, hasMore } = await this.queries.execute(new CopyLog(caller, ends));
      if (fromStart) ends.clear();
      for (const { stream, revision, hash } of records) ends.set(stream, { length: revision + 1, hash });
      if (hasMore) readAgain();
      return { fromStart, hasMore, records: JSON.stringify(records) };
    };
    return this.changes.watch(subscriber.squad, squadTopic(subscriber.squad), (readAgain) =>
      read(readAgain).catch((error: unknown) => graphQLErrorOf(error, language)),
    );
  }

  /** The member is checked again before every push, and a revocation ends the subscription at once, with its error. */
  private async watch<Value>(
    subscriber: Caller,
    { language }: RequestContext,
    topic: string,
    query: (caller: Caller) => Query<Value>,
  ): Promise<AsyncIterator<WithCaller<Value> | Error>> {
    const read = async (): Promise<WithCaller<Value>> => {
      const caller = await this.queries.execute(new Reauthenticate(subscriber));
      return { caller, ...(await this.queries.execute(query(caller))) };
    };
    await this.queries.execute(query(subscriber));
    return this.changes.watch(subscriber.squad, topic, () =>
      read().catch((error: unknown) => graphQLErrorOf(error, language)),
    );
  }
}
