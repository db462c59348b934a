import type { Catalog } from '@debrief/game';

export const enemies = {
  'ma.told.EnemyRevealed': { en: 'Revealed {enemy}', fr: 'Ennemi révélé : {enemy}', es: 'Enemigo revelado: {enemy}' },
  'ma.told.activated': { en: '{name} is activated', fr: '{name} s’active', es: '{name} se activa' },
  'ma.told.EnemyStalled': {
    en: '{enemy} is disrupted: it loses a token and does not {instead, select, move {move} other {attack}}',
    fr: '{enemy} subit une perturbation : perd un pion au lieu {instead, select, move {de se déplacer} other {d’attaquer}}',
    es: '{enemy} sufre Neutralización: pierde una ficha y no {instead, select, move {se mueve} other {ataca}}',
  },
  'ma.told.EnemyAbilityTriggered': {
    en: '{enemy} hits {name} with {ability}',
    fr: '{enemy} touche {name} avec {ability}',
    es: '{enemy} alcanza a {name} con {ability}',
  },
  'ma.told.EnemyDisrupted': {
    en: '{enemy} has {count, plural, =0 {no disrupt token} one {# disrupt token} other {# disrupt tokens}}',
    fr: '{enemy} : {count, plural, =0 {aucun pion Perturbation} one {# pion Perturbation} other {# pions Perturbation}}',
    es: '{enemy}: {count, plural, =0 {ninguna ficha} one {# ficha} other {# fichas}} de Neutralización',
  },
  'ma.told.ToughTried': {
    en: '{enemy} is Tough: the bottom planning card {blocked, select, true {is a Defend, and blocks 1} other {is no Defend}}',
    fr: '{enemy} est Coriace : la carte Planification du dessous {blocked, select, true {est une Défense, et bloque 1 dégât} other {n’est pas une Défense}}',
    es: '{enemy} tiene Duro: la última carta de Planificación {blocked, select, true {es una Defensa y bloquea 1} other {no es una Defensa}}',
  },
  'ma.told.EnemyDamaged': {
    en: '{enemy} took {count} damage',
    fr: '{enemy} a subi {count, plural, one {# dégât} other {# dégâts}}',
    es: '{enemy} sufrió {count} de daño',
  },
  'ma.told.EnemyRemoved': {
    en: '{enemy} {defeated, select, true {was defeated} other {left the board}}',
    fr: '{defeated, select, true {Ennemi vaincu : {enemy}} other {{enemy} a quitté le plateau}}',
    es: '{defeated, select, true {Enemigo derrotado: {enemy}} other {{enemy} salió del tablero}}',
  },

  'ma.moved.nearest': {
    en: '{enemy} moves toward the nearest character',
    fr: '{enemy} avance vers le personnage le plus proche',
    es: '{enemy} avanza hacia el personaje más cercano',
  },
  'ma.moved.hunting': {
    en: '{enemy} is a Hunter, and moves toward whoever has the least health left: {names}',
    fr: '{enemy} a la capacité Chasseur, et avance vers qui a le moins de vie : {names}',
    es: '{enemy} tiene Cazador y avanza hacia quien conserva menos Vida: {names}',
  },
  'ma.moved.warlord': {
    en: 'The Warlord moved {enemy}',
    fr: 'Le Seigneur de guerre a déplacé {enemy}',
    es: 'El Caudillo movió a {enemy}',
  },
  'ma.moved.mobilized': {
    en: 'The Warlord mobilized {enemy}, which triggers no Sabotage',
    fr: 'Le Seigneur de guerre a mobilisé {enemy}, ce qui ne déclenche pas de Sabotage',
    es: 'El Caudillo movilizó a {enemy}, lo que no activa Sabotaje',
  },
  'ma.moved.intel': {
    en: '{enemy} was moved by Intel',
    fr: 'Une action Renseignement a déplacé {enemy}',
    es: 'Una acción de Reconocimiento movió a {enemy}',
  },
  'ma.moved.effect': {
    en: '{enemy} was moved by an effect',
    fr: 'Un effet a déplacé {enemy}',
    es: 'Un efecto movió a {enemy}',
  },

  'ma.attacked.nobody': {
    en: '{enemy} has nobody in range',
    fr: '{enemy} n’a personne à portée',
    es: '{enemy} no tiene a nadie a su alcance',
  },
  'ma.attacked.nearest': {
    en: '{enemy} attacks {names}, the nearest in range',
    fr: '{enemy} attaque {names}, la cible à portée la plus proche',
    es: '{enemy} ataca a {names}, el objetivo más cercano a su alcance',
  },
  'ma.attacked.weakest': {
    en: '{enemy} is a Hunter, and attacks {names}, who has the least health left',
    fr: '{enemy} a la capacité Chasseur, et attaque {names}, qui a le moins de vie',
    es: '{enemy} tiene Cazador y ataca a {names}, que conserva menos Vida',
  },
  'ma.attacked.weakest-out-of-range': {
    en: '{enemy} cannot reach its prey, and attacks {names}, the nearest in range',
    fr: '{enemy} ne peut pas atteindre sa proie, et attaque {names}, la cible à portée la plus proche',
    es: '{enemy} no llega a su presa y ataca a {names}, el objetivo más cercano a su alcance',
  },
  'ma.attacked.barrage': {
    en: '{enemy}’s Barrage hits {names}',
    fr: '{enemy} touche {names} avec Barrage',
    es: 'La Andanada de {enemy} alcanza a {names}',
  },

  'ma.refusal.no-such-enemy': {
    en: 'There is no enemy {number} on the board.',
    fr: 'Il n’y a pas d’ennemi {number} sur le plateau.',
    es: 'No hay ningún enemigo {number} en el tablero.',
  },
  'ma.refusal.no-such-class': {
    en: 'No enemy of that class is on the board.',
    fr: 'Aucun ennemi de cette classe n’est sur le plateau.',
    es: 'No hay enemigos de esa categoría en el tablero.',
  },
  'ma.refusal.no-such-ability': {
    en: '{name} does not have {ability}.',
    fr: '{name} n’a pas la capacité {ability}.',
    es: '{name} no tiene {ability}.',
  },
  'ma.refusal.basic-token': {
    en: '{name} is a basic token, and Expert replaces all of those.',
    fr: '{name} est un pion de base, et ils sont tous remplacés en Expert.',
    es: '{name} es una ficha básica, y en Experto se sustituyen todas.',
  },
  'ma.refusal.expert-token': {
    en: '{name} is an expert token, used only on Expert.',
    fr: '{name} est un pion expert, qui ne sert qu’en Expert.',
    es: '{name} es una ficha experta, que solo se usa en Experto.',
  },
  'ma.refusal.two-tokens': {
    en: '{name} already holds 2 disrupt tokens.',
    fr: '{name} a déjà 2 pions Perturbation.',
    es: '{name} ya tiene 2 fichas de Neutralización.',
  },
  'ma.refusal.disrupted': {
    en: '{name} is disrupted, so it has no abilities.',
    fr: '{name} subit une perturbation, et n’a donc aucune capacité.',
    es: '{name} sufre Neutralización, así que no tiene capacidades.',
  },
  'ma.refusal.steadfast': {
    en: '{name} is Steadfast: an Intel action cannot move it.',
    fr: '{name} est Inébranlable : une action Renseignement ne déplace pas cet ennemi.',
    es: '{name} tiene Firmeza: una acción de Reconocimiento no mueve a este enemigo.',
  },
  'ma.refusal.no-event': {
    en: 'An enemy acts only when an event says so.',
    fr: 'Un ennemi n’agit que si un événement le demande.',
    es: 'Un enemigo solo actúa cuando lo indica un evento.',
  },
  'ma.refusal.once-a-card': {
    en: '{name} has already {does, select, move {moved} other {attacked}} for this event card.',
    fr: '{name} a déjà {does, select, move {bougé} other {attaqué}} pour cette carte Événement.',
    es: '{name} ya {does, select, move {se ha movido} other {ha atacado}} con esta carta de Evento.',
  },
  'ma.refusal.not-lowest': {
    en: 'Sabotage disrupts the slot with the lowest total.',
    fr: 'Le Sabotage perturbe l’emplacement au total le plus bas.',
    es: 'El Sabotaje neutraliza el espacio con el total más bajo.',
  },
  'ma.refusal.hit-twice': {
    en: 'An attack hits each character once at most.',
    fr: 'Une attaque touche chaque personnage une fois au plus.',
    es: 'Un ataque alcanza a cada personaje una vez como máximo.',
  },
  'ma.refusal.tell-damage': {
    en: 'Say how much damage.',
    fr: 'Indiquez le nombre de dégâts.',
    es: 'Indica cuánto daño.',
  },

  'ma.menu.enemies-move': { en: 'Enemies move', fr: 'Déplacement ennemi', es: 'Movimiento enemigo' },
  'ma.menu.enemies-attack': { en: 'Enemies attack', fr: 'Attaque ennemie', es: 'Ataque enemigo' },
  'ma.menu.damage': { en: 'Damage', fr: 'Dégâts', es: 'Daño' },
  'ma.menu.disrupt': { en: 'Disrupt', fr: 'Perturber', es: 'Neutralizar' },
  'ma.menu.sentry': { en: 'Sentry hits', fr: 'Sentinelle touche', es: 'Impacto de Centinela' },
  'ma.menu.grapple': { en: 'Grapple hits', fr: 'Empoignade touche', es: 'Impacto de Agarre' },
  'ma.menu.push': { en: 'Moved by an effect', fr: 'Déplacé par un effet', es: 'Movido por un efecto' },
  'ma.menu.remove': { en: 'Leaves the board', fr: 'Quitte le plateau', es: 'Sale del tablero' },
  'ma.menu.reveal': { en: 'Reveal an enemy', fr: 'Révéler un ennemi', es: 'Revelar un enemigo' },

  'ma.option.attack': {
    en: '{count} damage to {name}',
    fr: '{count, plural, one {# dégât} other {# dégâts}} à {name}',
    es: '{count} de daño a {name}',
  },
  'ma.option.intel': { en: 'Move {name}', fr: 'Déplacer {name}', es: 'Mover a {name}' },
  'ma.option.no-enemy': { en: 'No enemy', fr: 'Aucun ennemi', es: 'Ningún enemigo' },
  'ma.option.only': { en: 'Only {name}', fr: 'Seulement {name}', es: 'Solo {name}' },
  'ma.option.sabotage': {
    en: 'It moved: disrupt {slot}',
    fr: 'Il a bougé : perturber {slot}',
    es: 'Se movió: neutralizar {slot}',
  },
  'ma.option.stayed': { en: 'It did not move', fr: 'Il n’a pas bougé', es: 'No se movió' },
  'ma.option.target': {
    en: '{name} is {how, select, range {in range} other {the nearest in range}}',
    fr: '{name} : {how, select, range {à portée} other {à portée, au plus près}}',
    es: '{name}: {how, select, range {al alcance} other {al alcance y más cerca}}',
  },
  'ma.option.nobody': { en: 'Nobody is in range', fr: 'Personne à portée', es: 'Nadie al alcance' },
  'ma.option.nobody-else': { en: 'Nobody else', fr: 'Personne d’autre', es: 'Nadie más' },
  'ma.option.was-defend': { en: 'It was a Defend', fr: 'C’était une Défense', es: 'Era una Defensa' },
  'ma.option.not-defend': { en: 'It was another card', fr: 'C’était une autre carte', es: 'Era otra carta' },
  'ma.option.once': { en: 'One hit', fr: 'Un coup', es: 'Un impacto' },
  'ma.option.twice': { en: 'Two hits in one action', fr: 'Deux coups en une action', es: 'Dos impactos en una acción' },
  'ma.option.moved-damage': { en: 'Damage moved onto it', fr: 'Dégâts transférés', es: 'Daño trasladado' },
} satisfies Catalog;
