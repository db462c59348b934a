import { SuggestGames, type Campaign } from '@debrief/campaigns';
import type { Aim, GameId } from '@debrief/game';
import type { SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Field, ID, Info, Int, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import type { WithCaller } from '../../graphql/authentication';
import { Nullable, Text, Texts, type Translatable } from '../../graphql/fields';
import { inputValue } from '../../graphql/input-value';
import { CampaignModel } from '../campaigns/campaign.model';
import { ActionScalar } from '../campaigns/option.model';
import { challengeOf } from '../challenges/challenge-lookup';
import { ChallengeModel, GameIdEnum } from '../challenges/challenge.model';
import { typeNameOf } from '../play/type-name';
import { SquadModel } from '../squads/squad.model';

@ObjectType('Aim', { description: 'A challenge, or one box of it, that the squad has yet to earn.' })
class AimModel {
  @Field(() => ChallengeModel) challenge!: ChallengeModel;
  @Nullable(() => ID) box!: string | null;
  @Nullable(() => String) boxLabel!: Translatable | null;
  @Field(() => Int) points!: number;
}

@ObjectType('Suggestion', { description: 'A legal set-up that goes for challenges within reach.' })
class SuggestionModel {
  @Text() title!: Translatable;
  @Texts() team!: readonly Translatable[];
  @Texts() labels!: readonly Translatable[];
  @Texts() notices!: readonly Translatable[];
  @Field(() => [AimModel], { description: 'What it was picked for. No aim is in two suggestions.' }) aims!: AimModel[];
  @Field(() => [AimModel], { description: 'What else it leaves possible.' }) alongTheWay!: AimModel[];
  @Field(() => ActionScalar, { description: 'A value of the game’s set-up input, ready to send.' }) setup!: unknown;

  @Nullable(() => CampaignModel, 'The campaign to play it in, as the action `setUp`. Null: start a new one with it.')
  campaign!: WithCaller<Campaign> | null;
}

@Resolver(() => SquadModel)
export class SuggestionsResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => [SuggestionModel], { description: 'What to play next: the most points for the effort first.' })
  async suggestions(
    @Parent() { caller }: WithCaller<SquadView>,
    @Args('game', { type: () => GameIdEnum }) game: GameId,
    @Info() { schema }: GraphQLResolveInfo,
  ): Promise<SuggestionModel[]> {
    const aimModel = (aim: Aim): AimModel => {
      const challenge = challengeOf(game, aim.challenge);
      return { ...aim, challenge, boxLabel: challenge.grid?.boxes.find(({ id }) => id === aim.box)?.label ?? null };
    };
    const suggestions = await this.queries.execute(new SuggestGames(caller, game));
    return suggestions.map(({ aims, alongTheWay, campaign, action, ...shown }) => ({
      ...shown,
      aims: aims.map(aimModel),
      alongTheWay: alongTheWay.map(aimModel),
      setup: inputValue(action.setUp, schema, `${typeNameOf(game)}SetupInput`),
      campaign: campaign && { ...campaign, caller },
    }));
  }
}
