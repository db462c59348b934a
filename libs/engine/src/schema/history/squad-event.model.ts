import { lineChangeCauses, momentChangeKinds, type MomentChange } from '@debrief/campaigns';
import { ArgsType, Field, ID, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../graphql/date-time';
import { enumOf, Nullable } from '../../graphql/fields';
import { Flag } from '../../graphql/validation';
import type { MomentWithCampaign } from '../campaigns/campaign-lookup';
import { MomentModel } from '../campaigns/campaign.model';
import { MemberModel } from '../squads/squad.model';

const KindEnum = enumOf('SquadEventKind', momentChangeKinds);
const CauseEnum = enumOf('SquadEventCause', lineChangeCauses, 'RESTORE brings a discarded campaign back.');

@ArgsType()
export class SquadEventsArgs {
  @Field(() => ID) squadId!: string;
  @Nullable(() => String, 'The `cursor` of the last push that was handled.') after?: string | null;
  @Flag('Without `after`, leaves out all that happened before.') fromNow?: boolean | null;
}

@ObjectType('SquadEvent', { description: 'A moment began to count for the squad, or ceased to.' })
export class SquadEventModel {
  @Field() cursor!: string;
  @Field(() => KindEnum) kind!: MomentChange['kind'];
  @Field(() => CauseEnum) cause!: MomentChange['cause'];
  @Field(() => MomentModel) moment!: MomentWithCampaign;
  @Field({ description: 'False while more pushes of the same command follow.' }) last!: boolean;
  @Field(() => DateTime, { description: 'When the command was recorded.' }) at!: string;
  @Field(() => MemberModel, { description: 'Who sent the command.' }) by!: MemberModel;
}
