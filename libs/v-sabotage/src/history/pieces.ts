import type { ComparedPiece } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName } from '../model/commandos';
import { itemName } from '../model/items';
import type { Campaign } from '../model/state';
import { view, type FigureView, type TerrainView, type View } from '../view/view';

/** Read from the view, so that a difference can tell no more than the view does. */
export function piecesOf(state: Campaign): ComparedPiece[] {
  const shown = view(state);
  if (!state.terrains.length) return [];
  const { terrains } = shown;
  return [
    ...shown.troopers.map((figure) => figurePiece(figure, terrains)),
    ...shown.fallen.map((id): ComparedPiece => ({
      id,
      name: commandoName(id),
      standing: say('vs.standing.eliminated'),
      aspects: [],
    })),
    ...terrains.map(terrainPiece),
    gamePiece(shown),
  ];
}

function figurePiece(figure: FigureView, terrains: readonly TerrainView[]): ComparedPiece {
  const where = terrains.find(({ number }) => number === figure.terrain)?.name;
  return {
    id: figure.commando,
    name: commandoName(figure.commando),
    standing: where ? say('vs.standing.on', { terrain: where }) : say('vs.standing.in-team'),
    aspects: [
      [say('vs.aspect.wounds'), figure.wounds],
      [say('vs.aspect.critical'), figure.critical],
      [say('vs.aspect.action-points'), figure.actionPoints],
      [say('vs.aspect.bonus'), figure.bonusTokens],
      [say('vs.aspect.visible'), figure.visible],
      [say('vs.aspect.uniform'), figure.uniform],
      [say('vs.aspect.items'), figure.items.map(itemName)],
      [say('vs.aspect.cards'), figure.cards.map(({ name }) => name)],
      [say('vs.aspect.face-down'), figure.cards.flatMap(({ name, faceDown }) => (faceDown ? name : []))],
    ],
  };
}

function terrainPiece(terrain: TerrainView): ComparedPiece {
  return {
    id: `terrain-${terrain.number}`,
    span: terrain.number,
    name: terrain.name,
    standing: say(`vs.standing.${terrain.status}`),
    aspects: [
      [say('vs.aspect.live'), terrain.log === 'live'],
      [say('vs.aspect.alarm'), terrain.alarm],
      [say('vs.aspect.objectives'), terrain.objectivesDone],
      [say('vs.aspect.entrances'), terrain.entrances],
      [say('vs.aspect.armed'), terrain.armedTnt],
      [say('vs.aspect.loose'), terrain.loose],
      [say('vs.aspect.in-force'), terrain.inForce],
    ],
  };
}

function gamePiece({ status, setup, turn, phase, tokens, medalCards, digital }: View): ComparedPiece {
  return {
    id: 'game',
    name: say('vs.piece.game'),
    standing: say(status === 'playing' ? 'vs.standing.under-way' : `vs.standing.game-${status}`),
    aspects: [
      [say('vs.aspect.options'), setup.labels],
      [say('vs.aspect.turn'), turn],
      [say('vs.aspect.phase'), phase && say(`vs.phase.${phase}`)],
      [say('vs.aspect.danger'), tokens.dangerInReserve],
      [say('vs.aspect.luck'), tokens.luckInReserve],
      [say('vs.aspect.set-aside'), tokens.setAside],
      [say('vs.aspect.medal-cards'), medalCards.map(({ name }) => name)],
      [say('vs.aspect.digital'), digital.map((source) => say(`vs.source.${source}`))],
    ],
  };
}
