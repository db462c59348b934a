import {
  CorrectImportedPlays,
  GetImportedPlay,
  ImportPlays,
  importWithoutForgotten,
  type Campaign,
  type PlayCorrection,
  type PlayToImport,
} from '@debrief/campaigns';
import { loggedMissionName, namesOf } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { isDay, limits, say, type PlayFacts } from '@debrief/play-logs';
import { SquadsProjection, type Caller } from '@debrief/squads';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import { Authenticated } from '../../graphql/authentication';
import { CampaignModel } from '../campaigns/campaign.model';
import {
  CorrectPlaysArgs,
  ImportedPlayModel,
  ImportPlaysArgs,
  PlaysCorrectedModel,
  PlaysImportedModel,
  type LoggedPlayInput,
  type PlayCorrectionInput,
  type PlayFactsInput,
} from './import.model';

@Resolver(() => CampaignModel)
export class ImportResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly squads: SquadsProjection,
  ) {}

  @Mutation(() => PlaysImportedModel, { description: 'Gives each play that is new an archived campaign of its own.' })
  async importPlays(
    @Authenticated() caller: Caller,
    @Args() { plays, ...request }: ImportPlaysArgs,
  ): Promise<PlaysImportedModel> {
    return { added: await this.commands.execute(new ImportPlays({ caller, ...request }, plays.map(playOf))) };
  }

  @Mutation(() => PlaysCorrectedModel, {
    description: 'Completes or corrects imported plays, archived or not. What is still unknown stays unknown.',
  })
  async correctImportedPlays(
    @Authenticated() caller: Caller,
    @Args() { plays, ...request }: CorrectPlaysArgs,
  ): Promise<PlaysCorrectedModel> {
    return {
      corrected: await this.commands.execute(new CorrectImportedPlays({ caller, ...request }, plays.map(correctionOf))),
    };
  }

  @ResolveField(() => ImportedPlayModel, { nullable: true, description: 'Set when it came from a play log.' })
  async imported(campaign: Campaign): Promise<ImportedPlayModel | null> {
    const play = campaign.imported && (await this.queries.execute(new GetImportedPlay(campaign)));
    if (!campaign.imported || !play) return null;
    const game = games.get(campaign.game);
    return {
      ...importWithoutForgotten(this.squads.get(campaign.squad), campaign.imported),
      ...play,
      missionName: loggedMissionName(game, play.mission),
      result: play.result ?? 'unknown',
      labels: [...namesOf(game.playLog.options, play.options), ...namesOf(game.playLog.characters, play.characters)],
    };
  }
}

function playOf({ keys, fingerprint, source, game, ...input }: LoggedPlayInput): PlayToImport {
  if (!keys.length) throw new Failure('BAD_USER_INPUT', say('log.no-key'));
  const {
    date = null,
    mission = null,
    result = null,
    players = null,
    minutes = null,
    comment = null,
    ...lists
  } = factsOf(input);
  const { options = [], characters = [], names = [] } = lists;
  const play = { keys, source, date, mission, result, options, characters, players, names, minutes, comment };
  return { game: games.get(game), ...play, ...(fingerprint && { fingerprint }) };
}

function correctionOf({ campaignId, log, ...input }: PlayCorrectionInput): PlayCorrection {
  const reference = log && { keys: log.keys, ...(log.fingerprint && { fingerprint: log.fingerprint }) };
  return { campaignId, ...factsOf(input), log: reference ?? undefined };
}

/** What was left out stays undefined. */
function factsOf({ result, options, characters, names, ...others }: PlayFactsInput): Partial<PlayFacts> {
  const { date, comment } = others;
  const isOver = (most: number) => (text: string) => Array.from(text).length > most;
  if (date != null && !isDay(date))
    throw new Failure('BAD_USER_INPUT', say('log.skip.date', { text: date.slice(0, limits.name) }));
  if (names?.some(isOver(limits.name)) || isOver(limits.comment)(comment ?? ''))
    throw new Failure('LIMIT_EXCEEDED', say('log.too-long', { name: limits.name, comment: limits.comment }));
  const listOf = (list: string[] | null | undefined): string[] | undefined => (list === null ? [] : list);
  return {
    ...others,
    result: result === 'unknown' ? null : result,
    options: listOf(options),
    characters: listOf(characters),
    names: listOf(names),
  };
}
