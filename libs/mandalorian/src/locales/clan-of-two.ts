import type { Catalog } from '@debrief/game';

export const clanOfTwo = {
  'ma.character.ahsoka-tano': { en: 'Ahsoka Tano', fr: 'Ahsoka Tano', es: 'Ahsoka Tano' },
  'ma.mission.clan': {
    en: 'Clan of Two, {kind, select, story {story} other {mercenary}} mission {mark}',
    fr: 'Clan of Two, mission {kind, select, story {d’histoire} other {de mercenaire}} {mark}',
    es: 'Clan of Two, misión {kind, select, story {de historia} other {mercenaria}} {mark}',
  },
  'ma.board.clan': {
    en: 'Clan of Two board {number}',
    fr: 'Plateau {number} de Clan of Two',
    es: 'Tablero {number} de Clan of Two',
  },
  'ma.planning.mobilize': { en: 'Mobilize', fr: 'Mobilisation', es: 'Movilizar' },
  'ma.ability.fast': { en: 'Fast', fr: 'Rapide', es: 'Rápido' },
  'ma.ability.parting-blow': { en: 'Parting Blow', fr: 'Coup d’adieu', es: 'Golpe de despedida' },
  'ma.ability.vigilant': { en: 'Vigilant', fr: 'Vigilant', es: 'Vigilante' },
  'ma.ability.duel': { en: 'Duel', fr: 'Duel', es: 'Duelo' },

  'ma.told.fast': {
    en: 'It is Fast: move it 1 space more',
    fr: 'Il est Rapide : déplacez-le de 1 case de plus',
    es: 'Es Rápido: muévelo 1 casilla más',
  },
  'ma.told.duel': {
    en: 'Duel: draw a Duel card',
    fr: 'Duel : tirez une carte Duel',
    es: 'Duelo: roba una carta de Duelo',
  },
  'ma.guide.duel': {
    en: 'Duel: only a character in the same space can damage {names}, and then draws a Duel card.',
    fr: 'Duel : seul un personnage sur la même case peut blesser {names}, et il tire alors une carte Duel.',
    es: 'Duelo: solo un personaje en la misma casilla puede dañar a {names}, y entonces roba una carta de Duelo.',
  },
  'ma.task.parting-blow': {
    en: 'Parting Blow of {name}: who is in its space?',
    fr: 'Coup d’adieu de {name} : qui est sur sa case ?',
    es: 'Golpe de despedida de {name}: ¿quién está en su casilla?',
  },
  'ma.guide.parting-blow': {
    en: 'One character there takes 1 damage.',
    fr: 'Un personnage qui s’y trouve subit 1 dégât.',
    es: 'Un personaje que esté allí sufre 1 de daño.',
  },
  'ma.option.nobody-there': { en: 'Nobody is there', fr: 'Personne ne s’y trouve', es: 'No hay nadie' },

  'ma.refusal.pending.parting-blow': {
    en: 'First say who takes the Parting Blow.',
    fr: 'Dites d’abord qui subit le Coup d’adieu.',
    es: 'Primero di quién sufre el Golpe de despedida.',
  },
  'ma.refusal.vigilant': {
    en: '{name} is Vigilant, and cannot be disrupted.',
    fr: '{name} est Vigilant, et ne peut pas être perturbé.',
    es: '{name} es Vigilante, y no puede ser neutralizado.',
  },
  'ma.refusal.not-owned': {
    en: '{name} comes with Clan of Two. Tick that expansion in your box first.',
    fr: '{name} vient de Clan of Two. Cochez d’abord cette extension dans votre boîte.',
    es: '{name} viene con Clan of Two. Marca antes esa expansión en tu caja.',
  },
} satisfies Catalog;
