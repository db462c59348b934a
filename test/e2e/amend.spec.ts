import { appends, nodes } from './client';
import { insert, loneTerrain, move, played, quietWin, strike, wound } from './live-terrain';
import { storedRecords } from './log';
import { startServer } from './server';
import { campaignOf, challenge, newSquad, win } from './squad';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const line = async (game) =>
  nodes((await game.read('moments(first: 500) { edges { node { summary } } }')).moments).map(({ summary }) => summary);
const wounds = async (game) =>
  (await game.read('state { ... on VSabotageState { troopers { wounds } } }')).state.troopers.map(
    (each) => each.wounds,
  );
const opening = quietWin.slice(0, 4);

describe('an amendment', () => {
  test('inserts a forgotten wound and keeps the rest, as the preview says; one undo takes it back, and redo restores it', async () => {
    const squad = await newSquad(server);
    const game = await played(squad, quietWin);
    const [before, points, written] = [await line(game), await squad.ticked(), await appends(server)];
    const edits = [insert(4, wound('SNIPER'))];

    const preview = await game.preview(
      edits,
      `version kept blindAt steps { edit summary refusal { code } } differences { text }
      verdicts { challenge { id } before after reason } challenges { challenge { id } before after } medals { before { ticked } after { ticked } }`,
    );
    expect(preview).toMatchObject({
      ...{ version: 15, kept: 11, blindAt: null, differences: [{ text: 'Sniper, wounds: 0 → 1' }] },
      steps: [{ edit: 0, summary: 'Sniper was wounded', refusal: null }],
      verdicts: [{ challenge: { id: challenge('unhurt-sniper') }, before: 'PROVEN', after: null }],
      challenges: [{ challenge: { id: challenge('unhurt-sniper') }, before: 1, after: 0 }],
    });
    expect(preview.medals.map(({ before, after }) => after.ticked - before.ticked)).toEqual([-1]);
    expect(await appends(server)).toBe(written);

    const { head } = await game.amend(edits, { expectedVersion: preview.version, note: 'We forgot <b>it</b>' });
    expect(head).toMatchObject({ summary: 'Changed later: inserted “Sniper was wounded”', amends: 15 });
    expect(head.details).toContain('Note: We forgot <b>it</b>');
    const after = [...before.slice(0, 4), 'Sniper was wounded', ...before.slice(4), head.summary];
    expect(await line(game)).toEqual(after);

    expect(await game.undo(head.number)).toMatchObject({ head: { number: 15 }, redoable: { number: head.number } });
    expect([await line(game), await squad.ticked()]).toEqual([before, points]);
    await game.undo(15);
    await game.redo();
    expect(await game.redo()).toMatchObject({ head: { number: head.number }, redoable: null });
    expect(await line(game)).toEqual(after);
  });

  test('vs.action-points: a later action that would be refused stops it, until it is overridden, replaced or dropped', async () => {
    const game = await played(await newSquad(server), [
      ...quietWin.slice(0, 3),
      move('SNIPER'),
      move('SNIPER'),
      move('MEDIC'),
    ]);
    const fourth = [insert(3, move('SNIPER'))];
    const written = await appends(server);
    const { steps } = await game.preview(fourth, 'steps { edit moment { number } refusal { rule overridable } }');
    expect(steps[1]).toEqual({
      edit: null,
      moment: { number: 6 },
      refusal: { rule: 'vs.action-points', overridable: true },
    });
    expect(await game.refusal(fourth)).toMatchObject({
      code: 'RULE_VIOLATION',
      rule: 'vs.action-points',
      message: expect.stringMatching(/^Entry 6 would be refused/),
    });
    expect(await appends(server)).toBe(written);

    const ways = [
      [[{ how: 'OVERRIDE', moment: 6 }], {}, 'by an override'],
      [[{ how: 'REPLACE', moment: 6, action: wound('MEDIC') }], {}, 'with “Medic was wounded”'],
      [[], { overrideRefused: true }, 'by an override'],
      [[strike(6)], {}, 'removed “Sniper moved'],
      [[], { dropRefused: true }, 'which no longer fitted'],
    ];
    for (const [mend, more, told] of ways) {
      const { head } = await game.amend([...fourth, ...mend], more);
      expect(head.details[1]).toContain(told);
      expect((await line(game)).at(-2)).toMatch(/^Medic moved/);
      await game.undo(head.number);
    }
  });

  test('says what is wrong with its edits, and writes nothing', async () => {
    const game = await played(await newSquad(server), opening);
    await game.undo(5);
    const written = await appends(server);
    const cases = [
      [[], 'BAD_USER_INPUT', 'at least one edit'],
      [[strike(99)], 'NOT_FOUND', 'no entry 99'],
      [[strike(5)], 'NOT_FOUND', 'not on the line that counts'],
      [[strike(1)], 'BAD_USER_INPUT', 'begins with its set-up'],
      [[{ how: 'REPLACE', moment: 1, action: win() }], 'BAD_USER_INPUT', 'begins with its set-up'],
      [[strike(4), { how: 'OVERRIDE', moment: 4 }], 'BAD_USER_INPUT', 'changed twice'],
      [[{ how: 'INSERT_AFTER', moment: 4 }], 'BAD_USER_INPUT', 'takes an action'],
      [[{ ...strike(4), action: win() }], 'BAD_USER_INPUT', 'takes an action'],
      [[insert(4, { blast: { cause: 'OTHER', kills: -1 } })], 'BAD_USER_INPUT', 'kills'],
      [[insert(4, wound('SCOUT'))], expect.any(String), 'The action after entry 4 would be refused'],
    ];
    for (const [edits, code, words] of cases) {
      expect(await game.refusal(edits, { dropRefused: true })).toMatchObject({
        code,
        message: expect.stringContaining(words),
      });
    }
    expect(await game.refusal([strike(4)], { expectedVersion: 5 })).toMatchObject({ code: 'CONFLICT' });
    expect(await appends(server)).toBe(written);
  });

  test('can replace the set-up, and plays old actions with the box as it was then', async () => {
    const squad = await newSquad(server);
    const { id } = await squad.owner.call(
      'startMandalorian',
      { squadId: squad.squadId, setup: { mission: 'STORY_1', difficulty: 'NOVICE' } },
      'id',
    );
    const play = (action) => squad.owner.call('playMandalorian', { campaignId: id, action });
    const health = (value) =>
      squad.owner.call('editMandalorianBox', {
        squadId: squad.squadId,
        entry: { character: { id: 'MANDALORIAN', health: value } },
      });
    await health(9);
    await play({ beginLiveLog: true });
    await health(4);
    await play({ endMission: { result: 'WON' } });

    const edits = [{ how: 'REPLACE', moment: 1, action: { setUp: { mission: 'STORY_1', difficulty: 'EXPERT' } } }];
    const selection =
      'audits { challenge { id } } state { ... on MandalorianState { figures { health { value } } } } compare(from: 3, to: 7) { ancestor { number } }';
    const { audits, state, compare } = await squad.owner.call('amendMandalorian', { campaignId: id, edits }, selection);
    expect([audits, state.figures[0].health.value, compare.ancestor]).toEqual([
      [{ challenge: { id: 'ma.challenge.expert-bounty-hunter' } }],
      9,
      null,
    ]);
  });

  test('replaces a V-Sabotage set-up, previews one that is refused, and takes none anywhere else', async () => {
    const game = await played(await newSquad(server), quietWin);
    const replace = (more) => [{ how: 'REPLACE', moment: 1, action: { setUp: { ...loneTerrain, ...more } } }];
    const selection = 'kept steps { refusal { code } } differences { text } stateAfter(moment: 3) { headline }';
    const refused = await game.preview(replace({ terrain: 'nowhere' }), selection, { overrideRefused: true });
    expect(refused).toEqual({
      kept: 0,
      steps: [{ refusal: { code: 'NOT_FOUND' } }],
      differences: [],
      stateAfter: null,
    });
    expect(await game.refusal([insert(3, { setUp: loneTerrain })])).toMatchObject({ code: 'BAD_USER_INPUT' });

    await game.amend(replace({ modifiers: ['ELITE_ESCORTS'] }));
    const { audits } = await game.read('audits { challenge { id } }');
    expect(audits).toContainEqual({ challenge: { id: challenge('elite-escorts') } });
  });

  test('a forgotten mission leaves the later ones as they were played', async () => {
    const { owner, squadId } = await newSquad(server);
    const won = (mission, more = {}) => ({ mission, outcome: { result: 'WON' }, ...more });
    const { id: campaignId } = await owner.call(
      'startMandalorian',
      { squadId, setup: won('STORY_1', { difficulty: 'STANDARD' }) },
      'id',
    );
    await owner.call('playMandalorian', { campaignId, action: { setUp: won('STORY_2') } });
    const edits = [insert(1, { setUp: won('STORY_4', { difficulty: 'EXPERT' }) })];
    const preview = await owner.call(
      'previewMandalorianAmendment',
      { campaignId, edits },
      'differences { text } challenges { after }',
    );
    expect(preview).toEqual({
      differences: [{ text: 'Story mission 4: not in play → won' }],
      challenges: [{ after: 1 }],
    });
  });

  test('keeps each later roll; a new one is never previewed, and failing cannot tell it', async () => {
    const roll = { rollDice: { blue: 8 } };
    const game = await played(await newSquad(server), [roll, roll, roll], { ...loneTerrain, digital: ['BLUE_DICE'] });
    const [setUp, , second, third] = await line(game);
    await game.amend([strike(2)]);
    expect((await line(game)).slice(0, 3)).toEqual([setUp, second, third]);

    const edits = [insert(1, roll), insert(1, wound('SCOUT'))];
    const preview = await game.preview(
      edits,
      'blindAt steps { summary } differences { text } stateAfter(moment: 1) { headline }',
    );
    expect(preview).toEqual({ blindAt: 1, steps: [{ summary: null }], differences: [], stateAfter: null });
    expect(await game.refusal(edits)).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('new draw'),
    });
    await game.amend(edits, { dropRefused: true });
    expect((await line(game)).slice(2, 4)).toEqual([second, third]);
  });
});

describe('an amendment that takes several appends', () => {
  const LENGTH = 420;
  let squad;
  let game;
  const drafts = async () =>
    (await storedRecords(server)).filter(
      ({ stream, type }) => stream.endsWith(game.id) && type.endsWith('BranchDrafted'),
    ).length;

  beforeAll(async () => {
    squad = await newSquad(server);
    const note = '東'.repeat(300);
    const corrections = Array.from({ length: LENGTH }, (_, index) => ({
      correct: { commando: 'MEDIC', bonusTokens: 1 + (index % 2), note },
    }));
    game = await played(squad, [...opening, ...corrections]);
  });

  test('applies whole, once, and survives a crash', async () => {
    const send = () => game.amend([insert(4, wound('SNIPER'))], { commandId: 'long' });
    const first = await send();
    expect(await drafts()).toBeGreaterThan(1);
    await server.killAndRestart();
    const written = await appends(server);
    expect([await send(), await appends(server), await wounds(game)]).toEqual([first, written, [1, 0]]);
    await game.undo(first.head.number);
  });

  test('keeps what someone else plays meanwhile, or is a conflict if it names a version', async () => {
    const [amended] = await Promise.all([game.amend([insert(4, wound('SNIPER'))]), game.play(wound('MEDIC'))]);
    expect(await wounds(game)).toEqual([1, 1]);
    await game.rewind(LENGTH + 5);

    const { version } = await game.read();
    const attempts = await Promise.all([
      game.refusal([insert(4, wound('SNIPER'))], { expectedVersion: version }),
      squad.owner.failure('playVSabotage', { campaignId: game.id, action: wound('MEDIC'), expectedVersion: version }),
    ]);
    expect(attempts.map((failure) => failure?.code).sort()).toEqual(['CONFLICT', undefined]);
    expect([amended.head.summary, await wounds(game)]).toEqual([
      expect.stringContaining('inserted'),
      attempts[0] ? [0, 1] : [1, 0],
    ]);
    await game.rewind(LENGTH + 5);
  });

  test('a fork of it takes several too, and equals the original', async () => {
    const fork = campaignOf(squad.owner, (await squad.owner.call('fork', { campaignId: game.id }, 'id')).id);
    expect((await line(fork)).slice(0, -1)).toEqual(await line(game));
    expect((await fork.read()).version).toBeGreaterThan(1);
  });
});

describe('a fork', () => {
  test('starts from any moment, plays on by itself, cannot go back beyond its start, and earns nothing', async () => {
    const squad = await newSquad(server);
    const game = await played(squad, quietWin.slice(0, -1));
    await game.rewind(4);
    const ask = () =>
      squad.owner.call(
        'fork',
        { campaignId: game.id, at: 14, name: 'What if', commandId: 'once' },
        'id name undoable forkedFrom { number campaign { id } }',
      );
    const made = await ask();
    expect(made).toMatchObject({
      name: 'What if',
      undoable: false,
      forkedFrom: { number: 14, campaign: { id: game.id } },
    });
    expect(await ask()).toEqual(made);

    const fork = campaignOf(squad.owner, made.id);
    await fork.play({ leave: 'MEDIC' });
    const { audits } = await fork.read('audits { verdict counts scored }');
    expect(audits).toContainEqual({ verdict: 'PROVEN', counts: false, scored: false });
    expect(
      await squad.read(`medals { ticked } all: campaigns { totalCount } campaigns(fork: false) { totalCount } moments { totalCount }
      statistics(game: V_SABOTAGE) { points { total } winRates { won } turns { turn } }`),
    ).toMatchObject({
      ...{
        medals: Array(6).fill({ ticked: 0 }),
        all: { totalCount: 2 },
        campaigns: { totalCount: 1 },
        moments: { totalCount: 4 },
      },
      statistics: { points: [], winRates: [], turns: [{ turn: 1 }] },
    });

    await fork.undo(16);
    const beyond = [
      ['undo', { moment: 15 }],
      ['rewind', { to: 3 }],
      ['amendVSabotage', { edits: [strike(4)] }],
    ];
    for (const [field, args] of beyond) {
      expect(await squad.owner.failure(field, { campaignId: fork.id, ...args })).toMatchObject({
        code: 'BAD_USER_INPUT',
        message: expect.stringContaining('what-if'),
      });
    }
    expect(await squad.owner.failure('fork', { campaignId: game.id, at: 99 })).toMatchObject({ code: 'NOT_FOUND' });
  });

  test('vs.medal.unlock: a win in it unlocks no card, and its draws are not the original’s', async () => {
    const squad = await newSquad(server);
    const game = await squad.start({
      setup: { operations: ['silence'], modes: ['XP'], commandos: ['SNIPER', 'SCOUT'], digital: ['BLUE_DICE'] },
    });
    const fork = campaignOf(squad.owner, (await squad.owner.call('fork', { campaignId: game.id }, 'id')).id);
    const cards = [];
    for (const each of [fork, game]) {
      await each.play(win(['tnt', 'no-grenade']));
      cards.push((await each.read('state { ... on VSabotageState { medalCards { name } } }')).state.medalCards);
      for (let rolls = 0; rolls < 3; rolls++) await each.play({ rollDice: { blue: 8 } });
    }
    expect(cards).toEqual([[], [{ name: 'Endurance' }]]);
    expect((await line(fork)).slice(-3)).not.toEqual((await line(game)).slice(-3));
  });
});
