import { DescribePlay, MoveHead, PlayAction, StartCampaign } from '@debrief/campaigns';
import { Journal } from '@debrief/journal';
import { Authenticate, CreateSquad, EditBox, type Caller, type Sender } from '@debrief/squads';
import { Command, CommandBus, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { Evening, type DemoPlay } from './demo-play';
import { mandalorianDemo } from './mandalorian';
import { vSabotageDemo } from './v-sabotage';

const demos: readonly DemoPlay[] = [mandalorianDemo, vSabotageDemo];

/** Gives the owner's token. */
export class CreateDemoSquad extends Command<string> {
  constructor(readonly commandId: string | null | undefined) {
    super();
  }
}

/** Each step has its own `commandId`, so a resend finishes a demo that was cut short, and repeats nothing. */
@CommandHandler(CreateDemoSquad)
export class CreateDemoSquadHandler implements ICommandHandler<CreateDemoSquad> {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly journal: Journal,
  ) {}

  async execute({ commandId }: CreateDemoSquad): Promise<string> {
    const token = await this.commands.execute(new CreateSquad({ name: 'Example squad', example: true, commandId }));
    const caller = await this.queries.execute(new Authenticate(token));
    await this.journal.withRelaxedDurability(caller.squad, () => this.play(caller));
    return token;
  }

  private async play(caller: Caller): Promise<void> {
    let steps = 0;
    const next = (): Sender & { squadId: string } => ({
      caller,
      squadId: caller.squad,
      commandId: `example-${++steps}`,
    });

    for (const { game, box, campaigns } of demos) {
      for (const entry of box) await this.commands.execute(new EditBox(next(), game, entry));
      for (const { setUp, steps: played } of campaigns) {
        let campaign = await this.commands.execute(new StartCampaign(next(), game, setUp));
        for (const step of played) {
          const request = { ...next(), campaignId: campaign.id };
          campaign = await this.commands.execute(
            step === 'undo'
              ? new MoveHead(request, { how: 'undo', moment: campaign.head })
              : step instanceof Evening
                ? new DescribePlay(request, step.span, step.details)
                : new PlayAction(request, game, step),
          );
        }
      }
    }
  }
}
