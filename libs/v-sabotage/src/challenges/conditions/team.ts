import { fails, unknown, type Finding, type Message } from '@debrief/game';
import { commandoName, humans, type Commando } from '../../commandos/commandos';
import { say } from '../../locales/say';
import { condition, verdict, type Condition, type Facts } from './scene';

/** Who played a terrain is told with its result, so until then nothing about it is settled. */
function reported(text: Message, judge: (facts: Facts, at: readonly number[]) => Finding): Condition {
  return condition(text, (facts) => (facts.terrain.status === 'in-play' ? unknown() : judge(facts, facts.endedAt())));
}

function entrants({ terrain }: Facts): Commando[] {
  return humans([...terrain.commandos, ...terrain.replacements]);
}

export function playedItAll(commando: Commando): Condition {
  const params = { name: commandoName(commando) };
  return reported(say('vs.condition.played', params), ({ terrain }, at) => {
    const reason = say(terrain.replacements.includes(commando) ? 'vs.reason.replacement' : 'vs.reason.absent', params);
    return verdict(terrain.commandos.includes(commando), reason, at);
  });
}

export function survived(commando: Commando): Condition {
  const params = { name: commandoName(commando) };
  return reported(say('vs.condition.survived', params), ({ terrain: { eliminated } }, at) =>
    eliminated ? verdict(!eliminated.includes(commando), say('vs.reason.eliminated', params), at) : unknown(),
  );
}

export const nobodyEliminated = reported(say('vs.condition.nobody-eliminated'), ({ terrain: { eliminated } }, at) => {
  if (!eliminated) return unknown();
  const name = humans(eliminated).map(commandoName);
  return verdict(!name.length, say('vs.reason.eliminated', { name }), at);
});

export const twoEntered = reported(say('vs.condition.two-entered'), (facts, at) =>
  verdict(entrants(facts).length >= 2, say('vs.reason.one-entered'), at),
);

export const exactlyOneLeft = reported(say('vs.condition.one-left'), (facts, at) => {
  const { eliminated } = facts.terrain;
  if (!eliminated) return unknown();
  const count = entrants(facts).filter((commando) => !eliminated.includes(commando)).length;
  return verdict(count === 1, say('vs.reason.more-left', { count }), at);
});

export const fourHoldThreeCards = reported(say('vs.challenge.four-with-three-xp.text'), ({ terrain }, at) => {
  const count = humans(terrain.teamAfter).length;
  return count < 4 ? fails(say('vs.reason.small-team', { count }), at) : unknown();
});
