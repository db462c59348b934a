import { live } from '../../testing/missions';

test('ma.challenge.mission-3-bis: damage to the beacon adds to the 2 that it starts with, and is no override', () => {
  const game = live({ mission: 'story-3', bis: true }).plays({ damageBeacon: { amount: 1 } });
  expect([game.view.beacon, game.events.map(({ type }) => type)]).toEqual([3, ['BeaconSet']]);
});

test('ma.mission: no other mission has a beacon', () => {
  expect(live({ mission: 'story-2' }).tries({ damageBeacon: { amount: 1 } })).toBeRefused('ma.mission');
});
