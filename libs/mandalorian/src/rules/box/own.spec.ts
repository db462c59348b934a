import { boxOf, causeOf } from '../../../../game/src/testing/fixtures';
import { mandalorian, planningCardsIn } from '../..';
import { boxWith, TestGame } from '../../testing/game';
import {
  card,
  damages,
  end,
  eventsOf,
  facing,
  handOf,
  IG,
  live,
  MANDO,
  override,
  resultOf,
  setUp,
  stockedBox,
  toEvent,
  waitsFor,
  withBox,
} from '../../testing/missions';
import { shuffledPlanning } from '../turn/planning';

const own = (kind, name, more = {}) => ({ own: { kind, name, ...more } });
const clan = { expansions: ['clan-of-two'] };
const BOBA = 'own-character-1';
const box = stockedBox(
  clan,
  own('character', 'Boba Fett'),
  { character: { id: BOBA, health: 2 } },
  ...['story', 'advanced', 'mercenary'].map((kind) => own(kind, `Our ${kind}`)),
  own('board', 'The pit'),
);
const tries = (draft, from = box) => new TestGame(from).tries({ setUp: draft });
const earned = (game) =>
  game.audits.map(({ challenge, box: ticked }) => [challenge.slice('ma.challenge.'.length), ticked]);

describe('what a squad adds', () => {
  const enters = (entry) => mandalorian.box.decide(box, entry);

  test.each([
    [own('character', 'boba  FETT'), 'own.name-taken'],
    [own('character', 'Xi an'), 'own.name-taken'],
    [own('character', 'Mandaloriano'), 'own.name-taken'],
    [own('planning', 'Defend'), 'own.name-taken'],
    [own('mercenary', 'Our story'), 'own.name-taken'],
    [own('board', 'Boba Fett'), 'accepted'],
    [own('character', 'BOBA FETT', { number: 1 }), 'accepted'],
    [own('character', 'Fennec', { number: 2 }), 'own.unknown'],
    [{ character: { id: 'own-character-2', health: 3 } }, 'own.unknown'],
    [{ mission: { id: 'own-story-2', child: true } }, 'own.unknown'],
    [{ mission: { id: 'story-2', cast: ['own-character-2'] } }, 'own.unknown'],
    [{ threat: { name: 'Raider', classes: ['melee'], health: 1, abilities: ['own-ability-1'] } }, 'own.unknown'],
    [{ counts: [{ id: 'own-planning-1', value: 1 }] }, 'own.unknown'],
  ])('%j is %s', (entry, cause) => {
    expect(causeOf(enters(entry))).toBe(cause);
  });

  test('a box holds 20 of each kind', () => {
    const full = boxWith(...Array.from({ length: 20 }, (_, at) => own('board', `Map ${at}`)));
    expect(mandalorian.box.decide(full, own('board', 'One more'))).toBeRefused('LIMIT_EXCEEDED');
    expect(mandalorian.box.decide(full, own('board', 'Renamed', { number: 20 }))).toBeAccepted();
  });

  test('a character plays with its own health and its own cards', () => {
    const game = live({ box, characters: [BOBA, IG], digital: ['skills'], members: ['ana', 'ben'] });
    expect(handOf(game).map((id) => id.split('/')[0])).toEqual([BOBA, BOBA, BOBA, BOBA]);
    expect(resultOf(game.plays({ harm: { character: BOBA } }))).toBeNull();
    expect(resultOf(game.plays({ harm: { character: BOBA, amount: 2 } }))).toBe('lost');
  });

  test('the next mission starts from the same team', () => {
    const game = setUp({ box, characters: [BOBA, IG] }).plays(end('won'), { setUp: { mission: 'story-3' } });
    expect(game.view.inPlay.setup.characters).toEqual([BOBA, IG]);
  });

  test('a mission follows the rules of its kind', () => {
    expect(tries({ mission: 'own-advanced-1', players: 1 })).toBeRefused('ma.advanced.players');
    expect(setUp({ box, mission: 'own-advanced-1' }).view.seatsMatter).toBe(true);
    expect(tries({ mission: 'own-mercenary-1' })).toBeRefused('ma.mission');
    expect(tries({ mission: 'own-mercenary-1', board: 101 })).toBeAccepted();
    expect(tries({ mission: 'own-mercenary-1', board: 102 })).toBeRefused('ma.mission');
    expect(tries({ mission: 'own-story-1', bis: true })).toBeRefused('ma.mission');
    expect(tries({ mission: 'own-story-2' })).toBeRefused('NOT_FOUND');
    expect(tries({ mission: 'story-2', characters: [MANDO, 'own-character-2'] })).toBeRefused('NOT_FOUND');
  });

  test('a planning card joins the deck, and is kept like any other', () => {
    const counts = [{ id: 'own-planning-1', value: 3 }];
    const withCard = stockedBox(own('planning', 'Ambush'), { counts });
    const game = live({ box: withCard }).plays(card('plan'), { plan: { keep: 'own-planning-1' } });
    expect(game.view.figures[0].planning).toEqual(['own-planning-1']);
    expect(shuffledPlanning(game.folded.state)).toHaveLength(20 + 3 - 1);
    expect(
      live()
        .plays(card('plan'))
        .tries({ plan: { keep: 'own-planning-1' } }),
    ).toBeRefused('ma.planning');
  });

  test('ma.planning: own cards may name some of the 20, but never leave fewer', () => {
    const enter = (other, ours) =>
      mandalorian.box.decide(boxWith(own('planning', 'Ambush')), {
        counts: [
          { id: 'other', value: other },
          { id: 'own-planning-1', value: ours },
        ],
      });
    expect(enter(2, 2)).toBeAccepted();
    expect(enter(2, 1)).toBeRefused('BAD_USER_INPUT');
    expect(enter(5, 1)).toBeRefused('BAD_USER_INPUT');
  });

  test('a deck that Debrief is dealing from gains no kind of card until the next mission', () => {
    const game = live({ digital: ['planning'], members: ['ana', 'ben'] });
    const later = withBox(game, stockedBox(clan, own('planning', 'Ambush')));
    expect(later.tries({ adoptBox: true })).toBeRefused('BAD_USER_INPUT');
    const next = later.plays(end('won'), { setUp: { mission: 'story-3' } });
    expect(planningCardsIn(next.folded.state.box).slice(-2)).toEqual(['mobilize', 'own-planning-1']);
  });
});

describe('ma.clan-of-two', () => {
  test.each([{ mission: 'clan-story-1' }, { mission: 'story-2', characters: [MANDO, 'ahsoka-tano'] }])(
    '%j needs the expansion',
    (draft) => {
      expect(tries(draft, boxWith())).toBeRefused('ma.clan-of-two');
      expect(tries(draft, boxWith(clan))).toBeAccepted();
      expect(tries(draft, boxWith(clan, { expansions: [] }))).toBeRefused('ma.clan-of-two');
    },
  );

  test('its boards are 5 to 8', () => {
    expect(tries({ mission: 'mercenary-a', board: 5 }, boxWith())).toBeRefused('ma.mission');
    expect(tries({ mission: 'mercenary-a', board: 8 })).toBeAccepted();
    expect(tries({ mission: 'mercenary-a', board: 9 })).toBeRefused('ma.mission');
  });

  test('its characters may play any mission, though one of the base box may not', () => {
    expect(tries({ mission: 'story-1', mode: 'cast', characters: [MANDO, 'ahsoka-tano'] })).toBeAccepted();
    expect(tries({ mission: 'story-1', mode: 'cast', characters: [MANDO, BOBA] })).toBeAccepted();
    expect(tries({ mission: 'story-1', mode: 'cast', characters: [MANDO, 'burg'] })).toBeRefused('ma.mode');
  });

  const won = (mission, more = {}) => ({
    setUp: { mission, difficulty: 'expert', outcome: { result: 'won' }, ...more },
  });

  test('its missions and boards, and a squad’s own, tick no box', () => {
    const others = [
      won('clan-story-1'),
      won('own-story-1'),
      won('own-advanced-1'),
      won('clan-mercenary-1', { board: 1 }),
      won('mercenary-c', { board: 5 }),
      won('mercenary-c', { board: 101 }),
    ];
    expect(earned(new TestGame(box).plays(...others))).toEqual([]);
    expect(earned(new TestGame(box).plays(won('mercenary-c', { board: 4 })))).toEqual([['legendary-mercenary', '4C']]);
  });

  test('its missions leave a run alone, won or lost', () => {
    const lost = won('clan-story-2', { outcome: { result: 'lost' } });
    const game = new TestGame(box).plays(
      won('story-1'),
      lost,
      won('story-2'),
      won('own-story-1'),
      won('story-3'),
      won('story-4'),
    );
    expect(earned(game)).toContainEqual(['history-repeats', 'expert']);
  });

  const against = (ability) => {
    const threat = { name: 'Raider', classes: ['melee'], health: 2, abilities: [ability] };
    return live({ box: boxOf(mandalorian, [clan, { threat }]) }).plays({ reveal: 'threat-1' });
  };
  const hit = (amount) => ({ damageEnemy: { enemy: 1, amount } });

  test('ma.fast: it moves 1 space more', () => {
    const moves = (game) => eventsOf(game.plays({ activate: { does: 'move', enemy: 1 } }), 'EnemyMoved');
    expect(moves(against('fast').plays(...toEvent))).toMatchObject([{ fast: true }]);
    expect(moves(facing('trooper'))[0].fast).toBeUndefined();
  });

  test('ma.parting-blow: defeated, it deals 1 damage to a character in its space', () => {
    const wounded = against('parting-blow').plays(hit(1));
    expect(wounded.tries({ partingBlow: { character: IG } })).toBeRefused('ma.parting-blow');
    const defeated = wounded.plays(hit(1));
    expect(waitsFor(defeated)).toBe('parting-blow');
    expect(defeated.tries(card('move'))).toBeRefused('ma.parting-blow');
    expect(damages(defeated.plays({ partingBlow: { character: IG } }))).toEqual([0, 1]);
    expect(damages(defeated.plays({ partingBlow: {} }, card('move')))).toEqual([0, 0]);
  });

  test('ma.disrupted: a disrupted enemy deals no Parting Blow', () => {
    expect(against('parting-blow').plays({ disrupt: 1 }, hit(2)).folded.state.tasks).toEqual([]);
  });

  test('ma.vigilant: it cannot be disrupted', () => {
    expect(against('vigilant').tries({ disrupt: 1 })).toBeRefused('ma.vigilant');
    expect(against('vigilant').tries(override({ disrupt: 1 }))).toBeAccepted();
  });

  test('ma.duel: an attack says that it takes the same space, and damage calls for a Duel card', () => {
    const attacking = against('duel').plays(card('attack'));
    expect(attacking.view.guide.lines.map(({ key }) => key)).toContain('ma.guide.duel');
    expect(eventsOf(attacking.plays({ damageEnemy: { enemy: 1 } }), 'EnemyDamaged')).toMatchObject([{ duel: true }]);
  });
});
