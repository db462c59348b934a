import type { FromFile, Optional, OwnEntered, OwnEntry } from '@debrief/game';
import type { Stage } from './box';
import type { Commando } from './commandos';
import type { CountId, LayoutCount } from './components';
import type { BoxId, Expansion } from './expansions';
import type { Item } from './items';
import type { BoxXpCard, XpCard } from './xp-cards';

/** Without an id it adds to the box. A value left out stays as it is. */
export type TerrainOrOperationEntry = Optional<{
  id: string;
  name: string;
  box: BoxId;
  commandos: number;
  stages: readonly Stage[];
}>;

export interface MedalEntry extends Optional<{ boxes: number; cards: readonly XpCard[] }> {
  readonly rank: number;
}

export interface XpCardEntry extends XpCard {
  /** Without it, the card takes the place of an unnamed one. */
  readonly id?: string | null;
  readonly loneWolf?: boolean | null;
  readonly note?: string | null;
}

export interface ComponentEntries {
  readonly counts: readonly { readonly id: CountId; readonly value: number }[];
  readonly xpCard: XpCardEntry;
  readonly kit: { readonly commando: Commando; readonly items: readonly Item[] };
  readonly layout: { readonly key: string } & Optional<Record<LayoutCount, number>>;
  readonly own: OwnEntry<'commando'>;
}

export interface BoxEntries extends ComponentEntries {
  readonly expansions: readonly (Expansion | 'none')[];
  readonly operation: TerrainOrOperationEntry;
  readonly terrain: TerrainOrOperationEntry;
  readonly medal: MedalEntry;
}

export const listKinds = ['xp-cards', 'operations'] as const;

export interface PastedList {
  readonly of: (typeof listKinds)[number];
  readonly text: string;
}

/** `file` is the text of a box file. */
export type BoxEntry = Partial<BoxEntries & { readonly list: PastedList; readonly file: string }>;

export interface TerrainOrOperationEntered extends TerrainOrOperationEntry, FromFile {
  readonly type: 'OperationEntered' | 'TerrainEntered';
  readonly id: string;
}

export type ComponentEvent = FromFile &
  (
    | OwnEntered<'commando'>
    | { readonly type: 'CountsEntered'; readonly counts: ComponentEntries['counts'] }
    | { readonly type: 'XpCardEntered'; readonly card: BoxXpCard }
    | ({ readonly type: 'KitEntered' } & ComponentEntries['kit'])
    | ({ readonly type: 'LayoutEntered' } & ComponentEntries['layout'])
  );

export type BoxEvent =
  | { readonly type: 'ExpansionsOwned'; readonly expansions: readonly Expansion[] }
  | TerrainOrOperationEntered
  | ComponentEvent
  | (MedalEntry & FromFile & { readonly type: 'MedalRowEntered' });
