import { csvOf } from '@debrief/play-logs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { unguarded } from '../../libs/play-logs/src/csv/cells';
import { bgg, BGG_REFUSAL, bggPage, bgStats, COMMENT, season, seats } from './logs';
import { read, refusal } from './reading';

const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const resavings = [
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16', utf16],
  ['UTF-16 without a byte-order mark', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ['accents as letters of their own', (text) => text.normalize('NFD')],
];

test('a Windows-1252 file keeps its only accent when that is its last byte', () => {
  const { plays } = read(windows1252('Date,Game,Mission,Result,Comment\n2025-03-04,V-Sabotage,Snowflake,Won,René'));
  expect(plays).toMatchObject([{ comment: 'René' }]);
});

describe('BG Stats', () => {
  test('an export gives each play of our games, and says what it skipped', () => {
    const { plays, skipped } = read(bgStats(season));
    expect(plays).toMatchObject([
      {
        game: 'mandalorian',
        date: '2024-11-02',
        mission: 'story-3',
        options: ['expert'],
        characters: ['cara-dune', 'xian'],
        names: ['Ana', 'Noël'],
        players: 2,
        minutes: 50,
        result: 'won',
      },
      {
        date: '2024-11-09',
        mission: 'story-4',
        options: [],
        characters: ['mandalorian', 'ig-11'],
        players: 1,
        minutes: null,
        comment: COMMENT,
      },
      { mission: null, result: null, doubt: expect.stringMatching(/a loss, or nothing entered/) },
      {
        game: 'v-sabotage',
        mission: 'operation:Snowflake',
        options: ['veteran', 'resistance'],
        characters: ['scout', 'spy'],
      },
    ]);
    expect(skipped).toEqual(['Play 4: Marked as ignored', 'Play 6: Another game: Backgammon']);
    expect(JSON.stringify(plays)).not.toContain('Only Rolls Dice');
  });

  test.each([...resavings, ['upper-case ids', (text) => text.replace(/5e1f[\w-]+/g, (id) => id.toUpperCase())]])(
    'it is the same with %s',
    (_, save) => expect(read(save(bgStats(season, { about: 'A shared play' })))).toEqual(read(bgStats(season))),
  );

  test('a mixed result is asked, a bare play is kept, and an id that comes twice is skipped', () => {
    const mixed = { gameRefId: 7, uuid: 'A', board: 'Advanced 1', playerScores: seats([true], [false]) };
    expect(read(bgStats([mixed, { gameRefId: 8 }, { ...mixed, uuid: 'a' }, { gameRefId: 99 }]))).toMatchObject({
      plays: [
        { mission: 'advanced-1', result: null, doubt: expect.stringMatching(/Only some/) },
        { date: null, mission: null, result: null, players: null },
      ],
      skipped: [expect.stringMatching(/^Play 3: .*earlier play/), 'Play 4: It names no game'],
    });
  });

  test.each([
    [7, 'M2', 'story-2'],
    [7, '3', 'story-3'],
    [7, 'MISIÓN 4 bis', 'story-4'],
    [7, 'Mission avancée 2', 'advanced-2'],
    [7, 'Mission 1／Advanced', 'advanced-1'],
    [7, 'Mercenary mission B on board 3', 'mercenary-b/3'],
    [7, '2C', 'mercenary-c/2'],
    [7, 'Mercenary A', null],
    [7, 'Mission 12', null],
    [7, 'Mission 1／Mission 2', null],
    [7, '2 players', null],
    [8, 'opération silence', 'operation:Silence'],
    [8, 'Green', 'operation:Green'],
    [8, 'Operation Wipe (Veteran)', 'operation:Wipe'],
    [8, 'ecole', 'terrain:École'],
    [8, 'Operation Hit/Run', 'operation:Hit/Run'],
    [8, 'Operation Green Light', null],
    [8, 'At Ana’s', null],
  ])('in game %i, the board “%s” is %s', (gameRefId, board, mission) => {
    expect(read(bgStats([{ gameRefId, board }])).plays[0].mission).toBe(mission);
  });
});

describe('BoardGameGeek', () => {
  const vSabotage = { name: 'V-Commandos', objectid: 163474 };
  const log = bgg(
    { length: 35, comments: 'Tom &amp; Noël', players: [{ name: 'Ana', color: 'M: M3／C: Greef', win: 1 }] },
    { item: vSabotage, quantity: 2 },
    { incomplete: 1, date: '0000-00-00', players: [{ username: 'noel', color: 'Mission 2／Burg／IG-11', win: 0 }] },
    { item: vSabotage, players: [{ name: 'Ana', color: 'Green', win: 1 }] },
    { item: { name: 'Go', objectid: 188 } },
  );

  test('a saved reply gives each play', () => {
    expect(read(log)).toMatchObject({
      plays: [
        {
          keys: ['bgg:501'],
          mission: 'story-3',
          characters: ['greef-karga'],
          result: 'won',
          minutes: 35,
          comment: 'Tom & Noël',
        },
        { keys: ['bgg:502'], game: 'v-sabotage', result: null },
        { keys: ['bgg:502#2'], game: 'v-sabotage', result: null },
        { date: null, mission: 'story-2', characters: ['burg', 'ig-11'], names: ['noel'], result: 'abandoned' },
        { mission: null, result: 'won' },
      ],
      skipped: ['Play 5: Another game: Go'],
    });
  });

  test.each([...resavings, ['a blank first line', (text) => `\n${text}`]])('it is the same with %s', (_, save) => {
    expect(read(save(log))).toEqual(read(log));
  });

  test('a play that BG Stats posted there is read once, from BG Stats', () => {
    const { plays, skipped } = read([bgg({}), bgStats(season.slice(0, 1))]);
    expect(plays).toMatchObject([{ source: 'bg-stats', keys: expect.arrayContaining(['bgg:501']) }]);
    expect(skipped).toEqual(['file-1: Play 1: Another of these files has it too']);
  });

  test.each([
    [
      'the first of nine pages',
      [bggPage(1, 850, 100)],
      100,
      /^This is 100 of 850 plays\..* pages 2, 3, 4, 5, 6, 7, 8,? and 9 too/,
    ],
    ['two of three pages', [bggPage(3, 205, 5), bggPage(1, 205, 100)], 105, /^This is 105 of 205 plays\..* page 2 too/],
    ['one page twice', [bggPage(1, 105, 100), bggPage(1, 105, 100)], 100, /^This is 100 of 105 plays/],
    ['one of very many pages', [bggPage(1, 9e9, 1)], 1, /pages 2, .* 10, …,? and 90000000 too/],
    ['every page', [bggPage(1, 105, 100), bggPage(2, 105, 5)], 105, /^$/],
  ])('%s: the plays are counted against the total', (_, files, count, notice) => {
    const { plays, notices } = read(files);
    expect([plays.length, notices.join()]).toEqual([count, expect.stringMatching(notice)]);
  });

  test('an expansion that is logged beside its game is no second play, and by itself it is one', () => {
    const item = { name: 'V-Sabotage: Secret Weapons', objectid: 2 };
    expect(read(bgg({ item }, { item: vSabotage }, { item, date: '2024-11-03' }))).toMatchObject({
      plays: ['2024-11-02', '2024-11-03'].map((date) => ({ date, options: ['secret-weapons'] })),
      skipped: [expect.stringMatching(/^Play 1: .*beside a play of its game/)],
    });
  });

  test('a log that only mentions the refusal is read', () => {
    expect(read([bgg({ comments: BGG_REFUSAL }), `Date,Game,Comment\n,V-Sabotage,${BGG_REFUSAL}`]).plays).toHaveLength(
      2,
    );
  });
});

describe('CSV', () => {
  const rows = [
    ['Date', 'Game', 'Mission', 'Result', 'Options', 'Characters', 'Players', 'Names', 'Minutes', 'Comment', 'Id'],
    [
      '2025-03-04',
      'The Mandalorian: Adventures',
      'Story mission 2',
      'Won',
      'Veteran',
      'Xi’an, Burg',
      2,
      'Ana, Noël',
      45,
      COMMENT,
      'bgg:7',
    ],
    ['2025-01-31', 'V-Sabotage', 'Terrain École', 'Lost', null, 'Medic', null, null, null, null, 'bgg:8'],
  ];
  const clean = csvOf(rows).replaceAll('\r\n', '\n');
  const cells = parse(clean);
  const joined = (by, all = cells) =>
    all.map((row) => row.map((it) => `"${it.replaceAll('"', '""')}"`).join(by)).join('\n');
  const dated = (one, other) => (text) => text.replace('2025-03-04', `"${one}"`).replace('2025-01-31', `"${other}"`);

  test('empty rows count as no plays, and lines keep their numbers past them and past a cell of several lines', () => {
    const top = `Date,Game,Comment\n2025-03-04,V-Sabotage,"one\n\n,,\ntwo"\n${'\n'.repeat(200_000)}${',,\n'.repeat(60_000)}`;
    expect(read(`${top}soon,V-Sabotage,"a\nb"\n,,\n`)).toMatchObject({
      plays: [{ comment: 'one\n\n,,\ntwo' }],
      skipped: [expect.stringMatching(/^Line 260006: “soon”/)],
    });
    expect(refusal(`${top}"","",""\n2025-03-05,V-Sabotage,"cut`)).toContain('on line 260007 is never closed');
  });

  test('Debrief’s own gives each play', () => {
    expect(read(clean).plays).toMatchObject([
      {
        keys: ['bgg:7'],
        date: '2025-03-04',
        mission: 'story-2',
        result: 'won',
        options: ['veteran'],
        characters: ['xian', 'burg'],
        names: ['Ana', 'Noël'],
        minutes: 45,
        comment: COMMENT,
      },
      { date: '2025-01-31', mission: 'terrain:École', result: 'lost', characters: ['medic'], players: null },
    ]);
  });

  test.each([
    ...resavings,
    ['semicolons', () => joined(';')],
    ['tabs', () => joined('\t')],
    ['Windows-1252', windows1252],
    ['other letter case', (text) => text.replace(/^.*|Won|Lost|V-Sabotage|bgg/g, (it) => it.toUpperCase())],
    [
      'a title row and empty rows',
      (text) => `sep=,\nOur games, 2025,,\n\n,,,\n${text.replace('\n2025-01', '\n,,,\n\n2025-01')},,\n`,
    ],
    [
      'columns in another order, and one more',
      () =>
        joined(
          ',',
          cells.map((row) => ['Mood', ...row.toReversed()]),
        ),
    ],
    [
      'French titles and results',
      (text) => text.replace('Game,Mission,Result', 'Jeu,Mission,Résultat').replace('Won', 'Victoire'),
    ],
    ['decimals', (text) => text.replace(',45,', ',"45,00",').replace(',2,', ',2.0,')],
    ['days first', dated('04/03/2025', '31/01/2025')],
    ['months first', dated('3/4/25 8:00 PM', '1/31/25 0:00')],
    ['dots', dated('4.3.2025', '31.1.2025')],
    ['months spelled out', dated('Tuesday, March 4, 2025', '31-janv.-25')],
    ['months in Spanish', dated('martes, 4 de marzo de 2025', '31 ene 2025')],
    ['serial dates', dated('45720', '45688.5')],
    ['zones', dated('2025-03-04T23:50:00-08:00', '2025/1/31')],
  ])('it is the same with %s', (_, save) => expect(read(save(clean))).toEqual(read(clean)));

  test.each([
    ['no date tells the order', '04/03/2025', '01/01/2025'],
    ['dates tell both orders', '04/03/2025', '31/01/2025"\n"01/31/2025'],
  ])('day and month are asked when %s', (_, one, other) => {
    const text = dated(one, other)(clean);
    expect(read(text)).toEqual({
      question: expect.stringMatching(/^Line 2: the date 04\/03\/2025/),
      readings: { 'day-first': '2025-03-04', 'month-first': '2025-04-03' },
    });
    expect(['day-first', 'month-first'].map((order) => read(text, order).plays[0].date)).toEqual([
      '2025-03-04',
      '2025-04-03',
    ]);
  });

  test.each(['2025-02-30', '25-03-04', 'last week', '13/13/2025'])('the date “%s” is not guessed', (date) => {
    expect(read(clean.replace('2025-03-04', date)).skipped).toEqual([
      expect.stringContaining(`Line 2: “${date}” cannot`),
    ]);
  });

  test('rows without an id keep their keys when others are added, and two alike stay two', () => {
    const keysOf = (...lines) => read(['date,game,result', ...lines].join('\n')).plays.flatMap(({ keys }) => keys);
    const row = '2025-03-04,v-sabotage,won';
    const twice = keysOf(row, row);
    expect(new Set(twice).size).toBe(2);
    expect(keysOf('2025-03-01,v-sabotage,draw', row, row).slice(1)).toEqual(twice);
  });

  test('no cell begins a formula, whichever separator a spreadsheet assumes, and each reads back as it was', () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@＝\'",;\t\r\n a1') });
    const property = fc.property(text, (cell) => {
      const written = csvOf([['first', cell]]);
      const [[, stored]] = parse(written);
      for (const part of stored.split(/[;\t\r\n]/)) expect(part).not.toMatch(/^[ "]*[=+\-@＝]/);
      expect(unguarded(stored)).toBe(cell);
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});

test.each([
  ['nothing', ' \n', /empty/],
  ['a workbook', 'PK\x03\x04', /Save the sheet as CSV/],
  ['cut JSON', bgStats(season).slice(0, -40), /cut short/],
  ['broken JSON', bgStats(season).replace('"plays":', '"plays"'), /not valid JSON/],
  ['other JSON', '{"games": []}', /no list called “plays”/],
  ['cut XML', bgg({}).slice(0, -20), /cut short/],
  ['broken XML', bgg({}).replace('<item', '<item <'), /not valid XML at line 4/],
  [
    'an error from BoardGameGeek',
    '<div class="messagebox error">\n Invalid object or user </div>',
    /instead of plays: “Invalid object or user”/,
  ],
  ['BoardGameGeek’s refusal', BGG_REFUSAL, /needs a token\. Get one at .* BG Stats/],
  [
    'that refusal saved as a web page',
    `<html><head><style>pre{}</style></head><body><pre>${BGG_REFUSAL}</pre></body></html>`,
    /needs a token/,
  ],
  ['that refusal as XML', '<?xml version="1.0"?><error><message>401 Unauthorized</message></error>', /needs a token/],
  ['one bad file among several', [bgg({}), BGG_REFUSAL], /^BAD_USER_INPUT: file-2: .*needs a token/],
  ['a collection', '<items/>', /not BoardGameGeek’s list of plays/],
  ['endless nesting', '<a>'.repeat(100_000), /not BoardGameGeek’s list of plays/],
  ['a web page', '<!DOCTYPE html><html><p>', /web page/],
  ['a huge quantity', bgg({ quantity: 1e9 }), /^LIMIT_EXCEEDED: .*5,000 plays/],
  ['other CSV', 'Name,Age\nAna,3', /columns Date and Game/],
  ['the CSV of moments', 'Campaign,Game,Moment,Date,Summary\n', /lists a timeline’s entries/],
  ['an open quotation', 'Date,Game\n2025-03-04,"V-Sab\n', /quotation mark on line 2/],
  ['a cell too many', 'Date,Game,Comment\n2025-03-04,V-Sabotage,one, two\n', /Line 2 has more cells/],
  ['a column twice', 'Date,Game,Date\n', /second column for “Date”/],
])('%s is refused with its cause', (_, content, cause) => expect(refusal(content)).toMatch(cause));

test('a log that is cut or changed anywhere is read or refused, and never crashes the reader', () => {
  const logs = fc.constantFrom(
    bgStats(season),
    bgg({ players: [{ color: 'M1' }] }),
    'Date,Game\n1/2/25,"V-Sabotage"\n',
  );
  const property = fc.property(
    logs,
    fc.nat(),
    fc.nat(30),
    fc.string({ unit: 'binary', maxLength: 3 }),
    (log, at, cut, put) => {
      const from = at % log.length;
      expect(refusal(log.slice(0, from) + put + log.slice(from + cut))).toBeTruthy();
    },
  );
  fc.assert(property, { seed: 7, numRuns: 500 });
});
