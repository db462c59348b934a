import { type ReactNode, useState } from 'react';
import type { Assumption, Campaign } from '../campaign/state';
import { AssumptionRows } from './assumption-rows';

/** Offers to name the XP cards that the last action brought, and asks for no tap from those who would rather play on. */
export function NewCards({ campaign }: { campaign: Campaign }): ReactNode {
  const { version, board } = campaign;
  const held = board.troopers.flatMap(({ cards }) => cards.map(({ id }) => id));
  const unnamed = board.assumptions.filter(({ kind }) => kind === 'XP_CARD');
  const placeOf = ({ key }: Assumption): string => `${key} ${held.includes(key) ? 'kept' : 'drawn'}`;

  const now = unnamed.map(placeOf);
  const [seen, setSeen] = useState({ version, now, before: now });
  if (seen.version !== version) setSeen({ version, now, before: seen.now });
  const fresh = unnamed.filter((card) => !seen.before.includes(placeOf(card)) || !held.includes(card.key));

  return fresh.length > 0 && <AssumptionRows campaign={campaign} assumptions={fresh} />;
}
