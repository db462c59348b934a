import { choiceOption, refusalOf, type ChoiceOption, type Message, type Refusal, type Refused } from '@debrief/game';
import { say } from '../locales/say';
import type { Box } from '../model/box';
import { commandoName, humans, type Commando } from '../model/commandos';
import { commandosIn } from '../model/components';
import { expansions } from '../model/expansions';
import {
  drawSources,
  modes,
  modifiers,
  startsWithDangers,
  type Draft,
  type DrawSource,
  type Mode,
  type Modifier,
  type Options,
} from '../model/set-up';
import { planSetUp, selectionOf, type Selection } from '../rules/set-up/plan';
import { checkSetUp, setUpConflicts } from '../rules/set-up/set-up';

export interface SetUpPreview {
  readonly refusal: Refusal | null;
  readonly notices: readonly Message[];
  readonly expansion: Options['expansion'];
  readonly operations: readonly ChoiceOption<string>[];
  readonly terrains: readonly ChoiceOption<string>[];
  readonly modes: readonly ChoiceOption<Mode>[];
  readonly expansions: readonly ChoiceOption<Options['expansion']>[];
  readonly commandos: readonly ChoiceOption<Commando>[];
  readonly modifiers: readonly ChoiceOption<Modifier>[];
  readonly drawSources: readonly ChoiceOption<DrawSource>[];
}

/** Judges a draft, and each choice that could be added to it, by the rules that will judge the real set-up. */
export function previewSetUp(draft: Draft, box: Box): SetUpPreview | Refused {
  const selection = selectionOf(draft, box);
  if ('refusal' in selection) return selection;
  const { choices } = selection;
  const present = [...setUpConflicts(selection, box)];
  const known = new Set(present.map((conflict) => JSON.stringify(conflict)));

  const option = <Id>(id: Id, name: Message | string, change: Draft): ChoiceOption<Id> => {
    const changed = selectionOf({ ...draft, ...change }, box);
    const raised = 'refusal' in changed ? [changed] : [...setUpConflicts(changed, box)];
    const added = raised.filter((conflict) => !known.has(JSON.stringify(conflict)));
    return choiceOption(id, name, added, !!draft.override);
  };
  const adding = <Id>(chosen: readonly Id[], id: Id): readonly Id[] => (chosen.includes(id) ? chosen : [...chosen, id]);
  const withOperation = (id: string): Draft => ({
    terrain: null,
    operations: choices.modes.includes('campaign') ? adding(choices.operations, id) : [id],
  });

  return {
    refusal: refusalOf(checkSetUp(selection, box, draft)),
    notices: [...setUpNotices(selection, box)],
    expansion: choices.expansion,
    operations: box.operations.map(({ id, name }) => option(id, name.value, withOperation(id))),
    terrains: box.terrains.map(({ id, name }) => option(id, name.value, { terrain: id, operations: [] })),
    modes: modes.map((id) => option(id, say(`vs.mode.${id}`), { modes: adding(choices.modes, id) })),
    expansions: ['none' as const, ...expansions].map((id) => option(id, say(`vs.box.${id}`), { expansion: id })),
    commandos: commandosIn(box.components).map((id) =>
      option(id, commandoName(id), { commandos: adding(choices.commandos, id) }),
    ),
    drawSources: drawSources.map((id) => option(id, say(`vs.source.${id}`), {})),
    modifiers: modifiers.map((id) => option(id, say(`vs.challenge.${id}`), {})),
  };
}

export function* setUpNotices(selection: Selection, box: Box): Generator<Message> {
  if (!selection.cards.length) return;
  const planned = planSetUp(selection, box);
  const { meantFor } = planned;
  const chosen = humans(planned.commandos).length;
  const wolf = planned.modes.includes('lone-wolf');
  if (wolf && meantFor.source === 'assumed') yield say('vs.notice.wolf-assumed', { count: meantFor.value });
  if (!wolf && chosen && meantFor.source !== 'assumed' && chosen !== meantFor.value) {
    yield say('vs.notice.headcount', { count: meantFor.value, chosen });
  }
  const guessed = planned.plan.filter(({ terrains }) => terrains.source === 'assumed').map(({ name }) => name);
  if (guessed.length) yield say('vs.notice.assumed-terrains', { names: guessed });
  if (planned.modifiers.includes('three-dangers') && !planned.operations.some((id) => startsWithDangers(planned, id)))
    yield say('vs.notice.three-dangers');
}
