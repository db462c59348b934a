import type { ReactNode } from 'react';

const MOST_PIPS = 12;

/** A number drawn, beside the same number written. */
export function Pips({ filled, of = filled }: { filled: number; of?: number }): ReactNode {
  if (of < 1 || of > MOST_PIPS) return null;
  return (
    <span className="pips" aria-hidden>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-filled={index < filled} />
      ))}
    </span>
  );
}
