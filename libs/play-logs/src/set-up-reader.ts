import { inBox, type Game, type LoggedPlay, type PlayLogTerm } from '@debrief/game';
import type { RawPlay, InAllLanguages } from './raw-play';
import { normalized, wordsOf } from './text';
import { Vocabulary } from './vocabulary';

/** BoardGameGeek's field for a role is called `color`, and one operation is called Green. */
const COLOUR = /^green$/i;
/** What people put between the things that they list in one cell. Splitting keeps it, at the odd places. */
const BETWEEN = /([／/,;+&|·()[\]]|\s[-–—]\s|\s(?:with|and|avec|et|con|y)\s)/i;
/** Words that say nothing of their own beside a name, as in "the Gare level, solo". */
const FILLERS = `the le la el with and avec et con y on solo mode modo difficulty difficulté dificultad
  level lvl niveau nivel map carte mapa mission misión scenario escenario`.split(/\s+/);

export interface SetUpRead extends Pick<LoggedPlay, 'options' | 'characters'> {
  /** Null when the log names none, or several. */
  readonly mission: string | null;
  /** The missions that its words could mean. */
  readonly candidates: readonly string[];
  /** What is written as a role, and names nothing that the box has. */
  readonly unread: readonly string[];
}

/** Reads what people wrote about one game. */
export class SetUpReader {
  private readonly titles: ReadonlySet<string>;
  private readonly missions: Vocabulary;
  private readonly options: Vocabulary;
  /** All that may stand beside a mission. */
  private readonly asides: Vocabulary;
  /** Every term. Only characters have ids in it, and the others keep a character from being found inside their names. */
  private readonly everything: Vocabulary;

  constructor(
    readonly game: Game,
    box: object,
    inAllLanguages: InAllLanguages,
  ) {
    const { titles, options } = game.playLog;
    const characters = inBox(game.playLog.characters, game.box.own(box));
    const missions = game.playLog.missions(game.playLog.withEveryExpansion?.(box) ?? box);
    const fillers = { id: '', name: game.name, also: FILLERS };
    const others = [...missions, ...options].map((term): PlayLogTerm => ({ ...term, id: '' }));
    this.titles = new Set([...inAllLanguages(game.name), ...titles].map(normalized));
    this.missions = new Vocabulary(missions, inAllLanguages);
    this.options = new Vocabulary(options, inAllLanguages);
    this.asides = new Vocabulary([...options, ...characters, fillers], inAllLanguages);
    this.everything = new Vocabulary([...others, ...characters, fillers], inAllLanguages);
  }

  /** The words that follow the game's title in a name, such as those of an expansion. Undefined for another game. */
  subtitleIn(name: string): string | undefined {
    const words = wordsOf(name.replace(/\(\d{4}\)\s*$/, ''));
    if (this.game.playLog.shortTitles.some((title) => normalized(title) === words.join(''))) return '';
    const last = words.findIndex((_, at) => this.titles.has(words.slice(0, at + 1).join('')));
    return last < 0 ? undefined : words.slice(last + 1).join(' ');
  }

  read({ boards, roles, extras }: Pick<RawPlay, 'boards' | 'roles' | 'extras'>): SetUpRead {
    const written = roles.filter((role) => !COLOUR.test(role));
    const parts = boards.map((text) => this.split(text));
    const named = parts.flatMap(({ mission }) => mission || []);
    const found = this.missionIn(
      named,
      written.flatMap((text) => this.split(text).mission || []),
    );
    // A commando in the name of an operation that the box lacks did not take part for that.
    const listed = named.filter((text) => !this.game.playLog.unlisted || this.everything.covers(text));
    const isUnread = (text: string): boolean =>
      /\p{L}{2}/u.test(text) && !this.everything.find([text]).length && !this.game.playLog.unlisted?.(text).sure;
    return {
      ...found,
      options: this.options.find([...boards, ...written, ...extras]),
      characters: this.everything
        .find([...written, ...parts.flatMap(({ asides }) => asides), ...listed])
        .filter(Boolean),
      unread: written
        .filter((text) => !this.everything.covers(text))
        .flatMap((text) => piecesOf(text).filter(isUnread)),
    };
  }

  /** Free text, such as a comment, can only suggest a mission. */
  missionsMentioned(text: string): string[] {
    return /\p{L}/u.test(text) ? this.missions.find([text]) : [];
  }

  /** Takes the characters and options out of a text such as "Gare (Sniper, Veteran)". */
  private split(text: string): { mission: string; asides: string[] } {
    const parts = text.split(BETWEEN);
    const asides = this.missions.exactly(text).length ? [] : piecesOf(text).filter((piece) => this.isAside(piece));
    if (!asides.length) return { mission: text, asides };
    const kept = parts.flatMap((part, at) =>
      at % 2 || !part.trim() || this.isAside(part) ? [] : [[parts[at - 1], part]],
    );
    return { mission: kept.flat().slice(1).join('').trim(), asides };
  }

  private isAside(text: string): boolean {
    return this.asides.covers(text) && !this.missions.exactly(text).length;
  }

  private missionIn(boards: readonly string[], roles: readonly string[]): Pick<SetUpRead, 'mission' | 'candidates'> {
    const { playLog } = this.game;
    const [whole, ...others] = this.missions.exactly(boards.join(' '));
    if (whole !== undefined && !others.length) return { mission: whole, candidates: [whole] };

    const inBoards = this.missions.find(boards);
    const found = inBoards.length ? inBoards : this.missions.find(roles);
    // "Operation Green Light" holds a known name, and is not that operation. "Operation Green Veteran" is.
    const unlisted = [...boards, ...roles].flatMap((text, at) => {
      const guess = this.everything.covers(text) ? undefined : playLog.unlisted?.(text);
      return guess && (guess.sure || at < boards.length) && playLog.missionName(guess.id) ? guess : [];
    });
    const candidates = [...new Set([...found, ...unlisted.map(({ id }) => id)])];
    const [only = null] = candidates.length === 1 && unlisted.every(({ sure }) => sure) ? candidates : [];
    return { mission: only, candidates };
  }
}

function piecesOf(text: string): string[] {
  return text.split(BETWEEN).flatMap((part, at) => (at % 2 ? [] : part.trim() || []));
}
