import { campaignTopic, GetCampaign } from '@debrief/campaigns';
import { ChangeNotifier } from '@debrief/journal';
import { GetSquad, Reauthenticate, squadTopic, type Caller } from '@debrief/squads';
import { QueryBus, type Query } from '@nestjs/cqrs';
import { Args, Context, ID, Resolver, Subscription } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../graphql/authentication';
import type { RequestContext } from '../graphql/context';
import { graphQLErrorOf } from '../graphql/errors';
import { CampaignModel } from './campaigns/campaign.model';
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
