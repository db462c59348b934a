import { useState } from 'react';
import type { Board, Trooper } from '../campaign/state';

/** A player's choice holds until the turn passes to someone else. */
export function useChosenTrooper({ troopers, turn, phase }: Board): [Trooper | undefined, (one: Trooper) => void] {
  // A wound takes one tap, so it had better fall on the likeliest target.
  const target = phase === 'ATTACK' ? troopers.find(({ visible }) => visible) : undefined;
  const due = target ?? troopers.find(({ active }) => active) ?? troopers.find(({ mayAct }) => mayAct) ?? troopers[0];
  const occasion = JSON.stringify([turn, phase, due?.commando.id]);
  const [choice, setChoice] = useState<{ occasion: string; id: string }>();
  if (choice && choice.occasion !== occasion) setChoice(undefined);
  return [
    troopers.find(({ commando }) => commando.id === choice?.id) ?? due,
    ({ commando: { id } }) => setChoice({ occasion, id }),
  ];
}
