import { mandalorian } from '@debrief/mandalorian';
import { vSabotage } from '@debrief/v-sabotage';
import { boxOf } from '../../libs/game/src/testing/fixtures';

const own = (kind, name, note = null) => ({ own: { kind, name, note } });

/** Made-up values of every kind that a box can hold. */
export const typedIn = {
  mandalorian: boxOf(mandalorian, [
    { expansions: ['clan-of-two'] },
    { envelope: 'opened' },
    own('character', 'Zoé', 'From a fan site'),
    own('character', 'Boba Fett'),
    own('advanced', 'The pit'),
    own('mercenary', 'Bad debt'),
    own('board', 'Dune sea'),
    own('planning', 'Ambush', 'Deal 1'),
    own('ability', 'Flying'),
    { character: { id: 'ahsoka-tano', health: 7 } },
    { character: { id: 'own-character-2', noviceHealth: 8, ability: 'Jet pack' } },
    { list: { of: 'skill-cards', character: 'burg', text: '11x 2\nFeint, tactical, move' } },
    { childCards: [{ strength: 1, slot: 'plan' }] },
    { mission: { id: 'own-advanced-1', cast: ['own-character-2', 'xian'], required: 'own-character-2', child: true } },
    { mission: { id: 'clan-story-2', extraSlots: 1 } },
    { list: { of: 'threats', text: 'Raider, 2, melee, Flying, Duel\nRaider, 3, blaster\nAT-ST, 9, blaster, expert' } },
    {
      counts: [
        { id: 'own-planning-1', value: 2 },
        { id: 'other', value: 0 },
        { id: 'mobilize', value: 3 },
      ],
    },
  ]),
  'v-sabotage': boxOf(vSabotage, [
    { expansions: ['resistance'] },
    own('commando', 'Zoé', 'A promo'),
    { kit: { commando: 'own-commando-1', items: ['grenade', 'grenade'] } },
    { kit: { commando: 'sniper', items: [] } },
    {
      list: {
        of: 'operations',
        text: 'Greatsword\nBridge, 2 objectives\n?\n\nHibou, 4, Résistance\nPont + Gare, 0 entrances',
      },
    },
    { operation: { id: 'wipe', name: 'Coup de balai' } },
    { terrain: { name: 'Harbour', box: 'ghost', commandos: 1 } },
    { layout: { key: 'own-1', objectives: 3 } },
    { xpCard: { name: 'Sprint', colour: 'yellow', note: 'One more move' } },
    { xpCard: { id: 'binome', name: 'Partner', colour: 'blue' } },
    { medal: { rank: 2, boxes: 9, cards: [{ name: 'Reflexes', colour: 'blue' }] } },
    {
      counts: [
        { id: 'grenade', value: 7 },
        { id: 'blank', value: 0 },
      ],
    },
  ]),
};
