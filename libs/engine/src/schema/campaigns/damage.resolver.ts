import { ListDamage, type Campaign, type Damage } from '@debrief/campaigns';
import { QueryBus } from '@nestjs/cqrs';
import { Field, ID, Int, ObjectType, ResolveField, Resolver } from '@nestjs/graphql';
import type { WithCaller } from '../../graphql/authentication';
import type { Words } from '../../graphql/fields';
import { SquadModel } from '../squads/squad.model';
import { CampaignModel } from './campaign.model';

@ObjectType('Damage', { description: 'A break in a campaign’s hash chain. `debrief import` repairs it from a backup.' })
class DamageModel {
  @Field(() => ID) campaignId!: string;
  @Field(() => Int, { description: 'The first moment that cannot be read.' }) moment!: number;
  @Field(() => String) message!: Words;
}

@Resolver(() => CampaignModel)
export class CampaignDamageResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => DamageModel, {
    nullable: true,
    description: 'Set if its log is damaged. It then shows what came before the damage, and refuses commands.',
  })
  async damage({ caller, id }: WithCaller<Campaign>): Promise<Damage | undefined> {
    return (await this.queries.execute(new ListDamage(caller))).find(({ campaignId }) => campaignId === id);
  }
}

@Resolver(() => SquadModel)
export class SquadDamageResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => [DamageModel], { description: 'Of all its campaigns, even one of which nothing can be read.' })
  damage({ caller }: WithCaller<object>): Promise<Damage[]> {
    return this.queries.execute(new ListDamage(caller));
  }
}
