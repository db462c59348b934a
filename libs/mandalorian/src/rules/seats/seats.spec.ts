import { copyLineForFork } from '@debrief/game';
import { seeded } from '../../../../game/src/testing/fixtures';
import { card, end, eventsOf, handOf, harm, live, MANDO, override, resultOf, setUp } from '../../testing/missions';
import { mandalorian } from '../..';

const members = ['ana', 'bo'];
const take = { takeSeats: [1] };
const advanced = { mission: 'advanced-1', members };
const offersSeat = (game) => game.view.options.some(({ action, refusal }) => action.takeSeats?.[0] === 1 && !refusal);
const secretsOf = (game, seat) => game.view.seats[seat - 1].secrets;
const entered = (first, second) =>
  live(advanced)
    .plays({ enterMotivation: { seat: 1, card: first } })
    .as('bo')
    .plays({ enterMotivation: { seat: 2, card: second } });

describe('a seat with no secret', () => {
  test.each([[[]], [['events']], [['planning']]])('ma.turn: anyone takes it, with digital draws of %j', (digital) => {
    const game = live({ members, digital }).as('cy');
    expect(offersSeat(game)).toBe(true);
    const taken = game.plays(take);
    expect([taken.view.seats[0].mine, eventsOf(taken, 'Overridden')]).toEqual([true, []]);
    expect(taken.as('ana').tries(card('move'))).toBeRefused('ma.turn');
  });

  test('ma.turn: it is not kept for a player who missed the next mission', () => {
    const next = entered('loyal', 'traitor').plays(end('won'), { setUp: { mission: 'advanced-2' } });
    expect(next.as('cy').tries(take)).toBeAccepted();
  });

  test('ma.planning: a card put back on the digital deck is a secret, which the next to plan would see', () => {
    const planning = live({ members, digital: ['planning'] }).plays(card('plan'));
    const [putBack] = planning.folded.state.planning.drawn;
    expect(planning.plays({ plan: {} }).as('cy').tries(take)).toBeAccepted();
    expect(planning.plays({ plan: { putBack } }).as('cy').tries(override(take))).toBeRefused('ma.advanced.motivation');
  });
});

describe('the seat of a removed member', () => {
  const digital = ['skills', 'planning', 'motivations'];

  test('ma.advanced.motivation: it is taken with a new deal, and the mission goes on', () => {
    const dealt = live({ ...advanced, digital });
    const game = dealt.plays({ playCard: { slot: 'plan', card: handOf(dealt)[0] } }).as('cy');
    expect([offersSeat(game), offersSeat(game.removing('ana'))]).toEqual([false, true]);
    expect(game.removing('bo').tries(override(take))).toBeRefused('ma.advanced.motivation');

    const taken = game.removing('ana').plays(take);
    const { hand, motivation, planningDrawn } = secretsOf(taken, 1);
    expect([hand.length, planningDrawn.length]).toEqual([3, secretsOf(game.as('ana'), 1).planningDrawn.length]);
    expect(['loyal', 'traitor']).toContain(motivation);
    expect(secretsOf(taken.as('bo'), 2)).toEqual(secretsOf(game.as('bo'), 2));
    expect(taken.tries({ plan: {} })).toBeAccepted();
  });

  test('ma.advanced.motivation: the new card is not the old one again, makes no second traitor, and tells the table nothing', () => {
    const deals = Array.from({ length: 60 }, (_, seed) => {
      const game = setUp({ ...advanced, digital: ['motivations'], seed }).plays({ dealMotivations: true });
      const taken = game.removing('ana').as('cy').plays(take);
      const cards = [secretsOf(game, 1), secretsOf(taken, 1), secretsOf(game.as('bo'), 2)];
      const open = JSON.stringify(taken.events.filter((event) => !mandalorian.isSecret(event)));
      return { cards: cards.map(({ motivation }) => motivation[0]).join(''), open };
    });
    expect(new Set(deals.map(({ cards }) => cards))).toEqual(new Set(['lll', 'ltl', 'tll', 'ttl', 'llt']));
    expect(new Set(deals.map(({ open }) => open)).size).toBe(1);
  });

  test('ma.defeat: a card from the table is forgotten, so that whoever takes the seat tells it', () => {
    const fallen = entered('traitor', 'loyal').plays(harm(MANDO, 5)).removing('ana').plays(take);
    expect(secretsOf(fallen, 1).motivation).toBeNull();
    expect(resultOf(fallen.plays({ showMotivation: { seat: 1, card: 'loyal' } }))).toBe('lost');
  });

  test('ma.turn: anyone makes its open choices, nothing is dealt to it, and the next mission leaves it free', () => {
    expect(live({ members }).removing('ana').as('bo').tries(card('move'))).toBeAccepted();
    const game = setUp({ ...advanced, digital })
      .removing('ana')
      .as('bo');
    expect(game.tries({ beginLiveLog: true })).toBeRefused('ma.advanced.motivation');
    const next = game.plays(end('lost'), { setUp: { mission: 'story-1' } });
    expect(next.view.seats.map(({ member }) => member)).toEqual([null, 'bo']);
  });
});

describe('a device that the owner signed in', () => {
  const digital = ['skills', 'planning', 'motivations'];
  const signedIn = (game) => game.aliasing(['ana', 'ana.1']).as('ana.1');
  const menusOf = (game) => game.view.options.filter(({ refusal }) => !refusal).map(({ menu }) => menu);

  test('ma.turn: it is in its seat at once, and makes the seat’s open choices', () => {
    const game = signedIn(live({ members }));
    expect(game.view.seats[0]).toMatchObject({ member: 'ana', mine: true });
    expect(game.tries(card('move'))).toBeAccepted();
    expect(menusOf(game)).not.toContain('deal-again');
  });

  test('ma.advanced.motivation: it neither sees nor plays the cards that the seat held, until they are dealt again', () => {
    const dealt = live({ ...advanced, digital });
    const [game, play] = [signedIn(dealt), { playCard: { slot: 'move', card: handOf(dealt)[0] } }];
    expect(game.view.seats[0]).toMatchObject({ mine: true, secrets: null });
    expect(game.tries(override(play))).toBeRefused('ma.turn');
    expect(game.as('ana').tries(play)).toBeAccepted();
    expect(['ana.1', 'ana', 'bo'].map((id) => menusOf(game.as(id)).includes('deal-again'))).toEqual([
      true,
      false,
      false,
    ]);

    const again = game.plays(take);
    expect(secretsOf(again, 1).hand).toHaveLength(4);
    expect(secretsOf(again.as('ana'), 1)).toEqual(secretsOf(again, 1));
    expect(secretsOf(again.as('bo'), 2)).toEqual(secretsOf(dealt.as('bo'), 2));
    expect(again.tries(override(take))).toBeRefused('ma.advanced.motivation');
  });

  test('ma.advanced.motivation: going back before the deal gives it other cards, which all the player’s devices see', () => {
    const same = Array.from({ length: 10 }, (_, seed) => {
      const before = setUp({ ...advanced, digital, seed });
      const [first, second] = [before, signedIn(before)].map((game) => game.plays({ beginLiveLog: true }));
      expect(secretsOf(second.as('ana'), 1)).toEqual(secretsOf(second, 1));
      expect(mandalorian.describe(second.events, second.folded.state)).toEqual(
        mandalorian.describe(first.events, first.folded.state),
      );
      return handOf(first).join() === handOf(second).join();
    });
    expect(same).toEqual(Array(10).fill(false));
  });

  test('ma.planning: it sees the planning cards that it draws, and the Motivation that it enters', () => {
    const planning = signedIn(live({ members, digital: ['planning'] })).plays(card('plan'));
    expect(secretsOf(planning, 1).planningDrawn).not.toEqual([]);
    const told = signedIn(live(advanced)).plays({ enterMotivation: { seat: 1, card: 'traitor' } });
    expect(secretsOf(told, 1).motivation).toBe('traitor');
  });

  test('ma.defeat: it shows the old Motivation to all once the mission is over, but not on a defeat', () => {
    const [game, show] = [signedIn(entered('traitor', 'loyal')), { showMotivation: { seat: 1 } }];
    expect(game.plays(harm(MANDO, 5)).tries(override(show))).toBeRefused('ma.defeat');
    const over = game.plays(end('lost'));
    expect(secretsOf(over, 1)).toBeNull();
    expect(over.plays(show).view.seats[0].shownMotivation).toBe('traitor');
  });

  test.each(['ana.1', 'cy'])('ma.turn: %s cannot read a hand by dropping the live log and taking the seat', (id) => {
    const dealt = live({ members, digital: ['skills'] });
    const taken = signedIn(dealt).as(id).plays({ dropLiveLog: true }, take);
    expect(handOf(taken)).not.toEqual(handOf(dealt));
  });

  test('ma.advanced.motivation: two merged members hold both seats, and each sees only the cards that they had', () => {
    const game = entered('loyal', 'traitor').aliasing(['ana', 'ana.1'], ['bo', 'ana.1']);
    const seen = (id) => game.as(id).view.seats.map(({ member, mine, secrets }) => [member, mine, secrets?.motivation]);
    expect(seen('ana')).toEqual([
      ['ana', true, 'loyal'],
      ['ana', true, undefined],
    ]);
    expect(seen('bo').map(([, , motivation]) => motivation)).toEqual([undefined, 'traitor']);
  });
});

describe('an earlier mission', () => {
  const show = (seat) => ({ showMotivation: { mission: 1, seat } });
  const later = (first, second) =>
    entered(first, second).plays(
      end('lost'),
      { showMotivation: { seat: 2 } },
      { setUp: { mission: 'advanced-2', players: 3 } },
    );
  test('ma.advanced.motivation: the card that is shown is the one that was held, whatever its holder says', () => {
    const shown = later('traitor', 'loyal')
      .as('ana')
      .plays({ showMotivation: { mission: 1, seat: 1, card: 'loyal' } });
    expect(shown.view.report(1).seats[0].shownMotivation).toBe('traitor');
  });
  const outcomes = (game) => game.view.report(1).seats.map(({ shownMotivation, won }) => [shownMotivation, won]);

  test('ma.defeat: it keeps who was the traitor and who won, and a card can still be shown by its own seat', () => {
    const game = later('loyal', 'traitor');
    expect(outcomes(game)).toEqual([
      [null, null],
      ['traitor', true],
    ]);
    expect(game.view.report(1).options).toEqual([]);
    expect(game.tries(override(show(1)))).toBeRefused('ma.defeat');

    const [{ action }] = game.as('ana').view.report(1).options;
    const shown = game.as('ana').plays(action);
    expect(outcomes(shown)).toEqual([
      ['loyal', false],
      ['traitor', true],
    ]);
    expect(shown.view.seats).toEqual(game.as('ana').view.seats);
    expect(shown.tries(show(1))).toBeRefused('ma.advanced.motivation');
  });

  test('ma.advanced.motivation: naming a mission shows no card of the one in play, nor of one that is not there', () => {
    const game = entered('loyal', 'traitor');
    expect(game.tries(show(2))).toBeRefused('ma.advanced.motivation');
    expect(game.tries({ showMotivation: { mission: 2, seat: 2 } })).toBeRefused('NOT_FOUND');
  });

  test('ma.advanced.motivation: a card that was not shown stays secret, in a what-if too', () => {
    const [loyal, traitor] = ['loyal', 'traitor'].map((kind) => later(kind, 'loyal'));
    expect(loyal.view.report(1)).toEqual(traitor.view.report(1));
    const line = traitor.moments.map((events, index) => ({ number: index + 1, events }));
    expect(JSON.stringify(copyLineForFork(mandalorian, line, traitor.folded.state, seeded(2)))).not.toContain(
      '"traitor"',
    );
  });
});
