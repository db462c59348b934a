import type { Role } from '@debrief/squads';
import { ArgsType, Field, ID } from '@nestjs/graphql';
import { Nullable } from '../../graphql/fields';
import { CommandArgs, IsName, SquadCommandArgs } from '../../graphql/validation';
import { RoleEnum } from './squad.model';

@ArgsType()
export class CreateSquadArgs extends CommandArgs {
  @Field() @IsName() name!: string;
  @Nullable(() => String) @IsName() ownerName?: string | null;
}

@ArgsType()
export class RenameSquadArgs extends SquadCommandArgs {
  @Field() @IsName() name!: string;
}

@ArgsType()
export class InviteArgs extends SquadCommandArgs {
  @Field(() => RoleEnum, { description: 'PLAYER or VIEWER.' }) role!: Role;
}

@ArgsType()
export class InvitationCodeArgs extends CommandArgs {
  @Field() code!: string;
}

@ArgsType()
export class AcceptInvitationArgs extends InvitationCodeArgs {
  @Nullable(() => String, 'Required, except with a device link.') @IsName() name?: string | null;
}

@ArgsType()
export class RevokeInvitationArgs extends SquadCommandArgs {
  @Field(() => ID) invitationId!: string;
}

@ArgsType()
export class RevokeMemberArgs extends SquadCommandArgs {
  @Field(() => ID) memberId!: string;
}
