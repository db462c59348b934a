import { DeleteSquad } from '@debrief/squads';
import { CommandBus } from '@nestjs/cqrs';
import { Args, ArgsType, Context, Field, Mutation, Resolver } from '@nestjs/graphql';
import { Public } from '../../graphql/authentication';
import type { RequestContext } from '../../graphql/context';
import { SquadCommandArgs } from '../../graphql/validation';

@ArgsType()
class DeleteSquadArgs extends SquadCommandArgs {
  @Field({ description: 'It must be the squad’s.' }) name!: string;
}

@Resolver()
export class DeletionResolver {
  constructor(private readonly commands: CommandBus) {}

  /** The handler checks the token. The guard would refuse a resend, whose token went with the squad. */
  @Public()
  @Mutation(() => Boolean, {
    description: 'Deletes the squad with all its campaigns, members and tokens, for good. For the owner only.',
  })
  async deleteSquad(@Context() { token }: RequestContext, @Args() args: DeleteSquadArgs): Promise<boolean> {
    await this.commands.execute(new DeleteSquad({ ...args, token }));
    return true;
  }
}
