import { choiceOption, refusalOf, type ChoiceOption, type Message, type Refusal, type Refused } from '@debrief/game';
import { say } from '../locales/say';
import { missionSheet, type Box } from '../model/box';
import { characterName, type Character } from '../model/characters';
import { boardsIn, charactersIn, missionsIn } from '../model/contents';
import {
  boardName,
  difficulties,
  drawSources,
  isBaseMission,
  missionKind,
  missionName,
  modes,
  MOST_PLAYERS,
  type Choices,
  type Difficulty,
  type Draft,
  type DrawSource,
  type MissionId,
  type Mode,
} from '../model/missions';
import { characterConflicts, checkSetUp, choicesOf, missionConflicts, modeConflicts } from '../rules/set-up/set-up';

export interface SetUpPreview {
  readonly refusal: Refusal | null;
  readonly notices: readonly Message[];
  /** The draft with its defaults filled in. */
  readonly choices: Choices;
  readonly takesBoard: boolean;
  readonly takesBis: boolean;
  readonly boards: readonly number[];
  readonly boardOptions: readonly ChoiceOption<number>[];
  readonly mostPlayers: number;
  readonly missions: readonly ChoiceOption<MissionId>[];
  readonly modes: readonly ChoiceOption<Mode>[];
  readonly difficulties: readonly ChoiceOption<Difficulty>[];
  readonly characters: readonly ChoiceOption<Character>[];
  readonly drawSources: readonly ChoiceOption<DrawSource>[];
}

/** `last` is the campaign's previous mission, which gives the defaults. */
export function previewSetUp(draft: Draft, last: Choices | undefined, box: Box): SetUpPreview {
  const choices = choicesOf(draft, last, box);
  const option = <Id>(id: Id, name: Message, raised: Iterable<Refused> = []): ChoiceOption<Id> =>
    choiceOption(id, name, [...raised], !!draft.override);
  const forMission = (mission: MissionId): Choices =>
    choicesOf({ mission, players: draft.players, board: missionKind(mission) === 'mercenary' ? 1 : null }, last, box);
  const ofCast = (character: Character): Refused[] =>
    [...characterConflicts({ ...choices, characters: [character] }, box)].filter(
      ({ refusal }) => refusal.message.key === 'ma.refusal.not-in-cast',
    );
  const { required } = missionSheet(box, choices.mission);

  return {
    refusal: refusalOf(checkSetUp(choices, box, draft)),
    notices: required?.source === 'assumed' ? [say('ma.notice.required')] : [],
    choices,
    takesBoard: missionKind(choices.mission) === 'mercenary',
    takesBis: isBaseMission(choices.mission, 'story'),
    boards: boardsIn(box),
    boardOptions: boardsIn(box).map((id) => option(id, boardName(id))),
    mostPlayers: MOST_PLAYERS,
    missions: missionsIn(box).map((mission) =>
      option(mission, missionName({ mission }), missionConflicts(forMission(mission), box)),
    ),
    modes: modes.map((mode) => option(mode, say(`ma.mode.${mode}`), modeConflicts({ ...choices, mode }, box))),
    difficulties: difficulties.map((id) => option(id, say(`ma.difficulty.${id}`))),
    characters: charactersIn(box).map((id) => option(id, characterName(id), ofCast(id))),
    drawSources: drawSources.map((id) => option(id, say(`ma.source.${id}`))),
  };
}
