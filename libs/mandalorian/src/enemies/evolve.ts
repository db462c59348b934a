import type { Campaign, Enemy } from '../campaign/campaign';
import type { EnemyEvents, Evolvers } from '../campaign/events';
import { withPlanning } from '../turn/evolve';

export const enemyEvolvers: Evolvers<EnemyEvents> = {
  EnemyRevealed: (state, { enemy, threat }) => ({
    ...state,
    enemies: [...state.enemies, { number: enemy, threat, damage: 0, disrupt: 0 }],
    enemiesRevealed: enemy,
  }),
  EnemyMoved: (state, { enemy, how }) =>
    how === 'nearest' || how === 'hunting' || how === 'warlord' ? acted(state, enemy, 'moved') : state,
  EnemyStalled: (state, { enemy, instead }) =>
    acted(
      withEnemy(state, enemy, ({ disrupt }) => ({ disrupt: disrupt - 1 })),
      enemy,
      instead === 'move' ? 'moved' : 'attacked',
    ),
  EnemyAttacked: (state, { enemy }) => acted(state, enemy, 'attacked'),
  EnemyAbilityTriggered: (state) => state,
  EnemyDisrupted: (state, { enemy, count }) => withEnemy(state, enemy, () => ({ disrupt: count })),
  ToughTried: (state, { card, fromTop }) =>
    withPlanning(state, ({ top, discard }) => ({
      top: fromTop ? top.slice(0, -1) : top,
      discard: card ? [...discard, card] : discard,
    })),
  EnemyDamaged: (state, { enemy, count }) => withEnemy(state, enemy, ({ damage }) => ({ damage: damage + count })),
  EnemyRemoved: (state, { enemy }) => ({ ...state, enemies: state.enemies.filter(({ number }) => number !== enemy) }),
};

function withEnemy(state: Campaign, number: number, change: (enemy: Enemy) => Partial<Enemy>): Campaign {
  return {
    ...state,
    enemies: state.enemies.map((enemy) => (enemy.number === number ? { ...enemy, ...change(enemy) } : enemy)),
  };
}

function acted(state: Campaign, enemy: number, how: 'moved' | 'attacked'): Campaign {
  const { unfolding } = state;
  return { ...state, unfolding: unfolding && { ...unfolding, [how]: [...unfolding[how], enemy] } };
}
