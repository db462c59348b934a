import { explainRules, ruleBases, type Game, type RuleBasis } from '@debrief/game';
import { Args, Context, Field, ID, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { RequestContext } from '../../graphql/context';
import { enumOf, Text, type Translatable } from '../../graphql/fields';
import { GameModel } from '../challenges/challenge.model';

const BasisEnum = enumOf<RuleBasis>(
  'RuleBasis',
  ruleBases,
  'The rulebook, public summaries of the base game, our ruling where the book is silent, or a guess that a squad can correct.',
);

@ObjectType('RulePassage')
class PassageModel {
  @Field(() => BasisEnum) basis!: RuleBasis;
  @Text() text!: Translatable;
}

@ObjectType('Rule', { description: 'A rule or a challenge, in Debrief’s own words.' })
class RuleModel {
  @Field(() => ID, { description: 'As in a refusal’s `rule`.' }) id!: string;
  @Text() title!: Translatable;
  @Text('For a challenge, its category.') chapter!: Translatable;
  @Field() isChallenge!: boolean;
  @Field(() => [PassageModel]) passages!: readonly PassageModel[];
}

@Resolver(() => GameModel)
export class ReferenceResolver {
  @ResolveField(() => [RuleModel], { description: 'Chapter by chapter, then the challenges.' })
  rules(
    @Parent() { reference, challenges }: Game,
    @Context() { language }: RequestContext,
    @Args('id', { type: () => ID, nullable: true, description: 'Only this one.' }) only?: string | null,
  ): RuleModel[] {
    return explainRules(reference[language], challenges).filter(({ id }) => only == null || id === only);
  }
}
