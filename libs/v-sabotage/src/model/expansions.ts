export const expansions = ['resistance', 'secret-weapons'] as const;
export type Expansion = (typeof expansions)[number];

/** The four bonus operations count as the base box's (vs.bonus-operations). */
export type BoxId = 'base' | 'ghost' | Expansion;

export function isExpansion(box: BoxId | 'none'): box is Expansion {
  return box === 'resistance' || box === 'secret-weapons';
}
