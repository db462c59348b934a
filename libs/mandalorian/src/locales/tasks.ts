import type { Catalog } from '@debrief/game';

export const tasks = {
  'ma.told.nothing': { en: 'Nothing changed', fr: 'Rien n’a changé', es: 'No cambió nada' },

  'ma.refusal.nothing-asked': {
    en: 'Say what to do: the request is empty.',
    fr: 'Indiquez quoi faire : la requête est vide.',
    es: 'Indica qué hacer: la solicitud está vacía.',
  },
  'ma.refusal.not-live': {
    en: 'That takes a live log, and this mission has none.',
    fr: 'Il faut pour cela un journal en direct, et cette mission n’en a pas.',
    es: 'Eso requiere un registro en directo, y esta misión no lo tiene.',
  },
  'ma.refusal.nothing-pending': {
    en: 'Nothing is waiting for that answer.',
    fr: 'Rien n’attend cette réponse.',
    es: 'No hay nada que espere esa respuesta.',
  },
  'ma.refusal.pending.act': {
    en: 'First finish the action of the card just played.',
    fr: 'Terminez d’abord l’action de la carte qui vient d’être jouée.',
    es: 'Primero termina la acción de la carta recién jugada.',
  },
  'ma.refusal.pending.plan': {
    en: 'First choose among the planning cards.',
    fr: 'Choisissez d’abord parmi les cartes Planification.',
    es: 'Primero elige entre las cartas de Planificación.',
  },
  'ma.refusal.pending.crisis': {
    en: 'First resolve the crisis.',
    fr: 'Résolvez d’abord la crise.',
    es: 'Primero resuelve la crisis.',
  },
  'ma.refusal.pending.event': {
    en: 'First resolve the event.',
    fr: 'Résolvez d’abord l’événement.',
    es: 'Primero resuelve el evento.',
  },
  'ma.refusal.pending.draw': { en: 'First draw.', fr: 'Piochez d’abord.', es: 'Primero roba.' },
  'ma.refusal.pending.enemy-move': {
    en: 'First move the enemy.',
    fr: 'Déplacez d’abord l’ennemi.',
    es: 'Primero mueve al enemigo.',
  },
  'ma.refusal.pending.sabotage': {
    en: 'First settle the Sabotage.',
    fr: 'Réglez d’abord le Sabotage.',
    es: 'Primero resuelve el Sabotaje.',
  },
  'ma.refusal.pending.gideon': {
    en: 'First the Warlord moves Gideon.',
    fr: 'Le Seigneur de guerre doit d’abord déplacer Gideon.',
    es: 'Primero el Caudillo mueve a Gideon.',
  },
  'ma.refusal.pending.enemy-attack': {
    en: 'First say who is in the enemy’s range.',
    fr: 'Indiquez d’abord qui est à portée de l’ennemi.',
    es: 'Primero indica quién está al alcance del enemigo.',
  },
  'ma.refusal.pending.hit': {
    en: 'First settle the damage to the character.',
    fr: 'Réglez d’abord les dégâts du personnage.',
    es: 'Primero resuelve el daño al personaje.',
  },
  'ma.refusal.pending.strike': {
    en: 'The damage is declared and cannot change. First say which planning card was discarded.',
    fr: 'Les dégâts sont annoncés et ne peuvent plus changer. Indiquez d’abord quelle carte Planification a été défaussée.',
    es: 'El daño ya está anunciado y no puede cambiar. Primero indica qué carta de Planificación se descartó.',
  },
  'ma.refusal.pending.show': {
    en: 'First the defeated character’s player shows the Motivation card.',
    fr: 'Le joueur du personnage vaincu doit d’abord montrer sa carte Motivation.',
    es: 'Primero el jugador del personaje derrotado enseña su carta de Motivación.',
  },
  'ma.refusal.pending.ability': {
    en: 'First say who is hit by the ability.',
    fr: 'Dites d’abord qui est touché par la capacité.',
    es: 'Primero di a quién alcanza la capacidad.',
  },

  'ma.task.act': {
    en: '{name}: {slot}, strength {count}',
    fr: '{name} : {slot}, force {count}',
    es: '{name}: {slot}, fuerza {count}',
  },
  'ma.task.plan': { en: '{name} plans', fr: '{name} planifie', es: '{name} planifica' },
  'ma.task.crisis': { en: 'Crisis on {slot}', fr: 'Crise sur {slot}', es: 'Crisis en {slot}' },
  'ma.task.event': { en: 'Event on {slot}', fr: 'Événement sur {slot}', es: 'Evento en {slot}' },
  'ma.task.draw': { en: '{seat} draws', fr: '{seat} pioche', es: '{seat} roba' },
  'ma.task.enemy-move': { en: '{name} moves', fr: '{name} se déplace', es: '{name} se mueve' },
  'ma.task.sabotage': { en: '{name} has Sabotage', fr: '{name} a la capacité Sabotage', es: '{name} tiene Sabotaje' },
  'ma.task.gideon': {
    en: 'The Warlord moves {name}',
    fr: 'Le Seigneur de guerre déplace {name}',
    es: 'El Caudillo mueve a {name}',
  },
  'ma.task.enemy-attack': {
    en: '{name} attacks: who is in range?',
    fr: '{name} attaque : qui est à portée ?',
    es: '{name} ataca: ¿quién está a su alcance?',
  },
  'ma.task.hit': {
    en: '{name} is about to take {count} damage',
    fr: '{name} va subir {count, plural, one {# dégât} other {# dégâts}}',
    es: '{name} va a sufrir {count} de daño',
  },
  'ma.task.strike': { en: '{name} is Tough', fr: '{name} est Coriace', es: '{name} tiene Duro' },
  'ma.task.show': {
    en: '{seat} is defeated, and shows the Motivation card',
    fr: '{seat} tombe, et montre sa carte Motivation',
    es: '{seat}: personaje derrotado. Enseña su carta de Motivación',
  },
  'ma.task.ability': {
    en: '{name}’s ability: who is hit?',
    fr: 'Capacité de {name} : qui est touché ?',
    es: 'Capacidad de {name}: ¿a quién alcanza?',
  },
  'ma.task.self-destruct': {
    en: 'Self-Destruct: who is hit?',
    fr: 'Autodestruction : qui est touché ?',
    es: 'Autodestrucción: ¿a quién alcanza?',
  },

  'ma.menu.answer': { en: 'Choose', fr: 'Choisir', es: 'Elegir' },
} satisfies Catalog;
