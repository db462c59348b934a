import { en } from '../reference/en';
import { spoilers } from './spoilers';

test('no rule that is shown before the envelope is opened tells what is in it', () => {
  const shown = Object.values(en.chapters)
    .flatMap((chapter) => Object.entries<object>(chapter.rules))
    .filter(([id]) => !spoilers.includes(id));
  expect(shown.map(([id]) => id)).toContain('ma.defeat');
  expect(shown.filter(([, rule]) => /traitor|motivation|warlord|expert/i.test(JSON.stringify(rule)))).toEqual([]);
});
