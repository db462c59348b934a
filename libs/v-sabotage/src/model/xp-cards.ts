import type { FromFile, Message, Sourced } from '@debrief/game';
import { say } from '../locales/say';

export interface XpCard {
  readonly name: string;
  readonly colour: (typeof colours)[number];
}

export const colours = ['yellow', 'blue'] as const;

export interface BoxXpCard extends Omit<XpCard, 'name'>, FromFile {
  readonly id: string;
  /** Null until the squad names it. Its colour and kind are assumed until then. */
  readonly name: string | null;
  readonly loneWolf: boolean;
  readonly note: string | null;
  readonly source: Sourced<unknown>['source'];
}

export const BINOME = 'binome';

export function cardName({ id, name, colour, loneWolf }: BoxXpCard): Message {
  if (name !== null) return say('vs.name.as-is', { name });
  return say('vs.name.unnamed-card', { kind: loneWolf ? 'wolf' : colour, number: id.replace(/\D/g, '') });
}
