import type { Game } from '@debrief/game';
import { platform } from '@debrief/platform';
import { limits } from './limits';
import type { PlayFacts } from './play-facts';
import type { RawPlay } from './raw-play';

/** Gives plays the keys that they get again whenever this file, or a later one from the same log, is read. */
export class PlayKeys {
  private readonly uses = new Map<string, number>();

  isRepeated({ keys: [own] }: RawPlay): boolean {
    return own !== undefined && this.uses.has(own);
  }

  /** The second play under one key, such as the second of a quantity, is `key#2`. */
  next({ keys, rowId }: RawPlay, game: Game, play: PlayFacts): string[] {
    const fit = keys.filter((key) => /^[!-~]{1,100}$/.test(key)).slice(0, limits.keys);
    return (fit.length ? fit : [rowId ? rowKey(game, rowId, play) : contentKey(game, play)]).map((key) => {
      const use = (this.uses.get(key) ?? 0) + 1;
      this.uses.set(key, use);
      return use === 1 ? key : `${key}#${use}`;
    });
  }
}

/** Every sheet has a row 17, so an id of its own tells a play only together with the game and the date. */
function rowKey(game: Game, rowId: string, { date }: PlayFacts): string {
  const id = /^[\w-]{1,40}$/.test(rowId) ? rowId : platform.crypto.sha256(rowId).slice(0, 20);
  return `csv:${game.id}/${id}@${date ?? ''}`;
}

function contentKey(game: Game, { date, mission, result, characters, minutes }: PlayFacts): string {
  const said = JSON.stringify([game.id, date, mission, result, characters.toSorted(), minutes]);
  return `said:${platform.crypto.sha256(said).slice(0, 20)}`;
}

/** The row had no id, so it is known only by what it said. */
export function isContentKey(key: string): boolean {
  return key.startsWith('said:');
}

/** The part of a key that stays when a row's date is corrected. */
export function rowOfKey(key: string): string | undefined {
  return /^(csv:.+)@/.exec(key)?.[1];
}

/** Any play of a campaign that was recorded in Debrief is known by the campaign's id. */
export function lookUpKey(key: string): string {
  return key.replace(/^(debrief:\w+)\/\d+$/, '$1');
}

/** Two plays that one log gave different ids are two plays. */
export function areOfOneLog(keys: readonly string[], others: readonly string[]): boolean {
  const logOf = (key: string): string => key.slice(0, key.indexOf(':'));
  return keys.some((key) => !isContentKey(key) && others.some((other) => logOf(other) === logOf(key)));
}
