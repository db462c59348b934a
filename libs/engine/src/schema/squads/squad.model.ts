import { noticeKinds, signInMethods, type Device, type Notice, type Role } from '@debrief/squads';
import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../graphql/date-time';
import { enumOf, Nullable, type Translatable } from '../../graphql/fields';

export const RoleEnum = enumOf<Role>('Role', ['owner', 'player', 'viewer']);

@ObjectType('Member')
export class MemberModel {
  @Field(() => ID) id!: string;
  @Nullable(() => String, 'Null for an owner who gave none, and “Former member” once forgotten.')
  name!: Translatable | null;
  @Field(() => RoleEnum) role!: Role;
  @Field() revoked!: boolean;
  @Field() forgotten!: boolean;
}

const SignInMethodEnum = enumOf(
  'SignInMethod',
  signInMethods,
  'OWNER_LINK is by `inviteMember`, FILE by an upload, and SCRIPT by `createToken`.',
);

@ObjectType('Device', { description: 'Whatever holds one token.' })
export class DeviceModel {
  @Field(() => ID) id!: string;
  @Nullable(() => String, 'The `deviceName` that it signed in with.') name!: string | null;
  @Field(() => SignInMethodEnum) method!: Device['method'];
  @Field(() => RoleEnum, { description: 'Its member’s, or a lower one for a script’s token.' }) role!: Role;
  @Field(() => DateTime) signedInAt!: string;
  @Field({ description: 'It sent this request.' }) current!: boolean;
}

const NoticeKindEnum = enumOf('NoticeKind', noticeKinds);

@ObjectType('Notice', { description: 'An owner signed a device in as a member, or merged another member into them.' })
export class NoticeModel {
  @Field(() => ID) id!: string;
  @Field(() => NoticeKindEnum) kind!: Notice['kind'];
  @Field(() => MemberModel) member!: MemberModel;
  @Field(() => MemberModel) by!: MemberModel;
  @Field(() => DateTime) at!: string;
}

@ObjectType('Squad')
export class SquadModel {
  @Field(() => ID) id!: string;
  @Field() name!: string;
  @Field(() => Int, { description: 'Grows with every change to the squad itself, but not to its campaigns.' })
  version!: number;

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
  @Nullable(() => ID, 'The member as whom a device link signs in.') memberId!: string | null;
  @Field({ description: 'A device link that serves until it is replaced or revoked.' }) forRecovery!: boolean;
  @Field(() => DateTime) expiresAt!: string;
}

@ObjectType('InvitationLink')
export class InvitationLinkModel {
  @Field({ description: 'The dashboard opens it at `/join#CODE`, or `/join#CODE&device` for a device.' }) code!: string;
  @Field({ description: 'To be typed in place of `code`. Wrong attempts at it are limited.' }) shortCode!: string;
  @Field(() => InvitationModel) invitation!: InvitationModel;

  @Nullable(
    () => String,
    'Where phones reach the server: `--public-url`, or else the address that `--lan` found, if any.',
  )
  lanOrigin!: string | null;

  @Nullable(() => String, 'The server’s `--public-url`, to be preferred to any other address.')
  publicOrigin!: string | null;
}
