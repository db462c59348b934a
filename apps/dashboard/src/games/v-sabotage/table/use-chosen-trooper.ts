import { useState } from 'react';
import { isText } from '../../../data/type-guards';
import { useDraft } from '../../../device/use-draft';
import type { Board, Trooper } from '../model/state';

/** A player's choice holds until the turn passes to someone else. While anyone may go next, a device offers its own. */
export function useChosenTrooper(
  campaignId: string,
  { troopers, turn, phase }: Board,
): [Trooper | undefined, (one: Trooper) => void] {
  const [own, setOwn] = useDraft(`commando/${campaignId}`, isText, '');
  // A wound takes one tap, so it had better fall on the likeliest target.
  const target = phase === 'ATTACK' ? troopers.find(({ visible }) => visible) : undefined;
  const due = target ?? troopers.find(({ active }) => active);
  const ready = troopers.filter(({ mayAct }) => mayAct);
  const occasion = JSON.stringify([turn, phase, (due ?? ready[0])?.commando.id]);
  const [choice, setChoice] = useState<{ occasion: string; id: string }>();
  if (choice && choice.occasion !== occasion) setChoice(undefined);

  function choose(trooper: Trooper): void {
    setChoice({ occasion, id: trooper.commando.id });
    if (!due && ready.includes(trooper)) setOwn(trooper.commando.id);
  }

  const chosen = troopers.find(({ commando }) => commando.id === choice?.id);
  return [chosen ?? due ?? ready.find(({ commando }) => commando.id === own) ?? ready[0] ?? troopers[0], choose];
}
