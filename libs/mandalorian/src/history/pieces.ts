import type { ComparedPiece } from '@debrief/game';
import { say } from '../locales/say';
import { characterName } from '../model/characters';
import { planningName } from '../model/names';
import type { Campaign } from '../model/state';
import type { SeatView } from '../view/seat-view';
import { view, type EnemyView, type FigureView, type MissionView, type SlotView, type View } from '../view/view';

/** Read from the view of someone who holds no seat, so that a difference can tell no secret. */
export function piecesOf(state: Campaign): ComparedPiece[] {
  const seen = view(state, { member: '' });
  if (!state.missions.length) return [];
  return [
    ...seen.figures.map(figurePiece),
    ...seen.enemies.map(enemyPiece),
    ...seen.slots.map(slotPiece),
    ...seen.seats.map(seatPiece),
    ...seen.missions.map(missionPiece),
    tablePiece(seen),
  ];
}

function figurePiece({ character, condition, damage, planning, abilityReady }: FigureView): ComparedPiece {
  return {
    id: character,
    name: characterName(character),
    standing: say(`ma.standing.${condition}`),
    aspects: [
      [say('ma.aspect.damage'), damage],
      [say('ma.aspect.planning'), planning.map(planningName)],
      [say('ma.aspect.ability'), !!abilityReady],
    ],
  };
}

function enemyPiece({ number, name, threat, damage, disrupt }: EnemyView): ComparedPiece {
  return {
    id: `enemy-${number}-${threat.id}`,
    name,
    standing: say('ma.standing.active'),
    aspects: [
      [say('ma.aspect.damage'), damage],
      [say('ma.aspect.disrupt'), disrupt],
    ],
  };
}

function slotPiece({ id, name, total, disrupt }: SlotView): ComparedPiece {
  return {
    id: `slot-${id}`,
    name,
    standing: say('ma.standing.in-play'),
    aspects: [
      [say('ma.aspect.total'), total],
      [say('ma.aspect.disrupt'), disrupt],
    ],
  };
}

function seatPiece({ number, member, handSize, shownMotivation }: SeatView): ComparedPiece {
  return {
    id: `seat-${number}`,
    name: say('ma.name.seat', { seat: number }),
    standing: say(member ? 'ma.standing.seated' : 'ma.standing.free'),
    aspects: [
      [say('ma.aspect.hand'), handSize],
      [say('ma.aspect.motivation'), shownMotivation && say(`ma.motivation.${shownMotivation}`)],
    ],
  };
}

function missionPiece({ number, name, result, labels, log, setup }: MissionView): ComparedPiece {
  return {
    id: number,
    name,
    standing: say(`ma.standing.${result ?? 'in-play'}`),
    aspects: [
      [say('ma.aspect.options'), labels],
      [say('ma.aspect.characters'), setup.characters.map(characterName)],
      [say('ma.aspect.live'), log === 'live'],
    ],
  };
}

function tablePiece({ turn, step, seats, child, beacon, planningDiscard, keyMoments }: View): ComparedPiece {
  return {
    id: 'table',
    name: say('ma.piece.table'),
    standing: say('ma.standing.in-play'),
    aspects: [
      [say('ma.aspect.turn'), turn],
      [say('ma.aspect.current'), seats.find(({ current }) => current)?.name ?? null],
      [say('ma.aspect.step'), step && say(`ma.standing.step-${step}`)],
      [say('ma.aspect.child'), child],
      [say('ma.aspect.beacon'), beacon],
      [say('ma.aspect.noted'), keyMoments],
      [say('ma.aspect.discard'), planningDiscard.length],
    ],
  };
}
