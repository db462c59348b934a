import type { enemyEvents, Evolvers } from '../model/events';
import type { Campaign, Enemy } from '../model/state';
import { withPlanning } from './evolve-turn';

export const enemyEvolvers: Evolvers<typeof enemyEvents> = {
  EnemyRevealed: (state, { enemy, threat }) => ({
    ...state,
    enemies: [...state.enemies, { number: enemy, threat, damage: 0, disrupt: 0 }],
    enemiesRevealed: enemy,
  }),
  EnemyCorrected: (state, { enemy, threat }) => withEnemy(state, enemy, () => ({ threat })),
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
  EnemyRemoved: (state, { enemy, defeated }) => placed(state, enemy, defeated ? 'defeated' : 'removed'),
  EnemyReturned: (state, { enemy }) => placed(state, enemy, undefined),
};

function withEnemy(state: Campaign, number: number, change: (enemy: Enemy) => Partial<Enemy>): Campaign {
  return {
    ...state,
    enemies: state.enemies.map((enemy) => (enemy.number === number ? { ...enemy, ...change(enemy) } : enemy)),
  };
}

function placed(state: Campaign, number: number, left: Enemy['left']): Campaign {
  const all = [...state.enemies, ...state.formerEnemies]
    .map((enemy) => (enemy.number === number ? { ...enemy, left } : enemy))
    .sort((a, b) => a.number - b.number);
  return { ...state, enemies: all.filter((it) => !it.left), formerEnemies: all.filter((it) => it.left) };
}

function acted(state: Campaign, enemy: number, how: 'moved' | 'attacked'): Campaign {
  const { unfolding } = state;
  return { ...state, unfolding: unfolding && { ...unfolding, [how]: [...unfolding[how], enemy] } };
}
