import { digest } from '@debrief/timeline';
import { seededDice } from '../bot/choose';
import { client } from '../e2e/client';
import { storedRecords } from '../e2e/log';
import { newSquad } from '../e2e/squad';
import { amender, bot, debriefer, importer, liveSetup, POSITION, racer } from './players';

const cast = [bot, debriefer, racer, racer, amender, importer];
const positionOf = ({ id, head, moments, allMoments }) => ({ id, head, moments, allMoments });

/** One squad's players, who all play at once, and what each was told. */
export async function layTable(server, seed, tally) {
  const squad = await newSquad(server);
  const { squadId, owner } = squad;
  const member = (await owner.call('me', {}, 'id')).id;
  const shared = await squad.start({ setup: liveSetup });
  await shared.play({ beginLiveLog: true });
  const setUpAppends = (await storedRecords(server)).length;

  const wish = { drafts: false };
  const acknowledged = [];
  let commands = 0;
  const numbered = (command) => ({ ...command, commandId: `command ${++commands}` });
  const seats = cast.map((player, place) => {
    const moves = player({ squadId, wish, shared: shared.id, dice: seededDice(seed * 10 + place) });
    return { moves, next: numbered(moves.next().value), sent: false, last: null };
  });

  const send = ({ field, args, commandId, selection }) =>
    client(server, owner.token).send(field, { ...args, commandId }, selection);

  /** False when the server died before it answered. */
  async function takeTurn(seat) {
    seat.sent = true;
    const result = await send(seat.next).catch(() => null);
    if (!result) return false;
    expect([seat.next.field, result.errors]).toEqual([seat.next.field, undefined]);
    const reply = result.data[seat.next.field];
    seat.last = { ...seat.next, reply };
    acknowledged.push(seat.last);
    tally.count(`acknowledged: ${seat.next.field}`);
    Object.assign(seat, { next: numbered(seat.moves.next(reply).value), sent: false });
    return true;
  }

  async function readLog() {
    const records = (await storedRecords(server)).slice(setUpAppends);
    const byKey = new Map();
    for (const { data } of records) byKey.set(data.command?.key, [...(byKey.get(data.command?.key) ?? []), data]);
    const appendsOf = ({ commandId }) => byKey.get(digest(member, commandId).slice(0, 32)) ?? [];
    return { records, appendsOf };
  }

  return {
    wish,
    answers: () => acknowledged.length,

    /** A squad is projected only when it is asked for. */
    look: () => owner.call('squad', { id: squadId }),

    /** Everyone plays until the server dies. */
    play: () =>
      Promise.all(
        seats.map(async (seat) => {
          while (await takeTurn(seat));
        }),
      ),

    /** Every answered command is in the log once. One without an answer is there whole or has changed nothing. */
    async check() {
      const { records, appendsOf } = await readLog();
      const wrong = acknowledged.filter((command) => appendsOf(command).length !== (command.appends ?? 1));
      expect(wrong.map(({ field, commandId }) => [field, commandId])).toEqual([]);

      const unanswered = seats.filter(({ sent }) => sent).map(({ next }) => next);
      const explained = [...acknowledged, ...unanswered].flatMap(appendsOf).length;
      expect(records.filter(({ type }) => !type.endsWith('BranchDrafted'))).toHaveLength(explained);

      for (const command of unanswered) {
        const [found, whole] = [appendsOf(command).length, command.appends ?? 1];
        expect(found).toBeLessThanOrEqual(whole);
        if (found) tally.count(found === whole ? 'stored, but killed before the answer' : 'killed inside an import');
        if (found || !command.watch) continue;
        expect(await owner.call('campaign', { id: command.watch.id }, POSITION)).toEqual(positionOf(command.watch));
        const last = records.findLast(({ stream }) => stream === `campaign-${command.watch.id}`);
        if (last.type.endsWith('BranchDrafted')) tally.count('killed inside an amendment');
      }
    },

    /** Sends again what had no answer, and what had the last one, which must be answered alike. */
    async resume() {
      for (const seat of seats) {
        const { last } = seat;
        if (last?.reply.head) expect((await send(last)).data[last.field].head).toEqual(last.reply.head);
        if (seat.sent) expect(await takeTurn(seat)).toBe(true);
      }
    },
  };
}
