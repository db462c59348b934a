import type { Game, PlayResult } from '@debrief/game';
import { platform } from '@debrief/platform';
import { limits } from './limits';
import type { RawPlay } from './raw-play';

/** What a play without an id is known by. */
interface PlayContents {
  readonly game: Game;
  readonly date: string | null;
  readonly mission: string | null;
  readonly result: PlayResult | null;
  readonly characters: readonly string[];
  readonly minutes: number | null;
}

/** Gives plays the keys that they get again whenever this file, or a later one from the same log, is read. */
export class PlayKeys {
  private readonly uses = new Map<string, number>();

  isRepeated({ keys: [own] }: RawPlay): boolean {
    return own !== undefined && this.uses.has(own);
  }

  /** The second play under one key, such as the second of a quantity, is `key#2`. */
  next({ keys }: RawPlay, play: PlayContents): string[] {
    const { game, date, mission, result, characters, minutes } = play;
    const said = JSON.stringify([game.id, date, mission, result, characters.toSorted(), minutes]);
    const fit = keys.filter((key) => /^[!-~]{1,100}$/.test(key)).slice(0, limits.keys);
    return (fit.length ? fit : [`said:${platform.crypto.sha256(said).slice(0, 20)}`]).map((key) => {
      const use = (this.uses.get(key) ?? 0) + 1;
      this.uses.set(key, use);
      return use === 1 ? key : `${key}#${use}`;
    });
  }
}
