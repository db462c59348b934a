import { GetSharedFeat, type SharedFeat } from '@debrief/campaigns';
import { cardOf, featOf, replayPageOf, say, type ReplayEntry, type Words } from '@debrief/certificates';
import type { Language } from '@debrief/game';
import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Public } from '../../graphql/authentication';
import type { RequestContext } from '../../graphql/context';
import { translate } from '../../graphql/translate';
import { FeatEntryModel, FeatModel } from './feat.model';

type ShownFeat = FeatModel & Pick<SharedFeat, 'judgement' | 'credits'> & { readonly words: Words };

export function showFeat({ judgement, credits }: SharedFeat, language: Language): ShownFeat {
  const words: Words = (text) => translate(text, language, () => judgement.own);
  const [feat, notice] = [featOf(judgement, credits, words), words(say('feat.link-notice'))];
  return { ...feat, notice, card: cardOf(feat, notice), judgement, credits, words };
}

const fromZero = { type: () => Int, defaultValue: 0 };

@Resolver(() => FeatModel)
export class FeatResolver {
  constructor(private readonly queries: QueryBus) {}

  @Public()
  @Query(() => FeatModel, {
    description: 'Needs no token. NOT_FOUND once the link is revoked, and while its feat no longer counts.',
  })
  async sharedFeat(@Context() { language }: RequestContext, @Args('code') code: string): Promise<ShownFeat> {
    return showFeat(await this.queries.execute(new GetSharedFeat(code)), language);
  }

  @ResolveField(() => [FeatEntryModel], {
    description: 'A page of 20 entries of one of the `replays`. Both count from 0.',
  })
  entries(
    @Parent() { judgement, credits, words }: ShownFeat,
    @Args('replay', fromZero) replay: number,
    @Args('page', fromZero) page: number,
  ): ReplayEntry[] {
    return replayPageOf(judgement, { replay, page }, credits, words);
  }
}
