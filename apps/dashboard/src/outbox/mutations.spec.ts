import { mutationOf } from './mutations';

const sent = (variables) =>
  mutationOf({ deed: { kind: 'other', query: '', variables }, basis: { version: 9, head: 7 } }).variables;

test('a waiting command that expects a version expects that of its place in the queue', () => {
  expect(sent({ to: 3, expectedVersion: 5 })).toEqual({ to: 3, expectedVersion: 9 });
  expect(sent({ name: 'Tuesday' })).toEqual({ name: 'Tuesday' });
});
