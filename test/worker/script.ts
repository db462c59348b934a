import { randomUUID } from 'node:crypto';
import { chainEntry } from '@debrief/timeline';
import { choose } from '../bot/choose';
import { appetite } from '../bot/mandalorian/player';
import { nextMove } from '../bot/v-sabotage/player';
import { openStoreOf } from '../e2e/log';
import { setup } from '../e2e/squad';

const OPTIONS = 'options { menu label actor prompted action ask { field least most } refusal { code rule message } }';

const STATE = `headline status
  ... on VSabotageState {
    turn phase checklist team { id } fallen { id } ${OPTIONS}
    terrains { name status objectivesDone counts { objectives { value } } }
  }
  ... on MandalorianState {
    turn step checklist planningDiscard { id } slots { id total } figures { character { id } damage condition } ${OPTIONS}
    seats { name mine handSize hasMotivation shownMotivation secrets { motivation hand planningDrawn } }
  }`;

/** What a table shows of a campaign. */
export const TABLE = `version undoable redoable { number } head { number parent summary details } state { ${STATE} }
  prospects(span: 1) { standing earned reason lostAt }`;

/** The rest of what a campaign and its squad can be asked, bar hashes and times. */
export const RECORD = `audits { challenge { id } verdict span reason caveats evidence { number } }
  allMoments(first: 200) { edges { node { number parent counts edit summary details by { name } } } }
  squad { medals { boxes ticked earned cards { name } } }`;

const vSabotage = {
  game: 'VSabotage',
  setup: (digital) => ({
    ...setup,
    digital: digital ? ['BLUE_DICE', 'RED_DICE', 'ENEMY_RESERVE', 'EQUIPMENT', 'EVENTS'] : [],
  }),
  next: nextMove,
};

/** Each way to play, as the bot does through GraphQL. `next` takes a `TABLE`'s state, and is undefined when it is over. */
export const ways = [
  { name: 'a V-Sabotage live log', ...vSabotage, opening: { beginLiveLog: true } },
  { name: 'V-Sabotage’s key moments', ...vSabotage, opening: { beginKeyMoments: true } },
  {
    name: 'a Mandalorian mission',
    game: 'Mandalorian',
    setup: (digital) => ({
      ...{ mission: 'ADVANCED_1', mode: 'SANDBOX', players: 2 },
      digital: digital ? ['SKILLS', 'PLANNING', 'EVENTS', 'MOTIVATIONS'] : [],
    }),
    next: (dice, { options }) => choose(dice, options, appetite),
    seats: [1, 2],
    opening: { beginLiveLog: true },
  },
];

/**
 * Gives the id of a campaign whose draws are the same in every run. A server makes its own seeds, so this is a copy of
 * one that it started. `members` take the seats in turn.
 */
export async function startSeeded(server, squadId, members, way, { seed, digital }) {
  const started = await members[0].call(`start${way.game}`, { squadId, setup: way.setup(digital) }, 'id');
  const id = randomUUID();
  const store = await openStoreOf(server);
  const [{ type, data }] = await store.read(`campaign-${started.id}`, 0, 1);
  const secret = { ...data.secret, value: { ...data.secret.value, seed: `seed ${seed}` } };
  const entry = chainEntry(`campaign-${id}`, null, { ...data, secret, hash: undefined });
  await store.append(`campaign-${id}`, -1, [{ id: randomUUID(), type, data: entry }]);
  await store.close();

  const play = (member, action) => member.call(`play${way.game}`, { campaignId: id, action });
  for (const seat of way.seats ?? []) await play(members[(seat - 1) % members.length], { takeSeats: [seat] });
  await play(members[0], way.opening);
  return id;
}

/** A mutation's field and arguments. */
export function someCommand(dice, { game, next }, { head, redoable, state }, { mayAmend }) {
  const earlier = 2 + dice.below(head.number - 1);
  if (head.number > 3 && dice.chance(0.08)) return ['undo', { moment: head.number }];
  if (redoable && dice.chance(0.4)) return ['redo', {}];
  if (head.number > 3 && dice.chance(0.04)) return ['rewind', { to: Math.max(earlier, head.number - 5) }];
  const action = next(dice, state)?.action;
  if (head.number > 5 && mayAmend && dice.chance(0.1)) {
    const edits = [
      action && dice.chance(0.5)
        ? { how: 'INSERT_AFTER', moment: head.parent, action }
        : { how: 'STRIKE', moment: head.parent },
    ];
    return [`amend${game}`, { edits, dropRefused: true }];
  }
  return action ? [`play${game}`, { action }] : ['undo', { moment: head.number }];
}
