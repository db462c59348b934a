import type { Role } from '@debrief/squads';
import { Field, ID, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../graphql/date-time';
import { enumOf, Nullable } from '../../graphql/fields';

export const RoleEnum = enumOf<Role>('Role', ['owner', 'player', 'viewer']);

@ObjectType('Member')
export class MemberModel {
  @Field(() => ID) id!: string;
  @Nullable(() => String, 'Null for an owner who gave none.') name!: string | null;
  @Field(() => RoleEnum) role!: Role;
  @Field() revoked!: boolean;
}

@ObjectType('Squad')
export class SquadModel {
  @Field(() => ID) id!: string;
  @Field() name!: string;
  @Field({ description: 'True for the demo.' }) example!: boolean;
  @Field({ description: 'ATTESTED verdicts do not count.' }) provenOnly!: boolean;

  @Nullable(() => String, 'Where the owner said that the squad went. While it is set, the squad can only be read here.')
  movedTo!: string | null;
}

@ObjectType('Access')
export class AccessModel {
  @Field({ description: 'Send it as `Authorization: Bearer …`. The server keeps only its hash.' }) token!: string;
  @Field(() => SquadModel) squad!: SquadModel;
  @Field(() => MemberModel) member!: MemberModel;
}

@ObjectType('Invitation')
export class InvitationModel {
  @Field(() => ID) id!: string;
  @Field(() => RoleEnum) role!: Role;
  @Field() forDevice!: boolean;
  @Field(() => DateTime) expiresAt!: string;
}

@ObjectType('InvitationLink')
export class InvitationLinkModel {
  @Field({ description: 'The dashboard opens it at `/join#CODE`, or `/join#CODE&device` for a device.' }) code!: string;
  @Field(() => InvitationModel) invitation!: InvitationModel;

  @Nullable(
    () => String,
    'Where phones reach the server: `--public-url`, or else the address that `--lan` found, if any.',
  )
  lanOrigin!: string | null;

  @Nullable(() => String, 'The server’s `--public-url`, to be preferred to any other address.')
  publicOrigin!: string | null;
}
