import { ForkCampaign, MoveHead, type Campaign } from '@debrief/campaigns';
import type { Caller } from '@debrief/squads';
import { Args, ArgsType, Field, ID, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { Nullable } from '../../graphql/fields';
import { CampaignCommandArgs, CommandArgs, IsName } from '../../graphql/validation';
import { CampaignLookup } from './campaign-lookup';
import { CampaignModel } from './campaign.model';

@ArgsType()
class UndoArgs extends CampaignCommandArgs {
  @Field(() => Int, { description: 'The moment to take back. A CONFLICT unless it is the head.' }) moment!: number;
}

@ArgsType()
class RewindArgs extends CampaignCommandArgs {
  @Field(() => Int, { description: 'Any moment, on any branch.' }) to!: number;
}

@ArgsType()
class ForkArgs extends CommandArgs {
  @Field(() => ID) campaignId!: string;
  @Nullable(() => Int, 'Any moment, on any branch; the head by default.') at?: number | null;
  @Nullable(() => String) @IsName() name?: string | null;
}

@Resolver()
export class TimeTravelResolver {
  constructor(private readonly campaigns: CampaignLookup) {}

  @Mutation(() => CampaignModel)
  undo(@Authenticated() caller: Caller, @Args() { moment, ...request }: UndoArgs): Promise<WithCaller<Campaign>> {
    return this.campaigns.execute(caller, new MoveHead({ caller, ...request }, { how: 'undo', moment }));
  }

  @Mutation(() => CampaignModel)
  redo(@Authenticated() caller: Caller, @Args() { ...request }: CampaignCommandArgs): Promise<WithCaller<Campaign>> {
    return this.campaigns.execute(caller, new MoveHead({ caller, ...request }, { how: 'redo' }));
  }

  @Mutation(() => CampaignModel)
  rewind(@Authenticated() caller: Caller, @Args() { to, ...request }: RewindArgs): Promise<WithCaller<Campaign>> {
    return this.campaigns.execute(caller, new MoveHead({ caller, ...request }, { how: 'rewind', moment: to }));
  }

  @Mutation(() => CampaignModel, {
    description: 'A what-if copy, with a new seed and its secrets dealt again. It never counts.',
  })
  fork(@Authenticated() caller: Caller, @Args() args: ForkArgs): Promise<WithCaller<Campaign>> {
    return this.campaigns.execute(caller, new ForkCampaign({ ...args, caller }));
  }
}
