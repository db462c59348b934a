import type { EditKind, GameId } from '@debrief/game';
import type { FailureCode } from '@debrief/journal';
import { Field, ID, Int, InterfaceType, ObjectType, type FieldMiddleware } from '@nestjs/graphql';
import { connectionType } from '../../graphql/connection';
import { DateTime } from '../../graphql/date-time';
import { enumOf, Nullable, Text, Texts, type Translatable } from '../../graphql/fields';
import { EditKindEnum } from '../amendments/amendment.input';
import { GameIdEnum, ProspectModel } from '../challenges/challenge.model';
import { typeNameOf } from '../play/type-name';

/** Only an imported play is abandoned, or has an unknown result. */
const statuses = ['playing', 'won', 'lost', 'abandoned', 'unknown'] as const;
type Status = (typeof statuses)[number];
const StatusEnum = enumOf('CampaignStatus', statuses);

/** The view of the game `v-sabotage` has the type `VSabotageState`. */
function stateTypeOf({ game }: { game: GameId }): string {
  return `${typeNameOf(game)}State`;
}

@InterfaceType('CampaignState', { resolveType: stateTypeOf })
export abstract class CampaignStateModel {
  @Field(() => StatusEnum) status!: Status;
  @Text('Where things stand, in a line.') headline!: Translatable;
}

@ObjectType('Campaign')
export class CampaignModel {
  @Field(() => ID) id!: string;
  @Field(() => GameIdEnum) game!: GameId;
  @Field(() => DateTime) startedAt!: string;
  @Field({ description: 'It takes no play. A discarded campaign is archived too.' }) archived!: boolean;
  @Field({ description: 'It counts for nothing, until it is restored.' }) discarded!: boolean;
  @Field(() => Boolean, { description: 'It is the squad’s paper sheet, not a game.' }) paper?: boolean;
  @Field(() => Int, { description: 'Grows with every append, undo included.' }) version!: number;
}

@ObjectType('BoxUpdate', { description: 'What the squad’s box holds that a campaign has not taken.' })
export class BoxUpdateModel {
  @Texts('What the action `adoptBox` would take.') changes!: readonly Translatable[];
  @Texts('What it cannot take, and why.') obstacles!: readonly Translatable[];
}

@ObjectType('Moment', { description: 'One accepted action.' })
export class MomentModel {
  @Field(() => Int, { description: 'From 1, in the order of play, across all branches.' }) number!: number;
  @Nullable(() => Int) parent!: number | null;
  @Field(() => Int, { description: 'Its place on its own line, from 1.' }) depth!: number;
  @Field() hash!: string;
  @Field(() => DateTime) at!: string;
  @Field(() => CampaignModel) campaign!: CampaignModel;
  @Nullable(() => Int, 'The terrain or mission that it was played on.') span!: number | null;
  @Nullable(() => Int, 'Null outside a live log.') turn!: number | null;
  @Nullable(() => EditKindEnum, 'Set when an amendment put it there.') edit!: EditKind | null;
  @Nullable(() => Int, 'On the moment that closes an amendment: the head that undo returns to.') amends?: number | null;
}

export const CampaignConnection = connectionType('Campaign', CampaignModel);
export const MomentConnection = connectionType('Moment', MomentModel);

const orFalse: FieldMiddleware = async (_, next) => (await next()) === true;

@ObjectType('Refusal')
export class RefusalModel {
  @Field(() => String, { description: 'The code that the error would have.' }) code!: FailureCode;
  @Nullable(() => String, 'Set for a RULE_VIOLATION.') rule?: string;
  @Text() message!: Translatable;

  @Field(() => Boolean, { middleware: [orFalse], description: 'Whether an override would pass it.' })
  overridable?: boolean;
}

@ObjectType('ActionPreview')
export class ActionPreviewModel {
  @Nullable(() => RefusalModel) refusal!: RefusalModel | null;

  @Field(() => [ProspectModel], {
    description: 'Those of the terrain or mission that the action settles; empty when refused.',
  })
  prospects!: ProspectModel[];
}

@ObjectType('Damage', { description: 'A break in a campaign’s hash chain. `debrief import` repairs it from a backup.' })
export class DamageModel {
  @Field(() => ID) campaignId!: string;
  @Field(() => Int, { description: 'The first moment that cannot be read.' }) moment!: number;
  @Field(() => String) message!: Translatable;
}
