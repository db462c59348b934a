import { matchPlays } from '@debrief/play-logs';
import { bgg, bgStats, seats, sheet } from './logs';
import { readLog } from './reading';

/** The squad's plays once it has imported a log, and then changed them so. */
const imported = (content, changes = {}) =>
  readLog(content).plays.map((play, at) => ({
    ...play,
    campaignId: `c${at}`,
    game: play.game.id,
    fingerprints: [play.fingerprint],
    recordedAt: null,
    discarded: false,
    ...changes,
  }));

/** For each play: `new`, or `same` or `ask` with the facts that the log would change. */
const verdicts = (content, squad) =>
  matchPlays(readLog(content).plays, squad).map((match) =>
    match ? [match.isSure ? 'same' : 'ask', ...match.changes].join(' ') : 'new',
  );

const row = ({
  date = '2025-02-01',
  game = 'Mandalorian',
  mission = 'M1',
  result = 'Won',
  characters = '',
  minutes = 40,
  id = '',
}) => [date, game, mission, result, characters, minutes, id].join();

describe.each([
  [
    'with an id of its own',
    17,
    [
      ['as it was', {}, 'same'],
      ['saved as a decimal', { id: '17.0' }, 'same'],
      ['with another result and length', { result: 'Lost', minutes: 55 }, 'same result minutes'],
      ['with its result taken out', { result: '' }, 'same'],
      ['with another date alone', { date: '2025-02-08' }, 'ask date'],
      ['with another id', { id: 18 }, 'new'],
      ['from another sheet', { date: '2024-05-05', mission: 'M2' }, 'new'],
      ['of the other game', { game: 'V-Sabotage' }, 'new'],
    ],
  ],
  [
    'without an id',
    '',
    [
      ['as it was', {}, 'same'],
      ['with an id added', { id: 17 }, 'same'],
      ['with its team filled in', { characters: 'Burg' }, 'same characters'],
      ['with another result', { result: 'Lost' }, 'ask result'],
      ['with another result and length', { result: 'Lost', minutes: 55 }, 'new'],
      ['on another day', { date: '2025-02-02' }, 'new'],
    ],
  ],
])('a row %s', (_, id, cases) => {
  test.each(cases)('%s', (__, change, verdict) => {
    expect(verdicts(sheet(row({ id, ...change })), imported(sheet(row({ id }))))).toEqual([verdict]);
  });

  test('is not taken for a new row that is like it', () => {
    const both = sheet(row({ id: id && 18, result: 'Lost' }), row({ id }));
    expect(verdicts(both, imported(sheet(row({ id }))))).toEqual(['new', 'same']);
  });
});

test('a discarded row stays discarded when it is read in another way, and no other row is taken for it', () => {
  const discarded = imported(sheet(row({})), { discarded: true });
  expect(verdicts(sheet(row({ id: 17 })), discarded)).toEqual(['same']);
  expect(verdicts(sheet(row({ characters: 'Burg' })), discarded)).toEqual(['same']);
  expect(verdicts(sheet(row({ result: 'Lost' })), discarded)).toEqual(['new']);
  const kept = imported(sheet(row({ minutes: '' })));
  expect(verdicts(sheet(row({ characters: 'Burg' })), [...discarded, ...kept])).toEqual(['same characters minutes']);
});

test('rows that a sheet gave one id by mistake are all read', () => {
  const { plays } = readLog(sheet(row({ id: 3 }), row({ id: 3, mission: 'M2' })));
  expect(new Set(plays.flatMap(({ keys }) => keys)).size).toBe(2);
});

test('what was corrected here stays, until the log itself changes it', () => {
  const log = (board, more = {}) => bgStats([{ gameRefId: 7, board, playerScores: seats([true]), ...more }]);
  const squad = imported(log('M1'), { mission: 'story-2', result: 'lost' });
  expect(verdicts(log('M1'), squad)).toEqual(['same']);
  expect(verdicts(log('M1', { comments: 'Close' }), squad)).toEqual(['same comment']);
  expect(verdicts(log('M3'), squad)).toEqual(['same mission']);
});

test('another log fills in what is unknown, and overrules nothing', () => {
  const squad = imported(bgg({ length: 30 }));
  const fuller = bgStats([{ gameRefId: 7, bggId: 501, playDate: '2024-11-03', durationMin: 35, board: 'M2' }]);
  expect(verdicts(fuller, squad)).toEqual(['same mission']);
});

test.each([
  ['on its day', { date: '2025-02-01' }, ['ask', 'new']],
  ['on another day', { date: '2025-02-02' }, ['new', 'new']],
  ['that evening in Hawaii', { recordedAt: '2025-02-02T08:00:00.000Z' }, ['ask', 'new']],
  ['two days later', { recordedAt: '2025-02-03T12:00:00.000Z' }, ['new', 'new']],
  ['with another result', { date: '2025-02-01', result: 'lost' }, ['new', 'new']],
  ['with another mission', { date: '2025-02-01', mission: 'story-2' }, ['new', 'ask']],
])('a play that was recorded in Debrief %s is pointed out for one row at most', (_, recorded, expected) => {
  const squad = imported(sheet(row({})), { source: null, keys: ['debrief:c0/1'], date: null, ...recorded });
  expect(verdicts(sheet(row({}), row({ mission: '' })), squad)).toEqual(expected);
});

test('a play that two kinds of log hold is pointed out, whether or not the squad has it yet', () => {
  const logs = [sheet(row({})), bgg({ date: '2025-02-01' })];
  expect(verdicts(logs, [])).toEqual(['new', 'ask']);
  expect(verdicts(logs, imported(logs[0]))).toEqual(['ask', 'same']);
});
