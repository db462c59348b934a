import type { Guide, Message, Viewer } from '@debrief/game';
import { runsIfWon } from '../challenges/runs';
import { say } from '../locales/say';
import { characterName } from '../model/characters';
import { hasMotivations } from '../model/missions';
import { enemyName, slotName } from '../model/names';
import type { Campaign, Mission, Seat, Task, Turn } from '../model/state';
import { CARDS_A_TURN, regularCardsPlayed } from '../rules/turn/play-card';
import { enemyOf, hasAbility } from '../state/enemies';
import { activeFigures, weakestCharacters } from '../state/figures';
import { currentMission, isDigital, isShared, mayBeginLiveLog, needsLiveLog, warlordSeat } from '../state/mission';
import { hasSecrets, holderOf, needsNewDeal, seatName, seatsMatter } from '../state/seats';

/** It is made from what all can see, and so says nothing secret. */
export function guideOf(state: Campaign, viewer: Viewer): Guide | null {
  const mission = currentMission(state);
  if (!mission) return null;
  const { title, lines } = missionGuide(state, mission);
  const about = (
    key: 'ma.guide.seat-removed' | 'ma.guide.hidden-here',
    applies: (seat: Seat) => boolean,
  ): Message[] => {
    const seats = state.seats.filter(applies).map(({ number }) => seatName(state, number));
    return seats.length ? [say(key, { seats })] : [];
  };
  const left = about('ma.guide.seat-removed', (seat) => !holderOf(viewer, seat) && hasSecrets(state, seat));
  const hidden = about('ma.guide.hidden-here', (seat) => needsNewDeal(state, viewer, seat));
  return { title, lines: [...hidden, ...left, ...lines] };
}

function missionGuide(state: Campaign, mission: Mission): Guide {
  const [task] = state.tasks;
  if (task) return taskGuide(state, task);
  if (state.turn) return turnGuide(state, state.turn);
  const free = state.seats.some(({ member }) => member === null);
  if (needsLiveLog(state)) {
    const seating = free && seatsMatter(state) ? [say('ma.guide.take-seats')] : [];
    return { title: say('ma.guide.needs-live'), lines: [say('ma.guide.needs-live-how'), ...seating] };
  }
  const untouched = mayBeginLiveLog(state) && !mission.switchedToTable;
  if (untouched && hasMotivations(mission.choices) && state.seats.every(({ motivation }) => motivation === null))
    return { title: say('ma.guide.motivations'), lines: [say(free ? 'ma.guide.deal-here' : 'ma.guide.deal')] };
  const look = mission.motivationsDealt && mayBeginLiveLog(state) ? [say('ma.guide.look')] : [];
  return { title: say('ma.guide.play'), lines: [...look, say('ma.guide.play-how'), ...runLines(state)] };
}

/** Only a run's last mission can earn its box, so the challenges at stake leave out the others. */
function runLines({ box, missions }: Campaign): Message[] {
  if (box.envelope !== 'opened') return [];
  return runsIfWon(missions).map(({ difficulty, won, broken }) =>
    say(broken ? 'ma.guide.ends-run' : 'ma.guide.adds-to-run', {
      difficulty: say(`ma.difficulty.${difficulty}`),
      count: won.length,
    }),
  );
}

function turnGuide(state: Campaign, turn: Turn): Guide {
  const seat = seatName(state, turn.seat);
  if (turn.step === 'warlord') return { title: say('ma.guide.warlord'), lines: [say('ma.guide.warlord-how')] };
  const count = Math.max(0, CARDS_A_TURN - regularCardsPlayed(turn));
  const lines = count
    ? [say('ma.guide.two-slots')]
    : [say(isDigital(state, 'skills') ? 'ma.guide.end-turn' : 'ma.guide.end-and-draw')];
  const dealt = turn.number === 1 && !turn.slotsUsed.length && isDigital(state, 'motivations');
  const look = dealt && state.seats.some(({ motivation }) => motivation !== null) ? [say('ma.guide.look')] : [];
  return { title: say('ma.guide.turn', { seat, count }), lines: [...look, ...lines] };
}

function taskGuide(state: Campaign, task: Task): Guide {
  const enemy = 'enemy' in task ? enemyOf(state, task.enemy) : undefined;
  const character = 'character' in task ? task.character : 'user' in task ? task.user : null;
  const params = {
    seat: seatName(state, task.kind === 'show' ? task.seat : (state.turn?.seat ?? 1)),
    name: character ? characterName(character) : enemy ? enemyName(enemy) : 'name' in task ? task.name : '',
    slot: 'slot' in task ? slotName(task.slot) : '',
    count: 'strength' in task ? task.strength : 'amount' in task ? task.amount : 0,
  };
  const selfDestructs = task.kind === 'ability' && task.user === 'ig-11';
  return {
    title: say(selfDestructs ? 'ma.task.self-destruct' : `ma.task.${task.kind}`, params),
    lines: [...taskLines(state, task, params)],
  };
}

function* taskLines(state: Campaign, task: Task, params: Message['params']): Generator<Message, void, undefined> {
  switch (task.kind) {
    case 'act': {
      const names = state.enemies.filter((enemy) => hasAbility(enemy, 'duel')).map(enemyName);
      yield say(`ma.guide.${task.slot}`);
      if (task.slot === 'attack' && names.length) yield say('ma.guide.duel', { names });
      return;
    }
    case 'plan':
      return yield say(isDigital(state, 'planning') ? 'ma.guide.plan-digital' : 'ma.guide.plan', params);
    case 'crisis':
      return yield say(warlordSeat(state) === null ? 'ma.guide.crisis' : 'ma.guide.warlord-crisis');
    case 'event': {
      const { card = null, you = null } = state.unfolding ?? {};
      yield card === null ? say('ma.guide.event') : say('ma.guide.event-digital', { card });
      if (you) yield say('ma.guide.you', { name: characterName(you) });
      else if (isShared(state) && state.slots.some(({ id, cards }) => id === task.slot && cards.length))
        yield say('ma.guide.pick-you');
      return;
    }
    case 'enemy-attack': {
      const enemy = enemyOf(state, task.enemy);
      if (enemy && hasAbility(enemy, 'barrage')) return yield say('ma.guide.barrage');
      return yield enemy && hasAbility(enemy, 'hunter')
        ? say('ma.guide.hunter', { names: weakestCharacters(state).map(characterName) })
        : say('ma.guide.nearest');
    }
    case 'ability':
      return yield say(activeFigures(state).length ? 'ma.guide.ability' : 'ma.guide.last-standing');
    case 'enemy-move':
      return;
    default:
      yield say(`ma.guide.${task.kind}`);
  }
}
