import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkCertificate, newSigningKey } from '@debrief/certificates';
import Database from 'better-sqlite3';
import { games } from '../../libs/engine/src/games';
import { linkOf } from '../../libs/certificates/src/certificate';
import { signatureOf } from '../../libs/certificates/src/signature';
import { insert, played, quietWin, wound } from './live-terrain';
import { copyLog } from './log';
import { debrief, scratchFolder, startServer } from './server';
import { challenge, newSquad, win } from './squad';

let server;
let squad;
let game;
let certificate;
const scratch = scratchFolder();
const FILE = 'fileName text fingerprint';

beforeAll(async () => {
  server = await startServer();
  squad = await newSquad(server, 'Baker <Street>');
  game = await played(squad, quietWin);
  await played(squad, [win(['tnt'])]);
  certificate = await squad.owner.call(
    'certifyChallenge',
    { squadId: squad.squadId, challenge: challenge('unhurt-sniper') },
    FILE,
  );
});
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true });
});

function verify(content) {
  writeFileSync(join(scratch, 'file'), content);
  return debrief(['verify', join(scratch, 'file')], { DEBRIEF_DATA: join(scratch, 'no data') });
}

function altered(change, text = certificate.text) {
  const file = JSON.parse(text);
  change(Object.values(file.moments)[0], file);
  return JSON.stringify(file);
}

/** What a forger with a key of their own can do. */
function forged(change, text = certificate.text) {
  const key = newSigningKey();
  return altered((line, file) => {
    change(line, file);
    const [chain] = file.statement.chains;
    let hash;
    chain.links = line.map((moment) => [moment.number, (hash = linkOf(chain.campaign, hash, moment))]);
    Object.assign(file, { signer: key.publicKey, signature: signatureOf(file.statement, key) });
  }, text);
}

test('debrief verify replays a certificate without a server or a data folder, and names its signer', async () => {
  const { code, stdout } = await verify(certificate.text);
  expect([code, certificate.fileName, existsSync(join(scratch, 'no data'))]).toEqual([
    0,
    'debrief-unhurt-sniper.certificate.json',
    false,
  ]);
  for (const words of [
    'Baker <Street> earned',
    'PROVEN',
    'decided again by the rules: 15',
    `Signer: ${certificate.fingerprint}`,
    'not show that the players told the truth',
  ])
    expect(stdout).toContain(words);
});

test('it holds as an editor saves it: indented, with other line ends, in UTF-16', async () => {
  const text = JSON.stringify(JSON.parse(certificate.text), null, 2).replaceAll('\n', '\r\n');
  expect(await verify(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toMatchObject({ code: 0 });
});

test('a changed moment exits 1 by name, and so does a file that is no certificate, in one line', async () => {
  expect(await verify(altered((line) => (line[3].by = 'someone')))).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^debrief: .*Moment 4 of campaign \w+ was changed\.\n$/),
  });
  expect(await verify(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0]))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^debrief: .*not a Debrief certificate\.\n$/),
  });
  expect(await debrief(['verify', join(scratch, 'absent')])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no such file'),
  });
});

test.each([
  ['a moment is removed', () => altered((line) => line.splice(4, 1)), /Moment 5 .* is missing/],
  ['the last is removed', () => altered((line) => line.pop()), /Moment 15 .* is missing/],
  ['two change places', () => altered((line) => line.splice(3, 2, line[4], line[3])), /Moment 4 .* is out of order/],
  ['one is added', () => altered((line) => line.push({ ...line[3], number: 16 })), /Moment 16 .* was added/],
  ['one is emptied', () => altered((line) => (line[5] = null)), /Moment 6 .* was changed/],
  [
    'the verdict is changed',
    () => altered((_, file) => (file.statement.verdicts[0].challenge = challenge('tnt'))),
    /signature does not hold/,
  ],
  [
    'the signer is changed',
    () => altered((_, file) => (file.signer = newSigningKey().publicKey)),
    /signature does not hold/,
  ],
  ['it is cut short', () => certificate.text.slice(0, -40), /cut short/],
  ['it is of a later format', () => altered((_, file) => (file.debriefCertificate = 3)), /newer version/],
  ['it lacks its moments', () => altered((_, file) => delete file.moments), /lacks/],
  ['it is other JSON', () => '[1, 2]', /not a Debrief certificate/],
  [
    'a forger signs an illegal move',
    () => forged((line) => (line[3].action.move.commando = 'scout')),
    /Moment 4 .* does not obey the rules/,
  ],
  [
    'a forger signs events that no action is behind',
    () => forged((line) => Object.assign(line[3], { action: null, secret: true })),
    /Moment 4 .* does not obey the rules/,
  ],
  ['a forger signs an unfinished terrain', () => forged((line) => line.pop()), /replay finds it not earned/],
  [
    'a forger names another challenge',
    () => forged((_, file) => (file.statement.subject.challenge = challenge('tnt'))),
    /None of its verdicts/,
  ],
  [
    'a forger names a medal',
    () => forged((_, file) => (file.statement.subject = { kind: 'medal', rank: 1 })),
    /do not tick all the boxes/,
  ],
  ['a forger signs nonsense', () => forged((line) => (line[3].events = 7)), /no log that Debrief can replay/],
])('a certificate is rejected when %s', (_, text, reason) => {
  expect(() => checkCertificate(text(), games)).toThrow(reason);
});

test('a verdict that rests on a moment which is excused as played under other rules says so first', async () => {
  const excused = (line, file) => {
    line[3].action.move.commando = 'scout';
    file.statement.chains[0].earlierRules = [4];
  };
  const { code, stdout } = await verify(forged(excused));
  expect([code, ...stdout.split('\n').slice(0, 2)]).toEqual([
    0,
    expect.stringMatching(/^Not fully checked: this rests on entry 4 \(.+\), which the rules could not confirm/),
    expect.stringMatching(/^The certificate holds/),
  ]);
  const ofOtherRules = forged((line, file) => {
    line[10].action.move.commando = 'scout';
    file.statement.rules = 1;
  });
  expect(doubtsOf(ofOtherRules)).toEqual([11]);
});

function doubtsOf(text) {
  return checkCertificate(text, games).lines.flatMap(({ doubts }) => doubts.map(({ moment }) => moment.number));
}

describe('a mission with hidden cards', () => {
  let texts;
  const eventOf = (line, type, nth = 0) => line.flatMap(({ events }) => events).filter((it) => it.type === type)[nth];

  // Moment 3 deals, 4 and 5 play a card each, 6 ends the mission, 7 and 8 show the Motivations, and 9 is another mission.
  beforeAll(async () => {
    const { squadId, owner } = squad;
    const setup = { mission: 'ADVANCED_1', players: 2, digital: ['SKILLS', 'MOTIVATIONS'] };
    const { id: campaignId } = await owner.call('startMandalorian', { squadId, setup }, 'id');
    const OPTIONS = 'state { ... on MandalorianState { options { action refusal { code } } } }';
    const play = async (action) => (await owner.call('playMandalorian', { campaignId, action }, OPTIONS)).state.options;
    await play({ takeSeats: [1, 2] });
    let options = await play({ beginLiveLog: true });
    for (const slot of ['MOVE', 'ATTACK'])
      options = await play(options.find(({ action, refusal }) => action.playCard?.slot === slot && !refusal).action);
    await play({ endMission: { result: 'WON' } });
    for (const seat of [1, 2]) await play({ showMotivation: { seat } });
    await play({ setUp: { mission: 'STORY_1', players: 2, outcome: { result: 'WON' } } });
    const certify = async (span) => (await owner.call('certifyGame', { campaignId, span }, 'text')).text;
    texts = [await certify(1), await certify(2)];
  });

  test('is judged whole, from the cards that were shown', async () => {
    expect(checkCertificate(texts[0], games).moments).toEqual({ all: 9, judged: 9, secret: 0, earlierRules: 0 });
    expect(JSON.parse(texts[0]).moments[Object.keys(JSON.parse(texts[0]).moments)[0]][2]).toMatchObject({
      secret: true,
    });
    expect((await verify(texts[0])).stdout).toMatch(/^The certificate holds: Baker <Street> finished .*\n.*: won\./);
  });

  const playsTwice = (line) => {
    const [first, second] = [eventOf(line, 'CardPlayed'), eventOf(line, 'CardPlayed', 1)];
    Object.assign(second, { ...first, slot: second.slot });
    line[4].action.playCard.card = first.card;
  };
  test.each([
    ['plays one card twice', playsTwice, 5],
    [
      'calls a win secret, with no action behind it',
      (line) => Object.assign(line[5], { action: null, secret: true }),
      6,
    ],
    ['gives a card more strength than it has', (line) => (eventOf(line, 'CardPlayed').strength = 9), 4],
  ])('whose forger %s rests on that moment, and the next mission does not', (_, change, number) => {
    expect([doubtsOf(forged(change, texts[0]))[0], doubtsOf(forged(change, texts[1]))]).toEqual([number, []]);
  });
});

test.each([
  ['medal', { all: 2, judged: 2, secret: 0, earlierRules: 0 }],
  // Its moment 8 plays a tactical card for its strength, which today's rules do not give.
  ['hidden-cards', { all: 59, judged: 58, secret: 1, earlierRules: 0 }],
])('the certificate “%s” of the first release still verifies', (name, moments) => {
  const text = readFileSync(join(__dirname, '..', 'released', 'certificates', `${name}.json`), 'utf8');
  expect(checkCertificate(text, games).moments).toEqual(moments);
});

test('a medal’s certificate holds every game behind it, under the same key after a rebuild', async () => {
  await server.rebuildAndRestart();
  const medal = await squad.owner.call('certifyMedal', { squadId: squad.squadId, rank: 1 }, FILE);
  const { statement, audits, fingerprint } = checkCertificate(medal.text, games);
  expect([statement.chains.length, fingerprint]).toEqual([2, certificate.fingerprint]);
  expect(audits.map(({ verdict }) => verdict)).toEqual(expect.arrayContaining(['proven', 'attested']));
});

test('only what is earned is certified, and an amended game’s certificate has its caveat', async () => {
  const refusal = async (field, args) => (await squad.owner.failure(field, { squadId: squad.squadId, ...args })).code;
  await game.amend([insert(4, wound('SNIPER'))]);
  expect(await refusal('certifyChallenge', { challenge: challenge('unhurt-sniper') })).toBe('CONFLICT');
  expect(await refusal('certifyChallenge', { challenge: 'no.such' })).toBe('NOT_FOUND');
  expect([await refusal('certifyMedal', { rank: 6 }), await refusal('certifyMedal', { rank: 7 })]).toEqual([
    'CONFLICT',
    'NOT_FOUND',
  ]);
  const { text } = await squad.owner.call(
    'certifyChallenge',
    { squadId: squad.squadId, challenge: challenge('unhurt-medic') },
    FILE,
  );
  expect(checkCertificate(text, games).audits[0].caveats.map(({ key }) => key)).toContain('caveat.amended');
});

describe('debrief verify --data', () => {
  const moment = (number) => `stream = 'campaign-${game.id}' AND revision = ${number - 1}`;
  const tamper = (file, sql) => {
    const copy = new Database(file);
    for (const trigger of copy.prepare(`SELECT name FROM sqlite_schema WHERE type = 'trigger'`).pluck().all())
      copy.exec(`DROP TRIGGER ${trigger}`);
    copy.exec(sql).close();
  };

  test.each([
    [
      'is changed',
      () => `UPDATE events SET json = replace(json, 'small', 'large') WHERE ${moment(4)}`,
      'moment 4 was changed',
    ],
    ['is removed', () => `DELETE FROM events WHERE ${moment(4)}`, 'moment 4 is missing'],
    [
      'changes places with the next',
      () => `CREATE TABLE pair AS SELECT revision, json FROM events WHERE ${moment(4)} OR ${moment(5)};
        UPDATE events SET json = (SELECT json FROM pair WHERE pair.revision != events.revision) WHERE ${moment(4)} OR ${moment(5)}; DROP TABLE pair`,
      'moment 4 is out of order',
    ],
    ['is no longer JSON', () => `UPDATE events SET json = 'oops' WHERE ${moment(4)}`, 'append 4'],
    ['is cut off the end', () => `DELETE FROM events WHERE ${moment(15)} OR ${moment(16)}`, 'Moment 15 is missing'],
  ])('names a moment that %s', async (name, sql, words) => {
    const data = join(scratch, name);
    mkdirSync(data);
    await copyLog(server, data);
    if (name.includes('cut off')) await debrief(['rebuild', '--data', data]);
    tamper(join(data, 'events.sqlite'), sql());
    expect(await debrief(['verify', '--data', data])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(words),
    });
  });
});
