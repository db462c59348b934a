import { choose } from '../bot/choose';
import { appetite, mandalorianPlayer } from '../bot/mandalorian/player';
import { combinations, someSetUp } from '../bot/mandalorian/set-ups';
import { nextMove, vSabotagePlayer } from '../bot/v-sabotage/player';

/** The bots, for a squad whose members have real ids. `move` is undefined when the game is over. */
export const players = {
  'V-Sabotage'(seed, dice) {
    const player = vSabotagePlayer(seed, dice);
    const move = (state, [member]) =>
      state.status === 'playing' ? { ...nextMove(dice, player.game.view(state, { member })), member } : undefined;
    return { ...player, move };
  },
  'The Mandalorian'(seed, dice) {
    const player = mandalorianPlayer(seed * 13, dice);
    function move(state, members) {
      const options = members.flatMap((member) =>
        player.game.view(state, { member }).options.map((option) => ({ ...option, member })),
      );
      const next = { action: { setUp: someSetUp(dice, dice.pick(combinations)) }, member: members[0] };
      return choose(dice, options, (option) => (option.menu === 'end' ? 0.25 : appetite(option))) ?? next;
    }
    return { ...player, move };
  },
};

/** One edit of a line, by whoever could make it there. */
export function someEdit(dice, player, members, line, tableAt) {
  const actions = line.slice(1).filter(({ action }) => action);
  const { number: moment, parent } = dice.pick(dice.chance(0.5) ? actions : actions.slice(-8)) ?? line[0];
  const how =
    parent === null ? 'insert-after' : dice.pick(['insert-after', 'insert-after', 'replace', 'strike', 'strike']);
  if (how === 'strike') return { member: dice.pick(members), edits: [{ how, moment }] };
  const move = player.move(tableAt(how === 'replace' ? parent : moment).state, members);
  return move && { member: move.member, edits: [{ how, moment, action: move.action }] };
}
