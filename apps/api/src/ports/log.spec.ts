import { describeFault } from './log';

const logged = (error) => JSON.stringify(describeFault(error));

test('a fault is logged with its message and its place', () => {
  expect(logged(new RangeError('Out of range'))).toMatch(/RangeError.*Out of range.*log\.spec\.ts:\d+/);
});

test.each([
  ['quoted JSON', new SyntaxError('Unexpected token, "{"seed":"hush"\n  at x"... is not valid JSON')],
  ['a cause', new Error('Failed', { cause: new Error('hush') })],
  ['a property', Object.assign(new Error('Failed'), { token: 'hush' })],
  ['a thrown value', { token: 'hush' }],
])('a secret in %s stays out', (_, error) => expect(logged(error)).not.toContain('hush'));
