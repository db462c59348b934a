import { ArchiveCampaign, MoveHead, type Campaign } from '@debrief/campaigns';
import type { Caller } from '@debrief/squads';
import { CommandBus, type Command } from '@nestjs/cqrs';
import { Args, ArgsType, Field, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Authenticated, type Seen } from '../authentication';
import { CampaignCommandArgs } from '../validation';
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
class ArchiveArgs extends CampaignCommandArgs {
  @Field(() => Boolean, { defaultValue: true }) archived!: boolean;
}

@Resolver()
export class TimeTravelResolver {
  constructor(private readonly commands: CommandBus) {}

  @Mutation(() => CampaignModel)
  undo(@Authenticated() caller: Caller, @Args() { moment, ...request }: UndoArgs): Promise<Seen<Campaign>> {
    return this.run(caller, new MoveHead({ ...request, caller }, { how: 'undo', moment }));
  }

  @Mutation(() => CampaignModel)
  redo(@Authenticated() caller: Caller, @Args() { ...request }: CampaignCommandArgs): Promise<Seen<Campaign>> {
    return this.run(caller, new MoveHead({ ...request, caller }, { how: 'redo' }));
  }

  @Mutation(() => CampaignModel)
  rewind(@Authenticated() caller: Caller, @Args() { to, ...request }: RewindArgs): Promise<Seen<Campaign>> {
    return this.run(caller, new MoveHead({ ...request, caller }, { how: 'rewind', moment: to }));
  }

  @Mutation(() => CampaignModel, {
    description: 'An archived campaign still counts, and takes no play until restored.',
  })
  archiveCampaign(
    @Authenticated() caller: Caller,
    @Args() { archived, ...request }: ArchiveArgs,
  ): Promise<Seen<Campaign>> {
    return this.run(caller, new ArchiveCampaign({ ...request, caller }, archived));
  }

  private async run(caller: Caller, command: Command<Campaign>): Promise<Seen<Campaign>> {
    return { ...(await this.commands.execute(command)), caller };
  }
}
