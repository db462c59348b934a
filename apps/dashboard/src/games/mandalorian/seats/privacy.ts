import { useState } from 'react';
import type { Board } from '../model/state';

/** Which seats' secrets may be on this screen now. */
export interface Privacy {
  /** This device holds several seats. */
  shared: boolean;
  shows: (seat: number | null) => boolean;
  ask: (seat: number) => void;
  hide: () => void;
}

/** On a shared device one seat at a time asks to look, until the step ends: others take the device to answer an event. */
export function usePrivacy({ seats, turn, step }: Board): Privacy {
  const shared = seats.filter(({ mine }) => mine).length > 1;
  const occasion = JSON.stringify([turn, step, seats.find(({ current }) => current)?.number]);
  const [asked, setAsked] = useState<{ occasion: string; seat: number }>();
  if (asked && asked.occasion !== occasion) setAsked(undefined);
  return {
    shared,
    shows: (seat) => seat === null || !shared || seat === asked?.seat,
    ask: (seat) => setAsked({ occasion, seat }),
    hide: () => setAsked(undefined),
  };
}
