import { ImportPlays, importWithoutForgotten, type Campaign, type PlayToImport } from '@debrief/campaigns';
import { Failure } from '@debrief/journal';
import { isDay, limits, say } from '@debrief/play-logs';
import { SquadsProjection, type Caller } from '@debrief/squads';
import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { games } from '../../games';
import { Authenticated } from '../../graphql/authentication';
import { CampaignModel } from '../campaigns/campaign.model';
import { ImportedPlayModel, ImportPlaysArgs, PlaysImportedModel, type LoggedPlayInput } from './import.model';

@Resolver(() => CampaignModel)
export class ImportResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly squads: SquadsProjection,
  ) {}

  @Mutation(() => PlaysImportedModel, { description: 'Gives each play that is new an archived campaign of its own.' })
  async importPlays(
    @Authenticated() caller: Caller,
    @Args() { plays, ...request }: ImportPlaysArgs,
  ): Promise<PlaysImportedModel> {
    return { added: await this.commands.execute(new ImportPlays({ caller, ...request }, plays.map(playOf))) };
  }

  @ResolveField(() => ImportedPlayModel, { nullable: true, description: 'Set when it came from a play log.' })
  imported({ game, squad, imported: stored }: Campaign): ImportedPlayModel | null {
    const imported = stored && importWithoutForgotten(this.squads.get(squad), stored);
    return imported && { ...imported, missionName: games.get(game).playLog.missionName(imported.mission) ?? '' };
  }
}

function playOf(input: LoggedPlayInput): PlayToImport {
  const { keys, source, mission, result, date = null, players = null, minutes = null, comment = null } = input;
  const [options, characters, names] = [input.options ?? [], input.characters ?? [], input.names ?? []];
  const isOver = (most: number) => (text: string) => Array.from(text).length > most;
  if (!keys.length) throw new Failure('BAD_USER_INPUT', say('log.no-key'));
  if (date !== null && !isDay(date))
    throw new Failure('BAD_USER_INPUT', say('log.skip.date', { text: date.slice(0, limits.name) }));
  if (names.some(isOver(limits.name)) || isOver(limits.comment)(comment ?? ''))
    throw new Failure('LIMIT_EXCEEDED', say('log.too-long', { name: limits.name, comment: limits.comment }));
  const play = { keys, source, date, mission, result, options, characters, players, names, minutes, comment };
  return { game: games.get(input.game), ...play };
}
