import { campaignTopic, CopyLog, FollowMoments, GetCampaign } from '@debrief/campaigns';
import { ChangeNotifier } from '@debrief/journal';
import { platform } from '@debrief/platform';
import { GetSquad, Reauthenticate, squadTopic, type Caller } from '@debrief/squads';
import { QueryBus, type Query } from '@nestjs/cqrs';
import { Args, Context, ID, Resolver, Subscription } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../graphql/authentication';
import type { RequestContext } from '../graphql/context';
import { graphQLErrorOf } from '../graphql/errors';
import { CampaignLookup } from './campaigns/campaign-lookup';
import { CampaignModel } from './campaigns/campaign.model';
import { SquadEventModel, SquadEventsArgs } from './history/squad-event.model';
import { LogCopyModel, parseEnds } from './squads/log-copy.model';
import { SquadLookup } from './squads/squad-lookup';
import { SquadModel } from './squads/squad.model';

const resolve = (pushed: unknown): unknown => pushed;

@Resolver()
export class SubscriptionsResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly changes: ChangeNotifier,
    private readonly campaigns: CampaignLookup,
    private readonly squads: SquadLookup,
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

  @Subscription(() => SquadEventModel, {
    resolve,
    description: 'Every moment that begins or ceases to count, once and in order, from the squad’s first or a cursor.',
  })
  async squadEvents(
    @Authenticated() subscriber: Caller,
    @Context() { language }: RequestContext,
    @Args() { squadId, after, fromNow }: SquadEventsArgs,
  ): Promise<AsyncIterator<unknown>> {
    const start = after == null ? (fromNow ? 'now' : 'start') : { after };
    const feed = await this.queries.execute(new FollowMoments(subscriber, squadId, start));
    const read = async (readAgain: () => void): Promise<SquadEventModel | undefined> => {
      // A long history must not hold up other requests.
      await platform.yieldToEventLoop();
      const caller = await this.queries.execute(new Reauthenticate(subscriber));
      const change = await feed.next();
      if (!change) return undefined;
      readAgain();
      const moment = await this.campaigns.moment(await this.campaigns.campaign(caller, change.campaign), change.moment);
      return { ...change, moment, by: await this.squads.member(caller, change.by) };
    };
    return this.changes.watch(squadId, squadTopic(squadId), (readAgain) =>
      read(readAgain).catch((error: unknown) => graphQLErrorOf(error, language)),
    );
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
      // Players wait for the table's push, and not for this one.
      await platform.yieldToEventLoop();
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
