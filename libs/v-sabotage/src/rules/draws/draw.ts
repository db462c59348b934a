import { drawFrom, invalid, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { drawSources, type DrawSource } from '../../model/set-up';
import type { Campaign, EventCard } from '../../model/state';
import { eventDeck, isDigital } from '../../state/draws';
import { requirePlaying } from '../requirements';
import type { Play, Rule } from '../rule';

type Colour = 'blue' | 'red';

/** vs.red-dice */
const faces: Record<Colour, readonly number[]> = { blue: [1, 2, 3, 4, 5, 6], red: [2, 3, 4, 5, 6, 6] };

/** How many dice Debrief is to roll, or the faces rolled at the table. */
export type RollDice = Optional<{
  blue: number;
  red: number;
  blueFaces: readonly number[];
  redFaces: readonly number[];
}>;

export function* chooseDraws({ state }: Play, chosen: readonly DrawSource[]): Rule {
  yield* requirePlaying(state);
  yield { type: 'DrawsChosen', digital: drawSources.filter((source) => chosen.includes(source)) };
}

/** Unlike `chooseDraws` it may come while a task waits, for a device that must play on without the secret seed. */
export function* drawAtTable(game: Play): Rule {
  yield* chooseDraws(game, []);
}

export function* draw<Item>(
  { state, random }: Play,
  source: DrawSource,
  items: readonly Item[],
): Rule<Item | undefined> {
  yield { type: 'Drew', source };
  return drawFrom(random, source, state.draws[source] ?? 0, items);
}

export function* roll(game: Play, colour: Colour, count: number): Rule<number[]> {
  const rolled: number[] = [];
  while (rolled.length < count) rolled.push((yield* draw(game, `${colour}-dice`, faces[colour])) ?? 0);
  return rolled;
}

export function* checkFaces(colour: Colour, rolled: readonly number[]): Rule {
  const face = rolled.find((each) => !faces[colour].includes(each));
  if (face !== undefined) yield* refuse(violation('vs.red-dice', say('vs.refusal.no-such-face', { colour, face })));
}

export function* requireTableDraw(state: Campaign, source: DrawSource): Rule {
  if (isDigital(state, source))
    yield* refuse(invalid(say('vs.refusal.digital', { source: say(`vs.source.${source}`) })));
}

export function* rollDice(game: Play, input: RollDice): Rule {
  yield* requirePlaying(game.state);
  for (const colour of ['blue', 'red'] as const) {
    const reported = input[`${colour}Faces`] ?? [];
    if (reported.length) yield* requireTableDraw(game.state, `${colour}-dice`);
    if (input[colour] && !isDigital(game.state, `${colour}-dice`)) {
      yield* refuse(invalid(say('vs.refusal.at-table', { source: say(`vs.source.${colour}-dice`) })));
    }
    yield* checkFaces(colour, reported);
  }
  if (!(input.blue ?? 0) && !(input.red ?? 0) && !input.blueFaces?.length && !input.redFaces?.length) {
    yield* refuse(invalid(say('vs.nothing-asked')));
  }
  const blue = [...(input.blueFaces ?? []), ...(yield* roll(game, 'blue', input.blue ?? 0))];
  const red = [...(input.redFaces ?? []), ...(yield* roll(game, 'red', input.red ?? 0))];
  yield { type: 'DiceRolled', blue, red };
}

export function* drawEventCard(game: Play, terrain: number, forDirection: boolean): Rule {
  let card: EventCard | undefined;
  if (isDigital(game.state, 'events')) {
    if (!eventDeck(game.state).length) yield { type: 'EventDeckShuffled' };
    card = yield* draw(game, 'events', eventDeck(game.state));
  }
  yield { type: 'EventCardDrawn', terrain, card: card ?? null, forDirection };
}
