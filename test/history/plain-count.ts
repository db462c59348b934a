import { auditedSpans, auditsOf, verdictCounts } from '@debrief/game';

/**
 * Counts breakdowns the slow way, from the events of each campaign's line. It shares no code with the projections. A game is
 * `{ result, mission, difficulty, characters, teamSize, tracked, turns, counts, … }`, and a count is one wound or the like.
 */
const readers = {
  'v-sabotage'(event, moment, games, memory) {
    const game = games[event.terrain];
    const { type } = event;
    if (type === 'CampaignSetUp' || type === 'RouteChanged')
      memory.setUp = { ...memory.setUp, ...(event.setUp ?? event) };
    if (type === 'TerrainBegan' || type === 'TwinBegan') games[event.terrain] = newGame();
    if (type === 'ValueSet' && event.counter === 'turn') memory.turn = event.count;
    if (!game) return;
    const count = (measure, more) =>
      game.counts.push({ measure, amount: 1, turn: memory.turn ?? null, moment, ...more });
    const { operation, place, id } = memory.setUp.route[event.terrain - 1] ?? {};
    game.mission = operation ? `${operation}/${place}` : id;
    game.difficulty = memory.setUp.veteran ? 'veteran' : 'standard';

    if (type === 'LiveLogBegan' || type === 'KeyMomentsBegan' || type === 'TurnBegan')
      game.turns.add((memory.turn = event.turn ?? 1));
    if (type === 'LiveLogBegan') Object.assign(game, { log: 'live', complete: true });
    if (type === 'KeyMomentsBegan') Object.assign(game, { log: 'key', untapped: true });
    if (type === 'LiveLogThinned')
      Object.assign(game, { log: game.log === 'live' ? 'key' : null, complete: false, untapped: game.log === 'live' });
    if (type === 'LiveLogDropped') Object.assign(game, { log: null, complete: false });
    if (type === 'LiveLogDropped') memory.turn = null;
    if (type === 'TurnBegan' && game.log === 'key') game.untapped = false;
    if (type === 'LogChecked')
      Object.assign(game, { complete: event.complete && !!game.log, skipped: event.skipped.includes('turns') });

    if (type === 'Wounded') count('wounds', { character: event.commando });
    if (type === 'EnemiesEliminated') count('enemies-down', { amount: event.count, cause: event.cause });
    if (type === 'CommandoEliminated') {
      const has = (...types) => moment.events.some((each) => types.includes(each.type));
      const reported = has('LiveLogDropped', 'LiveLogThinned') || (!memory.wasLive && has('TerrainWon', 'TerrainLost'));
      count('eliminations', { character: event.commando, ...(reported && { turn: null }) });
    }
    if (type === 'AlarmRaised') {
      const earlier = moment.events.slice(0, moment.events.indexOf(event));
      const seen = event.cause !== 'crowding' && earlier.findLast((each) => each.type === 'BecameVisible');
      const cause = seen ? seen.cause.replace('other', 'seen') : event.cause.replace('override', 'other');
      count('alarms', { cause, character: seen ? seen.commando : undefined });
    }
    if (type === 'SlipStruck') strike(game, `${event.slip}s`, event.commando);

    if (type === 'TerrainWon' || type === 'TerrainLost' || type === 'TerrainAbandoned') {
      Object.assign(game, { result: type.slice('Terrain'.length).toLowerCase(), ended: moment });
      game.fallenTold = !!event.eliminated;
    }
    if (type === 'CasualtiesReported') game.fallenTold = true;
  },

  mandalorian(event, moment, games, memory) {
    const { type } = event;
    if (type === 'MissionSetUp') {
      const { mission, difficulty, characters, players: teamSize } = event.choices;
      memory.game = games[event.mission] = { ...newGame(), mission, difficulty, characters, teamSize };
      memory.turn = null;
    }
    const { game } = memory;
    const count = (measure, more) => game.counts.push({ measure, amount: 1, turn: memory.turn, moment, ...more });
    if (type === 'LiveLogBegan') Object.assign(game, { log: 'live', complete: true });
    if (type === 'LiveLogDropped') Object.assign(game, { log: null, complete: false });
    if (type === 'LiveLogDropped') memory.turn = null;
    if (type === 'TurnBegan') game.turns.add((memory.turn = event.turn));
    if (type === 'CharacterDamaged') count('wounds', { character: event.character, amount: event.count });
    if (type === 'CharacterDefeated') count('eliminations', { character: event.character });
    if (type === 'EnemyRemoved' && event.defeated) count('enemies-down', {});
    if (type === 'EnemyReturned' && event.defeated) strike(game, 'enemies-down', null);
    if (type === 'MissionEnded')
      Object.assign(game, { result: event.result.replace('all-down', 'lost'), ended: moment });
  },
};

const newGame = () => ({ counts: [], turns: new Set() });

function strike({ counts }, measure, character) {
  const place = counts.findLastIndex(
    (each) => each.measure === measure && (!character || each.character === character),
  );
  if (place >= 0) counts.splice(place, 1);
}

/** `detailsOf` gives what the test said of a span. */
export function gamesOf(rules, campaign, detailsOf) {
  const [games, memory, folded] = [{}, {}, campaign.folded()];
  for (const moment of campaign.line()) {
    memory.wasLive = Object.values(games).some(({ log, result }) => log === 'live' && !result);
    for (const event of moment.events) readers[rules.id](event, moment, games, memory);
    if (Object.values(games).every(({ result, turns }) => result || !turns.size)) memory.turn = null;
  }
  const audits = auditedSpans(folded).flatMap((span) => auditsOf(rules, folded, span));
  return Object.entries(games).flatMap(([number, game]) => {
    const span = Number(number);
    if (!game.result && !game.turns.size && !game.counts.length) return [];
    // Who is on a terrain is a rule of the game, and no count.
    const terrain = folded.state.terrains?.[span - 1];
    const team = terrain && {
      characters: rules.playLog.charactersOf(folded.state, span),
      teamSize: terrain.commandos.filter((id) => id !== 'gander').length,
    };
    const turns =
      game.untapped || game.skipped ? [] : [...game.turns, ...game.counts.flatMap(({ turn }) => turn ?? [])];
    const earns = audits.filter((audit) => audit.span === span && verdictCounts(audit.verdict));
    const details = { people: [], ...detailsOf(span) };
    return { ...game, ...team, ...details, campaign: campaign.id, span, turns: [...new Set(turns)], earns };
  });
}

const charactersOf = ({ people, characters }, key) =>
  people.flatMap(({ name, character }) =>
    name.toLowerCase() === key && characters.includes(character) ? character : [],
  );

/** For each grouping: a game's keys, and whether a count falls under a key. */
const groups = {
  squad: [() => ['all']],
  character: [(game) => [...new Set(game.characters)], (count, key) => count.character === key],
  person: [
    (game) => [...new Set(game.people.map(({ name }) => name.toLowerCase()))],
    (count, key, game) => charactersOf(game, key).includes(count.character),
  ],
  'team-size': [(game) => (game.teamSize ? [String(game.teamSize)] : [])],
  mission: [(game) => [game.mission]],
  difficulty: [(game) => [game.difficulty]],
  month: [(game) => [(game.date ?? new Date().toISOString()).slice(0, 7)]],
  turn: [(game) => game.turns.map(String), (count, key) => String(count.turn) === key],
  cause: [(_, counts) => [...new Set(counts.map(({ cause }) => cause))], (count, key) => count.cause === key],
};

function isTracked(game, measure) {
  if (measure === 'enemies-down') return game.complete && game.log === 'live';
  return game.complete || (measure === 'eliminations' && game.fallenTold);
}

/** A game's figure under one key. Null is unknown, and undefined is no part of it. */
function figureOf(game, measure, by, key, counts) {
  const ofGame = {
    plays: 1,
    'win-rate': Number(game.result === 'won'),
    minutes: game.minutes ?? null,
    points: game.points,
  };
  if (measure in ofGame) return game.result === 'won' || game.result === 'lost' ? ofGame[measure] : undefined;
  const own = counts.filter((count) => groups[by][1]?.(count, key, game) ?? true);
  if (own.length) return own.reduce((sum, { amount }) => sum + amount, 0);
  const untold =
    (by === 'person' && !charactersOf(game, key).length) || (by === 'turn' && counts.some(({ turn }) => turn === null));
  return isTracked(game, measure) && !untold ? 0 : null;
}

/** By key: the value, the games behind it, and those that left it unknown. */
export function plainCount(games, measure, by) {
  const figures = new Map();
  for (const game of games) {
    const counts = game.counts.filter((count) => count.measure === measure);
    for (const key of groups[by][0](game, counts))
      figures.set(key, [...(figures.get(key) ?? []), figureOf(game, measure, by, key, counts)]);
  }
  return Object.fromEntries(
    [...figures].flatMap(([key, all]) => {
      const known = all.filter((figure) => typeof figure === 'number');
      const sum = known.reduce((total, figure) => total + figure, 0);
      const value = measure === 'win-rate' || measure === 'minutes' ? sum / known.length : sum;
      return known.length ? [[key, [value, known.length, all.filter((figure) => figure === null).length]]] : [];
    }),
  );
}
