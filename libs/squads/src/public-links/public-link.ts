import type { Language } from '@debrief/game';

export type SharedSubject =
  | { readonly kind: 'challenge'; readonly challenge: string; readonly box: string | null }
  | { readonly kind: 'medal'; readonly rank: number }
  /** `play` is as play details have it, so it follows a mission through changes to the past. Null for a whole campaign. */
  | { readonly kind: 'game'; readonly campaign: string; readonly play: number | null };

/** Shows one feat to anyone who has its code. The code gives no other access, so it is stored, and can be copied again. */
export interface PublicLink {
  readonly id: string;
  readonly code: string;
  readonly subject: SharedSubject;
  readonly showsSquad: boolean;
  readonly showsPeople: boolean;
  /** Of its preview card, since a forum that fetches one names no language. */
  readonly language: Language;
  readonly madeAt: string;
}
