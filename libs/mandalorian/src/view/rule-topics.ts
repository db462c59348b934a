import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import { baseAbilities, clanAbilities, missionSheet, type Box } from '../model/box';
import { ownsClanOfTwo } from '../model/contents';
import { hasMotivations, missionMark, type Choices } from '../model/missions';
import { abilityName } from '../model/names';

/** Rules of the reference that players read together. */
export interface RuleTopic {
  readonly name: Message;
  readonly rules: readonly string[];
}

const topic = (name: Message, ...rules: string[]): RuleTopic => ({ name, rules });

/** Debrief does not know which tokens a mission holds, so these are the same for all. */
export const enemyTopics = (box: Box): RuleTopic[] => [
  ...[...baseAbilities, ...(ownsClanOfTwo(box) ? clanAbilities : [])].map((ability) =>
    ability === 'tough'
      ? topic(abilityName(ability), 'ma.tough', 'ma.tough.once', 'ma.tough.exceptions', 'ma.tough.committed')
      : topic(abilityName(ability), `ma.${ability}`),
  ),
  topic(say('ma.topic.disrupted'), 'ma.disrupted'),
  topic(say('ma.topic.classes'), 'ma.enemies', 'ma.two-classes'),
];

const warlordTopic = topic(
  say('ma.name.warlord'),
  'ma.warlord.turn',
  'ma.warlord.not-a-character',
  'ma.warlord.gideon',
  'ma.warlord.child',
  'ma.warlord.crises',
  'ma.warlord.mobilize',
);

/** What is special to this set-up comes first. */
export function* missionTopics(choices: Choices, box: Box): Generator<RuleTopic> {
  const { mission, bis, mode, difficulty, warlord, characters } = choices;
  if (hasMotivations(choices))
    yield topic(say('ma.source.motivations'), 'ma.advanced.motivation', 'ma.defeat', 'ma.all-down');
  if (warlord !== null) yield warlordTopic;
  if (bis) yield topic(say('ma.topic.bis'), `ma.challenge.mission-${missionMark(mission)}-bis`);
  if (mode === 'shared') yield topic(say('ma.mode.shared'), 'ma.shared');
  if (difficulty === 'expert') yield topic(say('ma.topic.expert'), 'ma.expert-tokens');
  if (missionSheet(box, mission).child.value)
    yield topic(say('ma.name.child'), 'ma.child', 'ma.child-deck.draw', 'ma.child-deck.play', 'ma.child-deck.discard');
  if (difficulty !== 'novice') yield topic(say('ma.topic.ability'), 'ma.ability');
  if (difficulty !== 'novice' && characters.includes('ig-11'))
    yield topic(say('ma.menu.self-destruct'), 'ma.out-of-action', 'ma.out-of-action.result', 'ma.all-down');
  yield topic(say('ma.topic.turn'), 'ma.turn', 'ma.actions', 'ma.tactical', 'ma.bonus-icon', 'ma.slots');
  yield topic(say('ma.source.planning'), 'ma.planning');
}
