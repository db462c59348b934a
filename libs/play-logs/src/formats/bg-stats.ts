import { badLog, tooMany } from '../failures';
import { limits } from '../limits';
import { say } from '../locales/say';
import type { RawPlay } from '../raw-play';
import { countOf, isYes } from '../text';
import { fromSeats, partsOf } from './seats';

/** A JSON object, with its names in lower case. Anything else has no fields. */
type Fields = ReadonlyMap<string, unknown>;

function fieldsOf(value: unknown): Fields {
  const entries = typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : [];
  return new Map(entries.map(([name, field]) => [name.toLowerCase(), field]));
}

function listOf(value: unknown): Fields[] {
  if (!Array.isArray(value)) return [];
  if (value.length > limits.entries) throw tooMany();
  return value.map(fieldsOf);
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function parse(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    const position = Number(/position (\d+)/.exec(cause)?.[1] ?? (cause.includes('end of') ? text.length : NaN));
    if (position >= text.trimEnd().length) throw badLog('log.cut');
    if (Number.isNaN(position)) throw badLog('log.bad-json', { cause: cause.replace(/\s+/g, ' ') });
    throw badLog('log.bad-json-line', { line: text.slice(0, position).split(/\r\n?|\n/).length });
  }
}

/** The JSON export, or a `.bgsplay` file. */
export function readBgStats(text: string): RawPlay[] {
  const file = parse(text);
  for (const list of ['plays', 'games']) if (!Array.isArray(file.get(list))) throw badLog('log.not-bg-stats', { list });
  const byId = (list: string): ((id: unknown) => Fields | undefined) => {
    const index = new Map(listOf(file.get(list)).map((each) => [textOf(each.get('id')), each]));
    return (id) => index.get(textOf(id));
  };
  const [gameOf, playerOf] = [byId('games'), byId('players')];

  return listOf(file.get('plays')).map((play, index): RawPlay => {
    const game = gameOf(play.get('gamerefid'));
    const seats = listOf(play.get('playerscores')).map((seat) => ({
      name: textOf(playerOf(seat.get('playerrefid'))?.get('name')),
      role: textOf(seat.get('role')),
      won: isYes(seat.get('winner')),
    }));
    const uuid = textOf(play.get('uuid')).toLowerCase();
    // On a play, this is the id of the same play on BoardGameGeek.
    const twin = countOf(play.get('bggid'));
    return {
      ...fromSeats(seats),
      place: say('log.place.play', { number: index + 1 }),
      keys: [...(uuid ? [`bg-stats:${uuid}`] : []), ...(twin ? [`bgg:${twin}`] : [])],
      bggId: countOf(game?.get('bggid')),
      game: textOf(game?.get('name')),
      date: textOf(play.get('playdate')),
      ignored: isYes(play.get('ignored')),
      quantity: 1,
      boards: partsOf(textOf(play.get('board'))),
      extras: listOf(play.get('expansionplays')).map((each) => textOf(gameOf(each.get('gamerefid'))?.get('name'))),
      minutes: countOf(play.get('durationmin')),
      comment: textOf(play.get('comments')),
    };
  });
}
