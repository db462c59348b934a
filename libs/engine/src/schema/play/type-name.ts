import type { GameId } from '@debrief/game';

/** What a game's names in the schema are made from: `v-sabotage` has `playVSabotage` and `VSabotageSetupInput`. */
export function typeNameOf(game: GameId): string {
  return game.replaceAll(/(?:^|-)(\w)/g, (_, initial: string) => initial.toUpperCase());
}
