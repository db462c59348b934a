import { deepEqual, findTerm, refuseAt, findOrAddOwn, type BoxDraft, type Place, type Steps } from '@debrief/game';
import { say } from '../../locales/say';
import { sameName, type BoxTerrain } from '../../model/box';
import type { BoxEvent, TerrainOrOperationEntry } from '../../model/box-entries';
import { commandoName, type Commando } from '../../model/commandos';
import { countIds } from '../../model/components';
import { layoutKey } from '../../model/layouts';
import { medalName } from '../../model/names';
import { BINOME } from '../../model/xp-cards';
import type { VSabotage } from '../game-types';
import type { BoxFile } from './file-shape';
import { commandoTerms } from './terms';

type Draft = BoxDraft<VSabotage>;
export type ItemOf<Part extends 'commandos' | 'operations' | 'xpCards'> = NonNullable<BoxFile[Part]>[number];

export function* loadFile(draft: Draft, file: BoxFile): Steps<BoxEvent> {
  for (const [index, item] of (file.commandos ?? []).entries())
    yield* loadCommando(draft, item, `commandos › ${index + 1}`);
  for (const { layout, ...terrain } of file.terrains ?? []) {
    const key = yield* enterCard(draft, terrain.name, 'terrain', terrain);
    if (layout) yield* draft.enter(terrain.name, { layout: { key, ...layout } });
  }
  for (const operation of file.operations ?? []) yield* enterOperation(draft, operation.name, operation);
  for (const medal of file.medals ?? []) {
    yield* draft.once(medalName(medal.rank), 'medal', String(medal.rank));
    yield* draft.enter(medalName(medal.rank), { medal });
  }
  for (const card of file.xpCards ?? []) yield* enterXpCard(draft, card.name, card);
  const counts = countIds.flatMap((id) => {
    const value = file.counts?.[id];
    return value === undefined ? [] : { id, value };
  });
  if (counts.length) yield* draft.enter('counts', { counts });
}

function* loadCommando(draft: Draft, { id, name, note, kit }: ItemOf<'commandos'>, at: string): Steps<BoxEvent> {
  const { components } = draft.state;
  if (id && (name ?? note)) yield* refuseAt(at, say('vs.file.id-or-name'));
  // A commando that one squad added as its own may be one that a later release ships.
  const shipped = id ?? findTerm(commandoTerms({ ...components, own: [] }), name ?? '');
  const commando: Commando =
    shipped ??
    (yield* name
      ? findOrAddOwn(draft, components.own, { kind: 'commando' as const, name, note })
      : refuseAt(at, say('vs.file.id-or-name')));
  const place = name ?? commandoName(commando);
  yield* draft.once(place, 'kit', commando);
  if (kit) yield* draft.enter(place, { kit: { commando, items: kit } });
}

/** It changes the terrain or operation of that id or name, or else adds one. Gives the id. */
function* enterCard(
  draft: Draft,
  place: Place,
  kind: 'terrain' | 'operation',
  { name, ...values }: TerrainOrOperationEntry & { readonly name: string },
): Steps<BoxEvent, string> {
  const find = (): BoxTerrain | undefined =>
    draft.state[`${kind}s`].find((card) => (values.id ? card.id === values.id : sameName(card.name.value, name)));
  const known = find();
  const entry = { ...values, id: known?.id, name: known && sameName(known.name.value, name) ? undefined : name };
  yield* draft.enter(place, kind === 'terrain' ? { terrain: entry } : { operation: entry });
  const id = find()?.id ?? '';
  yield* draft.once(place, kind, id);
  return id;
}

export function* enterOperation(
  draft: Draft,
  place: Place,
  { layouts = [], ...values }: ItemOf<'operations'>,
): Steps<BoxEvent> {
  const operation = yield* enterCard(draft, place, 'operation', values);
  for (const { terrain, ...counts } of layouts) {
    const key = layoutKey({ operation, place: terrain, id: null });
    yield* draft.once(place, 'layout', key);
    yield* draft.enter(place, { layout: { key, ...counts } });
  }
}

/** It changes the card of that name, or else names one. A card that is already so keeps its mark. */
export function* enterXpCard(draft: Draft, place: Place, { binome, ...card }: ItemOf<'xpCards'>): Steps<BoxEvent> {
  const { components } = draft.state;
  yield* draft.once(place, 'card', card.name);
  if (binome) yield* draft.once(place, BINOME, '');
  const known = components.xpCards.find(({ id, name }) =>
    binome ? id === BINOME : name !== null && sameName(name, card.name),
  );
  const loneWolf = !!card.loneWolf || known?.id === BINOME;
  const told = [card.name, card.colour, loneWolf, card.note ?? known?.note];
  if (known && known.source !== 'assumed' && deepEqual(told, [known.name, known.colour, known.loneWolf, known.note]))
    return;
  yield* draft.enter(place, { xpCard: { ...card, id: known?.id, loneWolf } });
}
