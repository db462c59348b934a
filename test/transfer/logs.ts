// Invented play logs, in the shapes that the apps write.

export function bgStats(plays, more = {}) {
  const games = [
    { id: 7, name: 'Mando (my copy)', bggId: 420077 },
    { id: 8, name: 'V-Commandos' },
    { id: 9, name: 'Backgammon', bggId: 2397 },
    { id: 10, name: 'V-Sabotage: Résistance', bggId: 1 },
  ];
  const players = ['Ana', 'Noël', 'Only Rolls Dice'].map((name, at) => ({ id: at + 1, name }));
  const numbered = plays.map((play, at) => ({
    uuid: `5e1f0000-0000-4000-8000-${String(at).padStart(12, 'a')}`,
    ...play,
  }));
  return JSON.stringify({ games, players, plays: numbered, ...more }, null, 1);
}

export const seats = (...each) =>
  each.map(([winner, role], at) => ({ playerRefId: at + 1, winner, role, score: null }));

export const COMMENT = '=HYPERLINK("x") <i>Xi’an</i>;-1\n@last round';

export const season = [
  {
    gameRefId: 7,
    bggId: 501,
    playDate: '2024-11-02 23:55:00',
    durationMin: 50,
    board: 'Mission 3／Expert',
    playerScores: seats([true, 'Cara Dune'], [true, 'Xi’an']),
  },
  {
    gameRefId: 7,
    playDate: '2024-11-09 00:05:00',
    durationMin: 0,
    board: 'Mission 4',
    comments: COMMENT,
    playerScores: seats([true, 'Mando／IG-11']),
  },
  { gameRefId: 7, playDate: '2024-11-16 20:00:00', playerScores: seats([false], [false]) },
  { gameRefId: 7, playDate: '2024-11-17 20:00:00', ignored: true, board: 'Mission 1', playerScores: seats([true]) },
  {
    gameRefId: 8,
    playDate: '2024-12-01 15:00:00',
    board: 'Operation Snowflake／Veteran',
    expansionPlays: [{ gameRefId: 10 }],
    playerScores: seats([true, 'Scout'], [true, 'Spy']),
  },
  { gameRefId: 9, bggId: 163474, playDate: '2024-12-02 15:00:00', playerScores: [{ playerRefId: 3, winner: true }] },
];

export function bgg(...plays) {
  const attributes = (fields) =>
    Object.entries(fields)
      .map(([name, value]) => `${name}="${value}"`)
      .join(' ');
  const playOf = ({ item = { name: 'Mandalorian', objectid: 420077 }, players, comments, ...play }, at) => `
  <play ${attributes({ id: 501 + at, date: '2024-11-02', quantity: 1, length: 0, incomplete: 0, ...play })}>
    <item ${attributes(item)}/>${comments ? `<comments>${comments}</comments>` : ''}
    ${players ? `<players>${players.map((player) => `<player ${attributes(player)}/>`).join('')}</players>` : ''}
  </play>`;
  return `<?xml version="1.0" encoding="utf-8"?>\n<plays username="example" page="1">${plays.map(playOf).join('')}\n</plays>\n`;
}

/** One page of a user's plays on BoardGameGeek, all of V-Sabotage and without a result. */
export function bggPage(page, total, count) {
  const plays = Array.from({ length: count }, (_, at) => ({ id: 1000 * page + at, item: { objectid: 163474 } }));
  return bgg(...plays).replace('page="1"', `total="${total}" page="${page}"`);
}

export const BGG_REFUSAL = 'Unauthorized. See https://boardgamegeek.com/using_the_xml_api';

export const sheet = (...rows) => ['Date,Game,Mission,Result,Characters,Minutes,Id', ...rows].join('\n');
