import { isOneOf, type Message } from '@debrief/game';
import { say } from '../locales/say';
import { missionSheet, type Box } from '../model/box';
import { characterName } from '../model/characters';
import {
  baseBoards,
  baseMissions,
  boardName,
  handSize,
  hasMotivations,
  isBaseMission,
  missionMark,
  missionName,
  type Choices,
} from '../model/missions';

/** The physical set-up, in order. */
export function* checklistOf(choices: Choices, box: Box): Generator<Message> {
  const { mission, board, bis, mode, difficulty, warlord, digital } = choices;
  const expert = difficulty === 'expert';
  const names = choices.characters.map(characterName);
  // ma.expert-tokens: before the rest of the set-up.
  if (expert || box.envelope !== 'sealed') yield say(expert ? 'ma.check.expert-tokens' : 'ma.check.basic-tokens');
  if (board === null ? isOneOf(baseMissions, mission) : baseBoards.includes(board))
    yield say('ma.check.board', { page: board ?? missionMark(mission) });
  else yield board === null ? say('ma.check.mission-board') : say('ma.check.other-board', { board: boardName(board) });
  if (isBaseMission(mission, 'advanced')) yield say('ma.check.advanced-sheet', { mark: missionMark(mission) });
  if (bis && mission === 'story-1') yield say('ma.check.bis-1');
  yield say('ma.check.instructions', { mission: missionName({ mission }) });
  if (expert && (mission === 'advanced-1' || (bis && mission === 'story-1'))) yield say('ma.check.e-web');
  if (expert && mission === 'mercenary-a') yield say('ma.check.at-st');
  yield say(difficulty === 'novice' ? 'ma.check.novice-cards' : 'ma.check.advanced-cards', { names });
  if (warlord !== null) yield say('ma.check.warlord', { seat: warlord });
  if (!digital.includes('skills')) {
    yield say(mode === 'shared' ? 'ma.check.merged-deck' : 'ma.check.own-decks', { count: handSize(choices) });
    if (missionSheet(box, mission).child.value) yield say('ma.check.child-deck');
  }
  if (hasMotivations(choices))
    yield say(digital.includes('motivations') ? 'ma.check.digital-motivations' : 'ma.check.motivations');
  if (!digital.includes('planning')) yield say(bis && mission === 'story-2' ? 'ma.check.bis-2' : 'ma.check.planning');
  if (bis && mission === 'story-3') yield say('ma.check.bis-3');
  if (digital.includes('events')) yield say('ma.check.digital-events');
  else yield say(bis && mission === 'story-4' ? 'ma.check.bis-4' : 'ma.check.events');
  yield say('ma.check.slots');
}
