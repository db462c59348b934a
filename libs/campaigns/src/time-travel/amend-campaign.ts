import type { Game, GameTypes, PausableWork, RecordedAction, Refusal, StepOutcome } from '@debrief/game';
import { fail, Failure } from '@debrief/journal';
import type { TreeNode } from '@debrief/timeline';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireNotArchived, type AmendmentChange, type Campaign, type CopiedMoment } from '../campaign';
import { say } from '../locales/say';
import { Seeds } from '../play/seeds';
import { MomentRows } from '../projections/moment-rows';
import type { BatchEvent } from '../writing/batch-appender';
import { CampaignWriter, type CampaignRequest } from '../writing/campaign-writer';
import { AmendmentRunner, type ProposedEdits } from './amendment-runner';

export interface AmendmentRequest<T extends GameTypes = GameTypes> extends ProposedEdits<T> {
  /** Leaves out the later actions that would be refused, in place of failing. */
  readonly dropRefused: boolean;
  readonly note: string | null;
}

export class AmendCampaign<T extends GameTypes = GameTypes> extends Command<Campaign> {
  constructor(
    readonly request: CampaignRequest,
    readonly game: Game<T>,
    readonly amends: AmendmentRequest<T>,
  ) {
    super();
  }
}

@CommandHandler(AmendCampaign)
export class AmendCampaignHandler implements ICommandHandler<AmendCampaign> {
  constructor(
    private readonly writer: CampaignWriter,
    private readonly amendments: AmendmentRunner,
    private readonly seeds: Seeds,
    private readonly moments: MomentRows,
  ) {}

  execute(command: AmendCampaign): Promise<Campaign> {
    return this.writer.writeBatch(command.request, { amend: command.amends }, (campaign, now) =>
      this.decide(requireNotArchived(campaign), command, now),
    );
  }

  *decide(campaign: Campaign, { request, game, amends }: AmendCampaign, now: Date): PausableWork<BatchEvent> {
    const { edits, dropRefused, note } = amends;
    if (!edits.length) throw new Failure('BAD_USER_INPUT', say('amendment.empty'));
    const random = this.seeds.randomOf(campaign);
    const by = { member: request.caller.member, now, random };
    const { amendment, steps } = yield* this.amendments.begin(campaign, game, amends, by);
    const moments: CopiedMoment[] = [];
    const changes: AmendmentChange[] = [];
    let place: Omit<TreeNode, 'number'> | undefined;
    let [blind, left] = [false, steps.length];

    const add = (recorded: RecordedAction, more: Partial<CopiedMoment>): void => {
      const { parent = null, depth = 1 } = place ?? {};
      moments.push({ ...recorded, parent, depth, rules: game.rulesVersion, ...more });
      place = { parent: recorded.number, depth: depth + 1 };
    };
    for (const next of steps) {
      const outcome = amendment.take(next);
      const { step, moment, refusal } = outcome;
      // Once something new is drawn, failing would reveal the draw without recording it.
      if (refusal && !blind && (step.edit !== null || !dropRefused)) refuse(outcome, refusal);
      blind ||= outcome.blind;
      if (--left && blind && !dropRefused) throw new Failure('BAD_USER_INPUT', say('amendment.blind'));
      if (step.how !== 'keep') place ??= this.placeOf(campaign, outcome);
      if (moment) add(moment, step.how === 'keep' ? {} : { edit: step.how });
      const how = refusal ? 'dropped' : step.how;
      if (how !== 'keep') changes.push({ how, was: step.old?.number ?? null, now: moment?.number ?? null });
      yield;
    }
    add((yield* amendment.close()).moment, { amends: campaign.head, amendment: { note, changes } });
    return { type: 'CampaignAmended', drafts: 0, moments };
  }

  /** Where the new branch leaves the old line. */
  private placeOf(campaign: Campaign, { step }: StepOutcome<GameTypes>): Omit<TreeNode, 'number'> {
    const { number, parent, depth } = this.moments.header(campaign.id, step.after);
    return step.how === 'insert-after' ? { parent: number, depth: depth + 1 } : { parent, depth };
  }
}

function refuse({ step }: StepOutcome<GameTypes>, refusal: Refusal): never {
  const key = step.how === 'insert-after' ? 'amendment.insertion-refused' : 'amendment.refused';
  return fail({ refusal: { ...refusal, message: say(key, { number: step.after, reason: refusal.message }) } });
}
