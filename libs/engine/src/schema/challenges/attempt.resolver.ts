import type { Campaign } from '@debrief/campaigns';
import { isEarned, type GameId } from '@debrief/game';
import type { StoredAttempt } from '@debrief/squads';
import { Field, Float, ID, Int, ObjectType, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import type { WithCaller } from '../../graphql/authentication';
import { Nullable, Text, type Translatable } from '../../graphql/fields';
import { CampaignLookup, type MomentWithCampaign } from '../campaigns/campaign-lookup';
import { CampaignModel, MomentModel } from '../campaigns/campaign.model';
import { SquadLookup } from '../squads/squad-lookup';
import { challengeOf } from './challenge-lookup';
import { ChallengeModel, ScoreModel } from './challenge.model';

export type AttemptWithCaller = WithCaller<StoredAttempt & { readonly game: GameId }>;

@ObjectType('Attempt', { description: 'How near one terrain or mission came to a challenge.' })
export class AttemptModel {
  @Field(() => ID) campaignId!: string;
  @Field(() => Int, { description: 'The terrain’s or mission’s number in its campaign.' }) span!: number;
  @Text() spanName!: Translatable;
  @Nullable(() => ID, 'Which of the challenge’s boxes, where it has several.') box!: string | null;

  @Nullable(() => ScoreModel, 'Null if the challenge counts nothing. Then every condition held but one.')
  score!: ScoreModel | null;

  @Field(() => ScoreModel, { description: 'The conditions that held.' }) conditions!: ScoreModel;

  @Field(() => Float, { description: 'For sorting: the score as a fraction, or just under a half without one.' })
  closeness!: number;

  @Nullable(() => String, 'What stood in the way, unless the score fell short.') reason!: Translatable | null;
}

@Resolver(() => AttemptModel)
export class AttemptResolver {
  constructor(
    private readonly campaigns: CampaignLookup,
    private readonly squads: SquadLookup,
  ) {}

  @ResolveField(() => ChallengeModel)
  challenge({ game, challenge }: AttemptWithCaller): ChallengeModel {
    return challengeOf(game, challenge);
  }

  @ResolveField(() => CampaignModel)
  campaign({ caller, campaignId }: AttemptWithCaller): Promise<WithCaller<Campaign>> {
    return this.campaigns.campaign(caller, campaignId);
  }

  @ResolveField(() => MomentModel, { description: 'Where the count was made, or the one condition was lost.' })
  async moment(attempt: AttemptWithCaller): Promise<MomentWithCampaign> {
    return this.campaigns.moment(await this.campaign(attempt), attempt.moment);
  }

  @ResolveField(() => Boolean, { description: 'Whether the squad has earned the challenge, or this box, in any game.' })
  async earned({ caller, game, challenge, box }: AttemptWithCaller): Promise<boolean> {
    return isEarned((await this.squads.context(games.get(game), caller)).progress, challenge, box);
  }
}
