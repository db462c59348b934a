import { withoutRenumbered } from './renumbered';

const lost = { challenge: { id: 'a' }, spanName: 'Story mission 4', before: 'PROVEN', after: null };
const gained = { ...lost, before: null, after: 'PROVEN' };

test('a verdict that only moves to another number is no change', () => {
  expect(withoutRenumbered([lost, gained])).toEqual([]);
  expect(withoutRenumbered([gained, gained, lost])).toEqual([gained]);
});

test.each([{ challenge: { id: 'b' } }, { spanName: 'Story mission 1' }, { after: 'ATTESTED' }])(
  'one that comes back with %j is a change',
  (other) => expect(withoutRenumbered([lost, { ...gained, ...other }])).toHaveLength(2),
);
