import { auditedSpans, auditsOf, decoy, emptyTable, importing, play, playResults } from '@debrief/game';
import fc from 'fast-check';
import { games } from '../../apps/api/src/games';
import { translate } from '../../apps/api/src/graphql/translate';
import { interpretersFor, spell } from '../../apps/api/src/transfer/play-log';

const idsOf = (terms) => terms.map(({ id }) => id);

describe.each(games.all)('$id', (game) => {
  const { logbook } = game;
  const context = { box: game.box.initial, progress: {} };
  const missions = logbook.missions(context.box);

  test('whatever a log says is recorded as told, can be shown, and proves and refutes nothing', () => {
    const logged = fc.record({
      mission: fc.constantFrom(...idsOf(missions)),
      options: fc.subarray(idsOf(logbook.options)),
      characters: fc.subarray(idsOf(logbook.characters), { maxLength: 5 }),
      players: fc.option(fc.integer({ min: 1, max: 6 })),
      result: fc.constantFrom(...playResults),
    });
    const property = fc.property(logged, (told) => {
      const action = importing(game, told, context);
      const { events, table } = play(game, emptyTable(game), action, { ...context, random: decoy, member: 'me' }, 1);
      const { mission, characters, result } = told;
      expect(logbook.plays(table.state)).toMatchObject([{ mission, characters, result }]);
      const verdicts = auditedSpans(table).flatMap((span) => auditsOf(game, table, span).map(({ verdict }) => verdict));
      expect(verdicts.filter((verdict) => verdict !== 'attested')).toEqual([]);

      const { summary, details } = game.describe(events, table.state, { member: 'me' });
      const { headline } = JSON.parse(JSON.stringify(game.view(table.state, { member: 'me' })));
      for (const text of [summary, headline, game.title(table.state), ...details])
        expect(translate(text, 'en')).toMatch(/^\S.*\S$/);
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });

  test('every name that an export writes, in any language, is read back as itself and nothing else', () => {
    const interpreter = interpretersFor((each) => each.box.initial).find((each) => each.game === game);
    const read = (words) => interpreter.read({ boards: [], roles: [], extras: [], ...words });
    const named = (terms) => terms.flatMap(({ id, name }) => spell(name).map((text) => [id, text]));
    for (const [id, text] of named(missions))
      expect(read({ boards: [text] })).toMatchObject({ mission: id, options: [] });
    for (const [id, text] of named(logbook.options)) expect(read({ extras: [text] }).options).toEqual([id]);
    for (const [id, text] of named(logbook.characters))
      expect(read({ roles: [text] })).toMatchObject({ characters: [id], mission: null, options: [] });
  });
});
