export const expansions = ['resistance', 'secret-weapons'] as const;
export type Expansion = (typeof expansions)[number];

/** The four bonus operations count as the base box's (vs.bonus-operations). */
export const boxIds = ['base', 'ghost', ...expansions] as const;
export type BoxId = (typeof boxIds)[number];

export function isExpansion(box: BoxId | 'none'): box is Expansion {
  return box === 'resistance' || box === 'secret-weapons';
}
