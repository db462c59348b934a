import { DescribePlay, GetPlays, type Campaign, type PlayDetails } from '@debrief/campaigns';
import { Failure } from '@debrief/journal';
import { isDay, limits, say } from '@debrief/play-logs';
import type { Caller } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Int, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Authenticated, type WithCaller } from '../../graphql/authentication';
import { CampaignLookup } from '../campaigns/campaign-lookup';
import { CampaignModel } from '../campaigns/campaign.model';
import { DescribePlayArgs, PlayModel, type PlayDetailsInput } from './play.model';

@Resolver(() => CampaignModel)
export class PlayDetailsResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly campaigns: CampaignLookup,
  ) {}

  @Mutation(() => CampaignModel, {
    description:
      'Gives a terrain or mission its date, people, length or note. It is no moment, so undo leaves it alone.',
  })
  describePlay(
    @Authenticated() caller: Caller,
    @Args() { span, details, ...request }: DescribePlayArgs,
  ): Promise<WithCaller<Campaign>> {
    return this.campaigns.execute(caller, new DescribePlay({ caller, ...request }, span, detailsOf(details)));
  }

  @ResolveField(() => PlayModel, { nullable: true, description: 'Null for a terrain or mission that has not begun.' })
  async play(
    @Parent() campaign: Campaign,
    @Args('span', { type: () => Int }) span: number,
  ): Promise<PlayModel | undefined> {
    return (await this.queries.execute(new GetPlays(campaign))).play(span);
  }

  @ResolveField(() => String, { nullable: true, description: 'The earliest `date` of its plays.' })
  async playedOn(campaign: Campaign): Promise<string | undefined> {
    return (await this.queries.execute(new GetPlays(campaign))).firstDate();
  }
}

function detailsOf({ date, people, minutes, note }: PlayDetailsInput): Partial<PlayDetails> {
  if (date != null && !isDay(date))
    throw new Failure('BAD_USER_INPUT', say('log.skip.date', { text: date.slice(0, limits.name) }));
  if (Array.from(note ?? '').length > limits.comment)
    throw new Failure('LIMIT_EXCEEDED', say('log.too-long', { name: limits.name, comment: limits.comment }));
  return {
    date,
    people: people === null ? [] : people?.map(({ name, character = null }) => ({ name, character })),
    minutes,
    note: note?.trim() === '' ? null : note && note.trim(),
  };
}
