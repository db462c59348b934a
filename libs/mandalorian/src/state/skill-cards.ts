import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import { characterSheet, type SkillCard } from '../model/box';
import { characterName, characters, type Character } from '../model/characters';
import { slotName } from '../model/names';
import type { Campaign } from '../model/state';

export type Owner = Character | 'child';

/** A card's id is its owner and its place on the owner's sheet: `ig-11/7`. */
export function ownerOf(id: string): Owner {
  return characters.find((character) => id.startsWith(`${character}/`)) ?? 'child';
}

function cardsOf({ box }: Campaign, owner: Owner): readonly SkillCard[] {
  return (owner === 'child' ? box.childCards : characterSheet(box, owner).cards).value;
}

export function skillCard(state: Campaign, id: string): SkillCard | undefined {
  return cardsOf(state, ownerOf(id))[Number(id.slice(id.indexOf('/') + 1)) - 1];
}

export function skillCardName(state: Campaign, id: string): Message {
  const owner = ownerOf(id);
  const { strength = 0, tactical = false, name = null, slot } = skillCard(state, id) ?? {};
  const whose = owner === 'child' ? say('ma.name.child') : characterName(owner);
  const card = say('ma.name.skill-card', { name: name ?? whose, strength, tactical: String(tactical) });
  return slot ? say(tactical ? 'ma.name.card-ability' : 'ma.name.card-bonus', { card, slot: slotName(slot) }) : card;
}

export function skillDeck(state: Campaign, owners: readonly Owner[]): string[] {
  const out = [
    ...state.skillDiscard,
    ...state.seats.flatMap(({ hand }) => hand),
    ...state.slots.flatMap(({ cards }) => cards.map(({ id }) => id)),
  ];
  return owners
    .flatMap((owner) => cardsOf(state, owner).map((_, index) => `${owner}/${index + 1}`))
    .filter((id) => !out.includes(id));
}
