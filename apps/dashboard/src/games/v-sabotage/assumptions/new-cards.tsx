import { type ReactNode, useState } from 'react';
import type { Assumption, Campaign } from '../model/state';
import { AssumptionRows } from './assumption-rows';

/** Offers to name the XP cards that the last action brought, and asks for no tap from those who would rather play on. */
export function NewCards({ campaign }: { campaign: Campaign }): ReactNode {
  const { version, board } = campaign;
  const held = board.troopers.flatMap(({ cards }) => cards.map(({ id }) => id));
  const unnamed = board.assumptions.filter(({ kind }) => kind === 'XP_CARD');
  const placeOf = ({ key }: Assumption): string => `${key} ${held.includes(key) ? 'kept' : 'drawn'}`;

  const now = unnamed.map(placeOf);
  const [seen, setSeen] = useState({ version, now, offered: now, since: 0 });
  if (seen.version !== version) {
    const fresh = now.filter((place) => !seen.now.includes(place));
    setSeen({ ...seen, version, now, ...(fresh.length > 0 && { offered: fresh, since: version }) });
  }
  const drawn = unnamed.filter(({ key }) => !held.includes(key));
  const offered = drawn.length > 0 ? drawn : unnamed.filter((card) => seen.offered.includes(placeOf(card)));

  if (offered.length === 0) return null;
  return (
    <div className="new-cards" data-passed={drawn.length === 0 && seen.since !== version}>
      <AssumptionRows campaign={campaign} assumptions={offered} />
    </div>
  );
}
