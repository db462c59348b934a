import { Certify, type CertificateFile } from '@debrief/campaigns';
import type { Caller } from '@debrief/squads';
import { CommandBus } from '@nestjs/cqrs';
import { Args, Field, ID, Int, Mutation, ObjectType, Resolver } from '@nestjs/graphql';
import { Authenticated } from '../../graphql/authentication';

@ObjectType('Certificate', { description: 'A signed file, which `debrief verify FILE` replays offline.' })
class CertificateModel implements CertificateFile {
  @Field() fileName!: string;
  @Field({ description: 'The file, as JSON.' }) text!: string;
  @Field({ description: 'Of this server’s signing key.' }) fingerprint!: string;
}

export const SPAN =
  'A terrain’s or a mission’s number. Without it, a whole V-Sabotage campaign, or the latest mission.';

const id = { type: () => ID };

@Resolver()
export class CertificateResolver {
  constructor(private readonly commands: CommandBus) {}

  @Mutation(() => CertificateModel, { description: 'A CONFLICT unless the squad has earned it. Any member may ask.' })
  certifyChallenge(
    @Authenticated() caller: Caller,
    @Args('squadId', id) squadId: string,
    @Args('challenge', id) challenge: string,
    @Args('box', { ...id, nullable: true, description: 'Without it, every box that is earned.' }) box?: string | null,
  ): Promise<CertificateFile> {
    return this.commands.execute(new Certify(caller, squadId, { kind: 'challenge', challenge, box: box ?? null }));
  }

  @Mutation(() => CertificateModel, { description: 'A CONFLICT unless the squad has earned it. Any member may ask.' })
  certifyMedal(
    @Authenticated() caller: Caller,
    @Args('squadId', id) squadId: string,
    @Args('rank', { type: () => Int }) rank: number,
  ): Promise<CertificateFile> {
    return this.commands.execute(new Certify(caller, squadId, { kind: 'medal', rank }));
  }

  @Mutation(() => CertificateModel, { description: 'A CONFLICT unless it is finished. Any member may ask.' })
  certifyGame(
    @Authenticated() caller: Caller,
    @Args('campaignId', id) campaign: string,
    @Args('span', { type: () => Int, nullable: true, description: SPAN }) span?: number | null,
  ): Promise<CertificateFile> {
    return this.commands.execute(new Certify(caller, caller.squad, { kind: 'game', campaign, span: span ?? null }));
  }
}
