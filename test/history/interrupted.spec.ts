import { StoreUnavailable } from '@debrief/event-store';
import { vSabotage } from '@debrief/v-sabotage';
import { CampaignRows } from '../../libs/campaigns/src/projections/campaign-rows';
import { newService, openService, squadIn } from './service';

const edits = [{ how: 'insert-after', moment: 3, action: { wound: { commando: 'sniper' } } }];
const wounds = (campaign) => campaign.folded().state.team.map((each) => each.wounds);

let service;
let campaign;
let head;

beforeAll(async () => {
  service = await newService();
  campaign = await (
    await squadIn(service, 'Interrupted', vSabotage)
  ).start({ terrain: 'route-de-foret', commandos: ['sniper', 'medic'] });
  for (const action of [{ beginLiveLog: true }, { proceed: true }]) await campaign.play(action);
  for (let count = 0; count < 400; count++)
    await campaign.play({ correct: { commando: 'medic', bonusTokens: 1 + (count % 2), note: '東'.repeat(300) } });
  ({ head } = campaign.row());
});
afterEach(async () => {
  jest.restoreAllMocks();
  await campaign.rewind(head);
});
afterAll(() => service.close());

/** Runs `meanwhile` in place of, or just before, the append that follows so many others. */
function after(count, meanwhile) {
  const append = service.store.append.bind(service.store);
  let made = 0;
  jest.spyOn(service.store, 'append').mockImplementation(async (...args) => {
    if (made++ === count) await meanwhile();
    return append(...args);
  });
}

test.each([0, 1, 3])(
  'a process that dies after %i of four appends has changed nothing, and the resend applies it',
  async (count) => {
    const before = campaign.row();
    const request = { commandId: `dies after ${count}`, expectedVersion: before.version };
    after(count, () => Promise.reject(new StoreUnavailable('The process died.')));
    await expect(campaign.amend(edits, request)).rejects.toThrow('died');

    const restarted = await openService(service.store);
    expect(restarted.get(CampaignRows).get(campaign.id)).toEqual({
      ...before,
      version: before.version + count,
      drafts: count,
    });
    restarted.close();
    expect((await campaign.amend(edits, request)).version).toBe(before.version + count + 4);
    expect([wounds(campaign), campaign.line().length]).toEqual([[1, 0], head + 2]);
  },
);

test.each([0, 1, 3])(
  'an action on another instance after %i of four appends is kept, and the amendment is made anew',
  async (count) => {
    const other = await openService(service.store);
    const { play } = (await squadIn(other, 'Interrupted', vSabotage)).campaignOf(campaign.id);
    after(count, () => play({ wound: { commando: 'medic' } }));
    await campaign.amend(edits);
    other.close();
    expect([wounds(campaign), campaign.line().length]).toEqual([[1, 1], head + 3]);
    await campaign.undo();
    expect(wounds(campaign)).toEqual([0, 1]);
  },
);

test('the moments of an amendment that died cannot be read or rewound to, and the next action takes their number', async () => {
  const next = campaign.row().moments + 1;
  after(2, () => Promise.reject(new StoreUnavailable('The process died.')));
  await expect(campaign.amend(edits)).rejects.toThrow('died');
  expect(() => campaign.folded(next)).toThrow(expect.objectContaining({ code: 'NOT_FOUND' }));
  await expect(campaign.rewind(next)).rejects.toMatchObject({ code: 'NOT_FOUND' });

  await campaign.play({ wound: { commando: 'medic' } });
  expect([campaign.row().head, wounds(campaign)]).toEqual([next, [0, 1]]);
  await expect(campaign.rewind(next + 1)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('a fork that dies half written is made whole by the resend', async () => {
  after(1, () => Promise.reject(new StoreUnavailable('The process died.')));
  await expect(campaign.fork(head)).rejects.toThrow('died');
  const fork = await campaign.fork(head);
  expect([fork.line().length, fork.folded().state]).toEqual([head + 1, campaign.folded().state]);
  expect(new Set(fork.line().map(({ hash }) => hash)).size).toBe(1);
});

test('an action at the same table waits for the amendment, and is played after it', async () => {
  await Promise.all([campaign.amend(edits), campaign.play({ wound: { commando: 'medic' } })]);
  await campaign.undo();
  expect(wounds(campaign)).toEqual([1, 0]);
});

test('after all that, the projections equal rebuilt ones', async () => {
  const rebuilt = await openService(service.store);
  const rows = rebuilt.rows();
  rebuilt.close();
  expect(rows).toEqual(service.rows());
});
