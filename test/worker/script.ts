import { choose } from '../bot/choose';
import { appetite } from '../bot/mandalorian/player';
import { nextMove } from '../bot/v-sabotage/player';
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

/** Each game as the bot plays it through GraphQL. `next` takes a `TABLE`'s state, and is undefined when it is over. */
export const games = {
  VSabotage: {
    setup: (digital) => ({
      ...setup,
      digital: digital ? ['BLUE_DICE', 'RED_DICE', 'ENEMY_RESERVE', 'EQUIPMENT', 'EVENTS'] : [],
    }),
    next: nextMove,
  },
  Mandalorian: {
    setup: (digital) => ({
      ...{ mission: 'ADVANCED_1', mode: 'SANDBOX', players: 2 },
      digital: digital ? ['SKILLS', 'PLANNING', 'EVENTS', 'MOTIVATIONS'] : [],
    }),
    next: (dice, { options }) => choose(dice, options, appetite),
  },
};

/** A mutation's field and arguments. */
export function someCommand(dice, game, { head, redoable, state }, { mayAmend }) {
  const earlier = 2 + dice.below(head.number - 1);
  if (head.number > 3 && dice.chance(0.08)) return ['undo', { moment: head.number }];
  if (redoable && dice.chance(0.4)) return ['redo', {}];
  if (head.number > 3 && dice.chance(0.04)) return ['rewind', { to: Math.max(earlier, head.number - 5) }];
  const action = games[game].next(dice, state)?.action;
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
