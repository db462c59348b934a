import { mandalorian, type EnvelopeAnswer } from '@debrief/mandalorian';
import { GetFirstFormat, type SquadView } from '@debrief/squads';
import { QueryBus } from '@nestjs/cqrs';
import { ResolveField, Resolver } from '@nestjs/graphql';
import type { WithCaller } from '../../graphql/authentication';
import { SquadLookup } from '../squads/squad-lookup';
import { SquadModel } from '../squads/squad.model';
import { EnvelopeEnum } from './enums';

/** Earlier releases showed everything, so their squads have nothing left to spoil. */
const FIRST_FORMAT_THAT_ASKS = 3;

@Resolver(() => SquadModel)
export class EnvelopeResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly squads: SquadLookup,
  ) {}

  @ResolveField(() => EnvelopeEnum, {
    nullable: true,
    description:
      'Null until a new squad has answered. It only tells screens to hide `Game.spoilers`: the API refuses nothing.',
  })
  async mandalorianEnvelope({ caller, example }: WithCaller<SquadView>): Promise<EnvelopeAnswer | undefined> {
    const { envelope } = (await this.squads.context(mandalorian, caller)).box;
    if (envelope) return envelope;
    const format = await this.queries.execute(new GetFirstFormat(caller));
    return example || (format ?? 0) < FIRST_FORMAT_THAT_ASKS ? 'opened' : undefined;
  }
}
