import {
  auditedSpans,
  auditsOf,
  inBox,
  placeholderRandom,
  initialFoldedState,
  importAction,
  languages,
  play,
  playResults,
} from '@debrief/game';
import fc from 'fast-check';
import { typedIn } from '../box-files/boxes';
import { games } from '../../libs/engine/src/games';
import { translate } from '../../libs/engine/src/graphql/translate';
import { ownIn, readersOfSetUps } from '@debrief/engine';

const boxOf = ({ id }) => typedIn[id];
const idsOf = (terms) => terms.map(({ id }) => id);

describe.each(games.all)('$id', (game) => {
  const { playLog } = game;
  const context = { box: typedIn[game.id], progress: {} };
  const characterTerms = inBox(playLog.characters, game.box.own(context.box));
  const missions = playLog.missions(context.box);

  test('whatever a log says is recorded as told, can be shown, and proves and refutes nothing', () => {
    const logged = fc.record({
      mission: fc.option(fc.constantFrom(...idsOf(missions))),
      options: fc.subarray(idsOf(playLog.options)),
      characters: fc.subarray(idsOf(characterTerms), { maxLength: 5 }),
      players: fc.option(fc.integer({ min: 1, max: 6 })),
      result: fc.option(fc.constantFrom(...playResults)),
    });
    const property = fc.property(logged, (told) => {
      const action = importAction(game, told, context);
      const { events, folded } = play(
        game,
        initialFoldedState(game),
        action,
        { ...context, random: placeholderRandom, member: 'me' },
        1,
      );
      const { characters, result } = told;
      const mission = told.mission ?? (result && playLog.unknownMission) ?? null;
      expect(playLog.plays(folded.state)).toMatchObject([{ mission, characters, result }]);
      const verdicts = auditedSpans(folded).flatMap((span) =>
        auditsOf(game, folded, span).map(({ verdict }) => verdict),
      );
      expect(verdicts.filter((verdict) => verdict !== 'attested')).toEqual([]);

      const { summary, details } = game.describe(events, folded.state, { member: 'me' });
      const { headline } = JSON.parse(JSON.stringify(game.view(folded.state, { member: 'me' })));
      for (const text of [summary, headline, game.title(folded.state), ...details])
        expect(translate(text, 'en')).toMatch(/^\S.*\S$/);
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });

  test('every name that an export writes, in any language, is read back as itself and nothing else', () => {
    const setUpReader = readersOfSetUps(boxOf).find((each) => each.game === game);
    const read = (words) => setUpReader.read({ boards: [], roles: [], extras: [], ...words });
    const named = (terms) =>
      terms.flatMap(({ id, name }) => languages.map((language) => [id, translate(name, language, ownIn(boxOf))]));
    for (const [id, text] of named(missions))
      expect(read({ boards: [text] })).toMatchObject({ mission: id, options: [] });
    for (const [id, text] of named(playLog.options)) expect(read({ extras: [text] }).options).toEqual([id]);
    for (const [id, text] of named(characterTerms))
      expect(read({ roles: [text] })).toMatchObject({ characters: [id], mission: null, options: [] });
  });
});
