import { readFileSync } from 'node:fs';
import { checkCertificate } from '@debrief/certificates';
import { games } from '../../../libs/engine/src/games';
import { insert, loneTerrain, move, quietWin, wound } from '../../e2e/live-terrain';
import { win } from '../../e2e/squad';
import { mission, terrain } from '../games';
import { operationOf } from '../operation-of';
import { atTheTable } from '../table';

const FIRST_MEDAL = /King’s recommendation/;
const lone = { ...loneTerrain, operations: [], modes: [] };

atTheTable('history on a phone', (table) => {
  test('a forgotten wound costs a medal: the preview warns, the audit points at it, and one undo brings the medal back', async () => {
    // The quiet win is worth 13 points, so a first row of 13 boxes rests on every one of them.
    const game = await terrain(table, quietWin, lone, [{ medal: { rank: 1, boxes: 13 } }]);
    const sheet = `/squads/${game.squadId}/v-sabotage/challenges`;
    const ana = await game.open({}, '/timeline/4');
    const ben = await game.open({}, '');
    await ben.goesTo(sheet);
    await ben.sees(ben.medal(FIRST_MEDAL), '13 of 13', 'Earned');

    await ana.tap(ana.button('Change the past'), ana.link(/Insert after it/));
    await ana.tap(ana.section('Sniper').getByRole('button', { name: /Wound/ }));
    await ana.sees(ana.page.getByRole('alert'), 'The squad will lose a medal', FIRST_MEDAL);
    await ana.sees(ana.section('Challenges'), 'Sniper', 'Proven', 'Not earned', 'falls by 1');
    await ana.page.reload();
    await ana.sees(ana.section('The table today'), 'Sniper', 'wounds', '11 later actions are kept');
    await ben.sees(ben.medal(FIRST_MEDAL), 'Earned');

    await ana.tap(ana.button('Apply'));
    await ana.sees(ana.heading('Changed later: inserted “Sniper was wounded”'));
    await ben.sees(ben.medal(FIRST_MEDAL), '12 of 13');
    await ben.goesTo(`${sheet}/vs.challenge.unhurt-sniper`);
    await ben.sees(ben.section('How it changed'), 'Not earned', 'by a change to the past');
    await ben.tap(ben.link(/^Entry \d+ Sniper was wounded/));
    await ben.sees(ben.page.getByRole('article'), 'Sniper was wounded', 'inserted afterwards');

    await ben.goesTo(sheet);
    expect(await ana.tapsFor(() => ana.tap(ana.button(/Undo.*Changed later/)))).toBe(1);
    await ben.sees(ben.medal(FIRST_MEDAL), '13 of 13', 'Earned');

    const download = ben.page.waitForEvent('download');
    await ben.tap(ben.button('Certificate'));
    const { fingerprint } = checkCertificate(readFileSync(await (await download).path(), 'utf8'), games);
    await ben.sees(ben.dialog(), 'debrief verify debrief-medal-1.certificate.json', fingerprint);
  });

  test('an amendment whose answers are lost says that it may be applied, and applies once across a reload', async () => {
    const game = await terrain(table, quietWin.slice(0, 2), lone);
    const ana = await game.open({}, '/amend/after/3');
    ana.expectsOutage = true;
    await ana.page.route('**/graphql', async (route) => {
      if (operationOf(route.request()) !== 'AmendVSabotage') return route.continue();
      await game.owner.post(route.request().postData());
      return route.abort();
    });
    await ana.tap(ana.section('Sniper').getByRole('button', { name: /Wound/ }), ana.button('Apply'));
    await ana.sees(ana.page.getByRole('alert'), 'may already be saved');
    await ana.page.unroute('**/graphql');
    await ana.page.reload();
    await ana.sees(ana.text('may already be applied'));

    await ana.tap(ana.button('Apply'));
    await ana.sees(ana.heading('Changed later: inserted “Sniper was wounded”'));
    expect((await game.log()).filter((summary) => summary === 'Sniper was wounded')).toHaveLength(1);
  });

  test('a report says that a challenge earns nothing a second time, or in a what-if', async () => {
    const game = await terrain(table, [win(['tnt']), win(['tnt'])], {
      operations: ['snowflake', 'silence'],
      modes: ['CAMPAIGN'],
    });
    const ana = await game.open({}, '/terrains/1');
    const points = (name: string | RegExp) => ana.link(/TNT/).getByRole('img', { name });
    await ana.sees(points(/earned/));
    await ana.goesTo(`${game.path}/terrains/2`);
    await ana.sees(ana.link(/TNT/), 'It earns nothing: the squad had already earned it');
    await ana.sees(points(/^0 points$/));

    const { id } = await game.owner.call('fork', { campaignId: game.id }, 'id');
    await ana.goesTo(`/campaigns/${id}/terrains/1`);
    await ana.sees(ana.link(/TNT/), 'It earns nothing in a what-if');
    expect(await ana.section(/^Challenges$/).innerText()).not.toMatch(/proven|your word/i);
  });

  test('a later action that no longer fits is shown with its reason, and is kept or dropped', async () => {
    const game = await terrain(table, [...quietWin.slice(0, 3), move('SNIPER'), move('SNIPER'), move('MEDIC')], lone);
    const ana = await game.open({}, '/amend/after/3');
    await ana.tap(ana.section('Sniper').getByRole('button', { name: /Wound/ }));
    await ana.sees(ana.section('1 later action no longer fits'), 'Sniper moved', 'Entry 6');
    await ana.sees(ana.button('Apply, and drop 1'));
    await ana.tap(ana.checkbox('Keep them all as we played them'));
    await ana.sees(ana.text('1 is kept by an override'));
    await ana.tap(ana.checkbox('Keep them all as we played them'), ana.button('Keep it anyway'));
    await ana.sees(ana.section('Your changes'), 'Entry 6 is kept by an override');
    await ana.tap(ana.button(/Take back this change: Sniper moved/), ana.button('Drop it'));
    await ana.sees(ana.section('The table today'), '3 later actions are kept');
    await ana.tap(ana.button(/^Apply$/));
    await ana.sees(ana.page.getByRole('article'), 'inserted “Sniper was wounded”', 'removed “Sniper moved');
  });

  test('a struck move leaves a turn unfinished, which one tap mends; the picker shows one commando at a time', async () => {
    const moves = ['SNIPER', 'SNIPER', 'SNIPER', 'MEDIC', 'MEDIC'].map(move);
    const game = await terrain(table, [...quietWin.slice(0, 2), ...moves], {
      ...lone,
      commandos: ['SNIPER', 'MEDIC', 'SCOUT'],
    });
    const ana = await game.open({}, '/amend/after/4');
    await ana.sees(ana.section('Sniper'), 'Shoot');
    expect(await ana.page.getByRole('main').getByRole('button').count()).toBeLessThan(20);
    await ana.tap(ana.radio('Medic'));
    await ana.sees(ana.section('Medic'), 'Wound', 'Only by an override');

    await ana.goesTo(`${game.path}/timeline/5`);
    await ana.tap(ana.button('Change the past'), ana.button(/Remove it/));
    await ana.sees(ana.section('2 later actions no longer fit'));
    await ana.tap(ana.button(/^Add “Sniper/));
    await ana.sees(ana.section('The table today'), '3 later actions are kept');
    await ana.tap(ana.button(/^Apply$/));
    await ana.sees(ana.page.getByRole('article'), 'removed “Sniper moved', 'inserted “Sniper');
  });

  test('a debrief and a set-up are replaced in their own forms, and keep what is not changed', async () => {
    const filed = { debriefTerrain: { ...win(['tnt', 'no-grenade']).debriefTerrain, eliminated: ['MEDIC'] } };
    const game = await terrain(table, [filed], { modes: [] });
    const ana = await game.open({}, '/amend/replace/2');
    await ana.settles();
    await ana.tap(ana.page.getByRole('checkbox', { name: /TNT/ }), ana.button('See the effect'));
    await ana.sees(ana.section('The table today'), 'It stays as it is');
    expect(await ana.section('Challenges').getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringMatching(/TNT/),
    ]);

    await ana.goesTo(`${game.path}/timeline/1`);
    await ana.tap(ana.button('Change the past'), ana.link(/Replace it/), ana.radio('Veteran'));
    await ana.tap(ana.button('See the effect'));
    await ana.sees(ana.section('The table today'), 'Veteran');
    await ana.tap(ana.button(/^Apply$/));
    await ana.sees(ana.page.getByRole('article'), 'Changed later');
    const { audits } = await game.owner.call('campaign', { id: game.id }, 'audits { claimed challenge { id } }');
    expect(audits.flatMap((it) => (it.claimed ? it.challenge.id : []))).toEqual(['vs.challenge.no-grenade']);
  });

  test('the end of a mission is replaced with its claim', async () => {
    const ended = { endMission: { result: 'LOST', claims: ['ma.challenge.at-st'] } };
    const game = await mission(table, [ended], { mission: 'MERCENARY_A', board: 1, difficulty: 'EXPERT' });
    const ana = await game.open({}, '/amend/replace/2');
    await ana.tap(ana.radio('Objective met'));
    await ana.tap(ana.button('See the effect'));
    await ana.sees(ana.section('The table today'), 'lost', 'won');
    expect(await ana.section('Challenges').count()).toBe(0);
  });

  test('a recorded mission gets its true result, and a correction is entered in the past', async () => {
    const live = [{ setUp: { mission: 'STORY_2' } }, { beginLiveLog: true }];
    const game = await mission(table, live, { difficulty: 'EXPERT', outcome: { result: 'LOST' } });
    const ana = await game.open({}, '/timeline/1');
    await ana.tap(
      ana.button('Change the past'),
      ana.link(/Replace it/),
      ana.radio('Objective met'),
      ana.button('See the effect'),
    );
    await ana.sees(ana.section('Your changes'), 'Won Story mission 1', 'Replaces entry 1: Lost Story mission 1');
    await ana.sees(ana.section('Challenges'), 'Expert Bounty Hunter', 'Proven');

    await ana.goesTo(`${game.path}/amend/after/3`);
    await ana.tap(ana.button(/^Correct/), ana.dialog().getByRole('button', { name: /more/i }).first());
    await ana.tap(ana.dialog().locator('[type=submit]'));
    await ana.sees(ana.section('The table today'), 'damage', '2 later actions are kept');
    await ana.tap(ana.button('Apply'));
    await ana.sees(ana.page.getByRole('article'), 'Changed later', 'Won Story mission 1', 'inserted');
  });

  test('a mission is replayed by turn, compared, filtered and forked', async () => {
    const turn = [
      { playCard: { slot: 'MOVE', strength: 1 } },
      { playCard: { slot: 'INTEL', strength: 1 } },
      { proceed: true },
    ];
    const game = await mission(table, [
      { beginLiveLog: true },
      ...turn,
      { harm: { character: 'IG_11', amount: 2 } },
      ...turn,
    ]);
    const ana = await game.open({}, '/timeline/1');
    const card = ana.page.getByRole('article');
    await ana.tap(ana.checkbox('By turn'), ana.button('Next turn'));
    await ana.sees(card, 'Entry 2');
    await ana.tap(ana.button('Next turn'));
    await ana.sees(card, 'Entry 5', 'whose turn');
    await ana.tap(ana.button(/^Play$/));
    await ana.sees(card, 'Entry 9', 'Now');
    await ana.tap(ana.button('Previous turn'));
    await ana.sees(card, 'Entry 5');

    await ana.tap(ana.link('Compare'));
    await ana.sees(ana.section('On the table'), 'IG-11', 'damage');
    await ana.goesTo(`${game.path}/moments`);
    await ana.page.getByLabel('What').selectOption('Wounds and damage');
    await ana.sees(ana.section('1 entry'), 'IG-11 took 2 damage', 'Turn 2');
    await ana.tap(ana.link(/IG-11 took/), ana.button('What if…'), ana.button('Start the what-if'));
    await ana.page.waitForURL((url) => !url.pathname.includes(game.id));
    await ana.sees(ana.page.getByRole('main'), 'What-if: does not count', 'Turn 2');
    expect(ana.page.url()).toMatch(/\/table$/);
    expect(await ana.button(/Undo/).count()).toBe(0);
  });

  test('a claim is withdrawn from its audit, the owner counts only proof, and a chart leads to its moments', async () => {
    const game = await terrain(table, [win(['tnt', 'no-grenade'])]);
    const ana = await game.open({}, '');
    await ana.goesTo(`/squads/${game.squadId}/v-sabotage/challenges/vs.challenge.tnt`);
    await ana.sees(ana.section('Verdicts'), 'Your word', 'Claimed by');
    await ana.tap(ana.button('Withdraw the claim'));
    await ana.sees(ana.section('Verdicts'), 'No game proves or claims it now');

    await ana.tap(ana.link('Statistics'));
    await ana.sees(ana.section('How far have we come?'), '1 point from 1 challenge');
    await ana.tap(ana.link(/^2 commandos 1 of 1/));
    await ana.sees(ana.section('1 entry'), 'Won Greatsword, terrain 1');
    await ana.tap(ana.link('Challenges'), ana.checkbox('Count only what the log proves'));
    await ana.sees(ana.medal(FIRST_MEDAL), '0 of 5');
  });

  test('a timeline of 10,000 moments scrolls and scrubs without loading them all', async () => {
    const game = await terrain(table, quietWin.slice(0, 2), lone);
    const roll = { rollDice: { blueFaces: [1] } };
    let head = 3;
    while (head < 10_000) {
      const edits = [...Array(199).fill(insert(head, roll)), ...(head === 3 ? [insert(head, wound('MEDIC'))] : [])];
      ({
        head: { number: head },
      } = await game.owner.call('amendVSabotage', { campaignId: game.id, edits }, 'head { number }'));
    }

    const ana = await game.open({}, '');
    let loaded = 0;
    await ana.page.route('**/graphql', async (route) => {
      const response = await route.fetch({ url: `${table.loopbackUrl()}/graphql` });
      loaded += (await response.text()).split('"summary"').length - 1;
      await route.fulfill({ response });
    });
    await ana.tap(ana.link('Timeline'));
    await ana.sees(ana.page.getByRole('article'), `Entry ${head}`);
    await ana.page.getByRole('slider').fill('4999');
    await ana.sees(ana.page.getByRole('article'), 'Entry 5000');
    const list = ana.page.getByRole('group', { name: 'All entries' });
    await list.evaluate((element) => element.scrollTo({ top: element.scrollHeight * 0.02 }));
    await ana.tap(list.getByRole('link', { name: /^203 Medic was wounded/ }));
    await ana.sees(ana.page.getByRole('article'), 'Entry 203');
    await ana.page.unrouteAll({ behavior: 'ignoreErrors' });
    expect(loaded).toBeLessThan(500);
  });
});
