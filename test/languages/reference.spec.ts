import { explainRules, languages } from '@debrief/game';
import { effectTokens } from '@debrief/v-sabotage';
import { search } from '../../apps/dashboard/src/screens/rules/search';
import { games } from '../../libs/engine/src/games';
import { catalogs, translate } from '../../libs/engine/src/graphql/translate';
import { pileOf } from '../../libs/v-sabotage/src/model/tokens';
import { faultsOf, flatten } from './patterns';
import { filesUnder, HOLE, nodesOf, textOf } from './sources';

const rulesIn = (language) =>
  games.all
    .flatMap(({ reference, challenges }) => explainRules(reference[language], challenges))
    .map(({ id, title, chapter, passages }) => ({
      id,
      title: translate(title, language),
      chapter: translate(chapter, language),
      passages: passages.map(({ basis, text }) => ({ basis, text: translate(text, language) })),
    }));
const ids = rulesIn('en').map(({ id }) => id);

test('every rule id that the code can raise has an entry', () => {
  const keys = catalogs.flatMap(Object.keys);
  const named = [...filesUnder('libs', /\.ts$/), ...filesUnder('apps/api/src', /\.ts$/)]
    .filter((file) => !/\/(locales|reference)\//.test(file))
    .flatMap((file) => nodesOf(file).flatMap(textOf))
    .filter((text) => /^(vs|ma)\./.test(text));
  // Whatever is not the key of a text is a rule's id.
  const isKey = (text) =>
    text.includes(HOLE) || text.endsWith('.')
      ? keys.some((key) => key.startsWith(text.split(HOLE)[0]))
      : keys.includes(text);
  const raised = [...new Set(named)].filter((text) => !isKey(text));

  expect(raised.length).toBeGreaterThan(50);
  expect(raised.filter((id) => !ids.includes(id))).toEqual([`vs.luck.${HOLE}`]);
  expect(ids).toEqual(expect.arrayContaining(effectTokens.map((token) => `vs.${pileOf(token)}.${token}`)));
});

test.each(languages)('the reference is whole in %s', (language) => {
  for (const { reference } of games.all) {
    expect(faultsOf(flatten(reference.en), flatten(reference[language]), language)).toEqual([]);
    expect(ids).toEqual(expect.arrayContaining(Object.keys(reference[language].challengeRulings)));
  }
  expect(rulesIn(language).filter(({ passages }) => passages.length === 0)).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
});

test('what is not the rulebook’s is marked', () => {
  const basesOf = (id) =>
    rulesIn('en')
      .find((rule) => rule.id === id)
      .passages.map(({ basis }) => basis);
  expect(basesOf('vs.red-dice')).toEqual(['book']);
  expect(basesOf('vs.xp.limit')).toEqual(['book', 'ruling']);
  expect(basesOf('vs.wounds')).toEqual(['base', 'assumed']);
  expect(basesOf('vs.medal.track')).toEqual(['book', 'assumed']);
  expect(basesOf('ma.challenge.history-repeats')).toEqual(['book', 'ruling']);
});

test.each([
  ['en', 'ma.tough', 'ma.tough'],
  ['en', '  VS.XP.LIMIT ', 'vs.xp.limit'],
  ['en', "wolf's allowance", 'vs.wolf.allowance'],
  ['fr', 'etat critique', 'vs.wounds'],
  ['es', 'andanada', 'ma.barrage'],
  ['en', '(.*', undefined],
  ['en', 'alarm bantha', undefined],
])('in %s, a search for “%s” finds %s first', (language, asked, id) => {
  expect(search(rulesIn(language), asked)[0]?.id).toBe(id);
});
