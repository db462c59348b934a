import type { Game, LoggedPlay } from '@debrief/game';
import type { RawPlay, InAllLanguages } from './raw-play';
import { normalized } from './text';
import { Vocabulary } from './vocabulary';

/** BoardGameGeek's field for a role is called `color`, and one operation is called Green. */
const COLOUR = /^green$/i;

export interface SetUpRead extends Pick<LoggedPlay, 'options' | 'characters'> {
  /** Null when the log names none, or several. */
  readonly mission: string | null;
  /** The missions that its words could mean. */
  readonly candidates: readonly string[];
}

/** Reads what people wrote about one game. */
export class SetUpReader {
  private readonly titles: ReadonlySet<string>;
  private readonly missions: Vocabulary;
  private readonly options: Vocabulary;
  private readonly characters: Vocabulary;

  constructor(
    readonly game: Game,
    box: object,
    inAllLanguages: InAllLanguages,
  ) {
    const { playLog } = game;
    this.titles = new Set([...inAllLanguages(game.name), ...playLog.titles].map(normalized));
    this.missions = new Vocabulary(playLog.missions(box), inAllLanguages);
    this.options = new Vocabulary(playLog.options, inAllLanguages);
    this.characters = new Vocabulary(playLog.characters, inAllLanguages);
  }

  isTitle(name: string): boolean {
    return this.titles.has(normalized(name.replace(/\(\d{4}\)\s*$/, '')));
  }

  read({ boards, roles, extras }: Pick<RawPlay, 'boards' | 'roles' | 'extras'>): SetUpRead {
    const written = roles.filter((role) => !COLOUR.test(role));
    const rest = (text: string): boolean => !this.options.exactly(text).length;
    return {
      ...this.missionIn(boards.filter(rest), written),
      options: this.options.find([...boards, ...written, ...extras]),
      characters: this.characters.find(written),
    };
  }

  private missionIn(boards: readonly string[], roles: readonly string[]): Pick<SetUpRead, 'mission' | 'candidates'> {
    const { playLog } = this.game;
    const [whole, ...others] = this.missions.exactly(boards.join(' '));
    if (whole !== undefined && !others.length) return { mission: whole, candidates: [whole] };

    const inBoards = this.missions.find(boards);
    const found = inBoards.length ? inBoards : this.missions.find(roles);
    const unlisted = [...boards, ...roles].flatMap((text, at) => {
      const guess = this.missions.exactly(text).length ? undefined : playLog.unlisted?.(text);
      return guess && (guess.sure || at < boards.length) && playLog.missionName(guess.id) ? guess : [];
    });
    // "Operation Green Light" holds a known name, and is not that operation. "Operation Green (Veteran)" is.
    const doubted = unlisted.filter(({ id }) => !found.length || !this.options.find([id]).length);
    const candidates = [...new Set([...found, ...doubted.map(({ id }) => id)])];
    const [only = null] = candidates.length === 1 && doubted.every(({ sure }) => sure) ? candidates : [];
    return { mission: only, candidates };
  }
}
