import type { Catalog } from '@debrief/game';

export const stealth = {
  'vs.told.TrapDoorUnlocked': {
    en: '{name} unlocked a trap door',
    fr: '{name} a déverrouillé une trappe',
    es: '{name} abrió una trampilla',
  },
  'vs.told.CommandoEntered': {
    en: '{name} entered {terrain}',
    fr: '{name} a fait son entrée sur {terrain}',
    es: '{name} entró en {terrain}',
  },
  'vs.told.CommandoLeft': {
    en: '{name} left by a trap door',
    fr: '{name} a quitté le terrain par une trappe',
    es: '{name} salió por una trampilla',
  },
  'vs.told.Moved': {
    en: '{name} moved to {tile}{inUniform, select, true {, under cover of the uniform} other {}}',
    fr: '{name} a rejoint {tile}{inUniform, select, true {, sous couvert de l’uniforme} other {}}',
    es: '{name} se movió a {tile}{inUniform, select, true {, al amparo del uniforme} other {}}',
  },
  'vs.told.StealthCheckDue': {
    en: '{name} faces a stealth check with {count, plural, one {# die} other {# dice}}',
    fr: '{name} doit faire un test de furtivité à {count, plural, one {# dé} other {# dés}}',
    es: '{name} afronta una prueba de sigilo con {count, plural, one {# dado} other {# dados}}',
  },
  'vs.told.StealthChecked': {
    en: '{name} {seen, select, true {failed} other {passed}} a stealth check{rolled, plural, =0 {} other { ({faces})}}',
    fr: '{name} a {seen, select, true {raté} other {réussi}} un test de furtivité{rolled, plural, =0 {} other { ({faces})}}',
    es: '{name} {seen, select, true {falló} other {superó}} una prueba de sigilo{rolled, plural, =0 {} other { ({faces})}}',
  },
  'vs.told.BecameVisible': {
    en: '{name} {cause, select, dog {was seen by a dog} other {became visible}}',
    fr: '{cause, select, dog {Un chien a repéré {name}} other {{name} est désormais visible}}',
    es: '{cause, select, dog {Un perro descubrió a {name}} other {{name} pasó a ser visible}}',
  },
  'vs.told.BecameStealthy': {
    en: '{name} is stealthy again',
    fr: '{name} a retrouvé sa furtivité',
    es: '{name} recuperó el sigilo',
  },
  'vs.told.AlarmRaised': {
    en: 'The alarm was raised{cause, select, crowding { by too many commandos} other {}}',
    fr: 'L’alarme s’est déclenchée{cause, select, crowding { : trop de commandos} other {}}',
    es: 'Se activó la alarma{cause, select, crowding { por exceso de comandos} other {}}',
  },
  'vs.told.AlarmTurnedOff': { en: 'The alarm was turned off', fr: 'L’alarme a été éteinte', es: 'Se apagó la alarma' },

  'vs.refusal.other-terrain': {
    en: '{name} must leave by a trap door to reach the other terrain.',
    fr: '{name} doit sortir par une trappe pour rejoindre l’autre terrain.',
    es: '{name} debe salir por una trampilla para llegar al otro terreno.',
  },
  'vs.refusal.no-uniform': {
    en: '{name} wears no uniform.',
    fr: '{name} ne porte pas d’uniforme.',
    es: '{name} no lleva uniforme.',
  },
  'vs.refusal.already-visible': {
    en: '{name} is already visible.',
    fr: '{name} est déjà visible.',
    es: '{name} ya es visible.',
  },
  'vs.refusal.alarm-is-off': {
    en: 'The alarm is not on.',
    fr: 'L’alarme n’est pas activée.',
    es: 'La alarma no está activada.',
  },
  'vs.refusal.alarm-visible': {
    en: '{name} is visible, and only a stealthy commando can turn the alarm off.',
    fr: '{name} est visible, et seul un commando furtif peut éteindre l’alarme.',
    es: '{name} es visible, y solo un comando sigiloso puede apagar la alarma.',
  },
  'vs.refusal.alarm-once': {
    en: 'The alarm can be turned off once per terrain.',
    fr: 'L’alarme ne peut être éteinte qu’une fois par terrain.',
    es: 'La alarma solo se puede apagar una vez por terreno.',
  },
  'vs.refusal.dice-count': {
    en: 'This check takes {count, plural, one {# die} other {# dice}}.',
    fr: 'Ce test se fait avec {count, plural, one {# dé} other {# dés}}.',
    es: 'Esta prueba se hace con {count, plural, one {# dado} other {# dados}}.',
  },

  'vs.menu.move': { en: 'Move', fr: 'Se déplacer', es: 'Moverse' },
  'vs.menu.alarm-off': { en: 'Alarm off', fr: 'Éteindre l’alarme', es: 'Apagar alarma' },
  'vs.menu.unlock': { en: 'Unlock trap door', fr: 'Ouvrir la trappe', es: 'Abrir trampilla' },
  'vs.menu.leave': { en: 'Leave by trap door', fr: 'Sortir par la trappe', es: 'Salir por trampilla' },
  'vs.menu.meet': { en: 'Stealth check', fr: 'Test de furtivité', es: 'Prueba de sigilo' },
  'vs.menu.spotted': { en: 'Seen', fr: 'Vu', es: 'Visto' },

  'vs.ask.on-tile': { en: 'Enemies on the tile', fr: 'Ennemis sur la tuile', es: 'Enemigos en la loseta' },

  'vs.option.move-small': { en: 'Small tile', fr: 'Petite tuile', es: 'Loseta pequeña' },
  'vs.option.move-medium': { en: 'Medium tile, seen', fr: 'Tuile moyenne, visible', es: 'Loseta mediana, visible' },
  'vs.option.move-medium-unseen': {
    en: 'Medium tile, unseen (2 AP)',
    fr: 'Tuile moyenne, furtif (2 PA)',
    es: 'Loseta mediana, sigiloso (2 PA)',
  },
  'vs.option.move-large': { en: 'Large tile', fr: 'Grande tuile', es: 'Loseta grande' },
  'vs.option.in-uniform': {
    en: 'Under cover of the uniform, to {tile}',
    fr: 'En uniforme, vers {tile}',
    es: 'De uniforme, a {tile}',
  },
  'vs.option.meet': { en: 'Enemies arrive', fr: 'Des ennemis arrivent', es: 'Llegan enemigos' },
  'vs.option.meet-dog': {
    en: 'Enemies arrive, with a dog',
    fr: 'Des ennemis, avec un chien',
    es: 'Llegan enemigos, con perro',
  },
  'vs.option.unseen': { en: 'Unseen', fr: 'Pas vu', es: 'No visto' },
  'vs.option.seen': { en: 'Seen', fr: 'Vu', es: 'Visto' },
  'vs.menu.seen-by-dog': { en: 'Seen by a dog', fr: 'Vu par un chien', es: 'Visto por un perro' },
} satisfies Catalog;
