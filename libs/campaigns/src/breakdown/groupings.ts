import type { Count, CountedMeasure, Game, Named } from '@debrief/game';
import { say } from '../locales/say';
import type { CountedPlay } from './counted-play';

/** A row that a game belongs to. */
export interface Group extends Named {
  /** Which of the game's counts are this row's. Without it, all are. */
  owns?(count: Count): boolean;
  /** The log cannot tell which counts are this row's. */
  readonly unknown?: boolean;
  /** The game belongs to the row for this measure alone. */
  readonly measure?: CountedMeasure;
}

interface GroupingRule {
  /** None where the game's value is unknown. */
  groupsOf(play: CountedPlay, game: Game): Group[];
  /** What a count must tell to be grouped so. */
  readonly needs?: 'character' | 'cause';
  /** A whole game has no place in one of its rows. */
  readonly onlyCounts?: true;
  /** Its rows go by their keys, and not by their values. */
  readonly ordered?: true;
}

const rules = {
  character: {
    needs: 'character',
    groupsOf: ({ characters }, { history }) =>
      history.subjects
        .filter(({ id }) => characters.includes(id))
        .map(({ id, name }) => ({ id, name, owns: ({ character }) => character === id })),
  },
  person: { needs: 'character', groupsOf: peopleOf },
  'team-size': {
    ordered: true,
    groupsOf: ({ teamSize: size }, game) =>
      size ? [{ id: String(size), name: say('breakdown.team', { size, game: gameParam(game) }) }] : [],
  },
  mission: { groupsOf: ({ mission }) => (mission ? [mission] : []) },
  difficulty: { groupsOf: ({ difficulty }) => (difficulty ? [difficulty] : []) },
  month: { ordered: true, groupsOf: ({ at }) => (at ? [monthGroup(at.slice(0, 7))] : []) },
  turn: {
    ordered: true,
    onlyCounts: true,
    groupsOf: ({ turns }) =>
      turns.map((turn) => ({
        id: String(turn),
        name: say('breakdown.turn', { turn }),
        owns: (count) => count.turn === turn,
      })),
  },
  cause: { needs: 'cause', onlyCounts: true, groupsOf: causesOf },
  squad: { groupsOf: () => [{ id: 'all', name: say('breakdown.all') }] },
} satisfies Record<string, GroupingRule>;

export type Grouping = keyof typeof rules;

export const groupingRules: Readonly<Record<Grouping, GroupingRule>> = rules;
export const groupings = Object.keys(rules).filter((id): id is Grouping => id in rules);

/** ICU's `select` takes no hyphen. */
export function gameParam({ id }: Game): string {
  return id.replaceAll('-', '_');
}

/** “ana” and “Ana” are one person. */
export function personKey(name: string): string {
  return name.normalize().trim().toLowerCase();
}

function peopleOf({ people }: CountedPlay): Group[] {
  return [...new Map(people.map(({ name }) => [personKey(name), name]))].map(([id, name]) => {
    const own = people.flatMap((each) => (personKey(each.name) === id && each.character) || []);
    return { id, name, owns: ({ character = '' }) => own.includes(character), unknown: !own.length };
  });
}

function causesOf({ counts }: CountedPlay): Group[] {
  const causes = new Map<string, Group>();
  for (const { measure, cause } of counts) {
    if (!cause) continue;
    const { id, name } = cause;
    causes.set(`${measure} ${id}`, { id, name, measure, owns: (count) => count.cause?.id === id });
  }
  return [...causes.values()];
}

/** The middle of a month is in that month in every time zone. */
function monthGroup(id: string): Group {
  return { id, name: say('breakdown.month', { day: Date.parse(`${id}-15`) }) };
}
