import { accept, invalid, notFound, type Decision } from '@debrief/game';
import { say } from '../../locales/say';
import { sameName, type Box } from '../../model/box';
import type { ComponentEntries, ComponentEvent, XpCardEntry } from '../../model/box-entries';
import { countGroups, countName, type Components } from '../../model/components';
import { layoutKey } from '../../model/layouts';
import { piles } from '../../model/tokens';
import { BINOME } from '../../model/xp-cards';
import { evolveComponents } from '../../state/evolve-box';

export function enterCounts(components: Components, counts: ComponentEntries['counts']): Decision<ComponentEvent> {
  const event = { type: 'CountsEntered', counts } as const;
  const after = evolveComponents(components, event).counts;
  const idle = countGroups.rules.find((id) => after[id].value < 1 || after[id].value > 6);
  if (idle) return invalid(say('vs.box.one-to-six', { name: countName(idle) }));
  for (const pile of ['danger', 'luck'] as const) {
    const { size, kinds } = piles[pile];
    const known = kinds.map((kind) => after[kind]).filter(({ source }) => source !== 'assumed');
    const total = known.reduce((sum, { value }) => sum + value, 0);
    if (total > size || (known.length === kinds.length && total < size)) {
      return invalid(say('vs.box.pile-size', { pile, size, total }));
    }
  }
  return accept(event);
}

export function enterXpCard({ xpCards }: Components, entry: XpCardEntry): Decision<ComponentEvent> {
  const { id, name, colour } = entry;
  const free = xpCards.filter((card) => card.name === null);
  const alike = free.find((card) => card.loneWolf === !!entry.loneWolf && (card.loneWolf || card.colour === colour));
  const slot = id == null ? (alike ?? free.at(-1)) : xpCards.find((card) => card.id === id);
  if (xpCards.some((card) => card !== slot && card.name !== null && sameName(card.name, name))) {
    return invalid(say('vs.box.name-taken', { name }));
  }
  if (!slot)
    return id == null ? invalid(say('vs.box.all-cards-named')) : notFound(say('vs.refusal.no-such-card', { id }));
  const loneWolf = slot.id === BINOME || (entry.loneWolf ?? (id != null && slot.loneWolf));
  const note = entry.note === undefined ? slot.note : entry.note;
  return accept({ type: 'XpCardEntered', card: { id: slot.id, name, colour, loneWolf, note, source: 'entered' } });
}

export function enterLayout(
  { operations, terrains }: Box,
  entry: ComponentEntries['layout'],
): Decision<ComponentEvent> {
  const keys = operations.flatMap(({ id: operation, stages }) =>
    stages.value.flat().map((_, index) => layoutKey({ operation, place: index + 1, id: null })),
  );
  const known = keys.includes(entry.key) || terrains.some(({ id }) => id === entry.key);
  return known ? accept({ type: 'LayoutEntered', ...entry }) : notFound(say('vs.box.unknown', { id: entry.key }));
}
