import { GetMomentEvents } from '@debrief/campaigns';
import { QueryBus } from '@nestjs/cqrs';
import { Field, Info, ObjectType, Parent, registerEnumType, ResolveField, Resolver } from '@nestjs/graphql';
import { GraphQLScalarType, type GraphQLResolveInfo } from 'graphql';
import { games } from '../../games';
import { inputValue } from '../../graphql/input-value';
import type { MomentWithCampaign } from '../campaigns/campaign-lookup';
import { MomentModel } from '../campaigns/campaign.model';
import { ActionScalar } from '../campaigns/option.model';
import { typeNameOf } from '../play/type-name';

const eventTypes = games.all.flatMap(({ history }) => Object.keys(history.kinds));
const EventTypeEnum = Object.fromEntries(eventTypes.map((type) => [type, type]));
registerEnumType(EventTypeEnum, { name: 'EventType', description: 'The stored names of both games’ events.' });

const EventDataScalar = new GraphQLScalarType({
  name: 'EventData',
  description: 'An event’s stored fields, as a JSON object. docs/events.md lists them.',
});

@ObjectType('GameEvent', { description: 'A fact that a moment left in the log.' })
class GameEventModel {
  @Field(() => EventTypeEnum) type!: string;
  @Field(() => EventDataScalar) data!: object;
}

@Resolver(() => MomentModel)
export class MomentEventsResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => ActionScalar, {
    nullable: true,
    description:
      'As `play…` takes it. Null if it has a secret event, and for an imported play, a paper sheet or what is no action.',
  })
  async action(
    @Parent() { campaign, number }: MomentWithCampaign,
    @Info() { schema }: GraphQLResolveInfo,
  ): Promise<unknown> {
    const seen = await this.queries.execute(new GetMomentEvents(campaign.caller, campaign, number));
    return inputValue(seen.action(), schema, `${typeNameOf(campaign.game)}Action`);
  }

  @ResolveField(() => [GameEventModel], { description: 'Those that the caller may see, in order.' })
  async events({ campaign, number }: MomentWithCampaign): Promise<GameEventModel[]> {
    const seen = await this.queries.execute(new GetMomentEvents(campaign.caller, campaign, number));
    return seen.events().map(({ type, ...data }) => ({ type, data }));
  }
}
