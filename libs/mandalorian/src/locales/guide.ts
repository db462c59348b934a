import type { Catalog } from '@debrief/game';

export const guide = {
  'ma.headline.playing': { en: 'In play: {mission}', fr: 'En cours : {mission}', es: 'En juego: {mission}' },
  'ma.headline.live': { en: 'Turn {turn}: {mission}', fr: 'Tour {turn} : {mission}', es: 'Turno {turn}: {mission}' },

  'ma.guide.play': { en: 'Play on the board', fr: 'Jouez sur le plateau', es: 'Juega en el tablero' },
  'ma.guide.play-how': {
    en: 'There is nothing to log turn by turn. At the end, say how it went.',
    fr: 'Rien à noter à chaque tour. À la fin, indiquez l’issue.',
    es: 'No hay que anotar cada turno. Al final, indica cómo fue.',
  },
  'ma.guide.motivations': { en: 'Secret Motivations', fr: 'Motivations secrètes', es: 'Motivaciones secretas' },
  'ma.guide.deal': {
    en: 'Debrief can deal the Motivation cards. If you deal real ones, just play.',
    fr: 'Debrief peut distribuer les cartes Motivation. Avec les vraies cartes, jouez simplement.',
    es: 'Debrief puede repartir las cartas de Motivación. Si repartes las reales, juega sin más.',
  },
  'ma.guide.deal-here': {
    en: 'Deal, then pass this phone round. With real cards, just play.',
    fr: 'Distribuez, puis faites passer ce téléphone. Avec les vraies cartes, jouez simplement.',
    es: 'Reparte y pasa este teléfono. Con cartas reales, juega sin más.',
  },
  'ma.guide.needs-live': {
    en: 'Debrief draws your cards',
    fr: 'Debrief pioche pour vous',
    es: 'Debrief roba tus cartas',
  },
  'ma.guide.needs-live-how': {
    en: 'It can do that only if you log every action.',
    fr: 'Il ne le peut que si vous notez chaque action.',
    es: 'Solo puede hacerlo si registras cada acción.',
  },
  'ma.guide.take-seats': {
    en: 'Each player takes a seat first, so that secrets reach only their own device.',
    fr: 'Chaque joueur prend d’abord une place, pour que ses secrets n’arrivent que sur son appareil.',
    es: 'Primero cada jugador ocupa un puesto, para que sus secretos lleguen solo a su dispositivo.',
  },
  'ma.guide.hidden-here': {
    en: 'You are in your seat: {seats}. Its cards were dealt to another device, and stay hidden on this one. Play them there, or have them dealt again.',
    fr: 'Vous êtes à votre place : {seats}. Ses cartes ont été distribuées à un autre appareil, et restent cachées sur celui-ci. Jouez-les là-bas, ou faites-les redistribuer.',
    es: 'Estás en tu puesto: {seats}. Sus cartas se repartieron a otro dispositivo, y en este siguen ocultas. Juégalas allí, o haz que se repartan de nuevo.',
  },
  'ma.guide.seat-removed': {
    en: 'The player of {seats} is no longer in the squad. Someone can take the seat, under Seats, and gets new cards.',
    fr: 'Le joueur de {seats} n’est plus dans l’escouade. Quelqu’un peut prendre sa place, sous Places, et reçoit de nouvelles cartes.',
    es: 'Quien jugaba con {seats} ya no está en la escuadra. Alguien puede ocupar su puesto, en Puestos, y recibe cartas nuevas.',
  },
  'ma.guide.turn': {
    en: '{seat}: {count, plural, =0 {actions done} one {play one more card} other {play # cards}}',
    fr: '{seat} : {count, plural, =0 {actions terminées} one {jouez encore une carte} other {jouez # cartes}}',
    es: '{seat}: {count, plural, =0 {acciones hechas} one {juega una carta más} other {juega # cartas}}',
  },
  'ma.guide.adds-to-run': {
    en: 'History Repeats ({difficulty}): a win makes it {count} of 4.',
    fr: 'L’histoire se répète ({difficulty}) : une victoire mène à {count} sur 4.',
    es: 'La historia se repite ({difficulty}): con una victoria serán {count} de 4.',
  },
  'ma.guide.ends-run': {
    en: 'History Repeats ({difficulty}): this mission ends your run at {count} of 4.',
    fr: 'L’histoire se répète ({difficulty}) : cette mission arrête votre série à {count} sur 4.',
    es: 'La historia se repite ({difficulty}): esta misión corta tu racha en {count} de 4.',
  },
  'ma.guide.look': {
    en: 'The Motivation cards are dealt. Each player looks at their own, under Seats.',
    fr: 'Les cartes Motivation sont distribuées. Chacun regarde la sienne, sous Places.',
    es: 'Las cartas de Motivación están repartidas. Cada jugador mira la suya, en Puestos.',
  },
  'ma.guide.two-slots': {
    en: 'Each card goes on a different slot.',
    fr: 'Chaque carte va sur un emplacement différent.',
    es: 'Cada carta va en un espacio distinto.',
  },
  'ma.guide.end-turn': {
    en: 'End the turn. Debrief then resolves the slots and refills the hand.',
    fr: 'Terminez le tour. Debrief résout alors les emplacements et complète la main.',
    es: 'Termina el turno. Debrief resolverá los espacios y completará la mano.',
  },
  'ma.guide.end-and-draw': {
    en: 'End the turn. Debrief then resolves the slots; refill your hand after that.',
    fr: 'Terminez le tour. Debrief résout alors les emplacements ; complétez votre main ensuite.',
    es: 'Termina el turno. Debrief resolverá los espacios; después, completa tu mano.',
  },
  'ma.guide.warlord': { en: 'The Warlord’s turn', fr: 'Tour du Seigneur de guerre', es: 'Turno del Caudillo' },
  'ma.guide.warlord-how': {
    en: 'Follow the Warlord’s rules on the sheet. There is no action, event or draw step.',
    fr: 'Suivez les règles du Seigneur de guerre sur la feuille. Il n’y a pas d’étape d’action, d’événement ni de pioche.',
    es: 'Sigue las reglas del Caudillo que hay en la hoja. No hay paso de acción, de eventos ni de robo.',
  },
  'ma.guide.attack': {
    en: 'Choose the enemy. For another amount, use Damage on that enemy.',
    fr: 'Choisissez l’ennemi. Pour un autre montant, utilisez « Dégâts » sur cet ennemi.',
    es: 'Elige al enemigo. Para otra cantidad, usa «Daño» en ese enemigo.',
  },
  'ma.guide.intel': {
    en: 'Move an enemy, or look at a face-down threat.',
    fr: 'Déplacez un ennemi, ou regardez une menace face cachée.',
    es: 'Mueve a un enemigo o mira una Amenaza que esté boca abajo.',
  },
  'ma.guide.plan': {
    en: 'Draw {count, plural, one {# planning card} other {# planning cards}}. Keep one at most, put one back on top at most, and discard the rest.',
    fr: 'Piochez {count, plural, one {# carte Planification} other {# cartes Planification}}. Gardez-en une au plus, remettez-en une au plus sur le deck, et défaussez le reste.',
    es: 'Roba {count, plural, one {# carta} other {# cartas}} de Planificación. Quédate con una como máximo, devuelve como máximo una encima del mazo y descarta el resto.',
  },
  'ma.guide.plan-digital': {
    en: 'Keep one card at most, and put one back on top at most. The rest are discarded.',
    fr: 'Gardez une carte au plus, et remettez-en une au plus sur le deck. Le reste est défaussé.',
    es: 'Quédate con una carta como máximo y devuelve como máximo una encima del mazo. El resto se descarta.',
  },
  'ma.guide.crisis': {
    en: 'Resolve the mission’s crisis, and log what it does. An event follows.',
    fr: 'Résolvez la crise de la mission, et notez ses effets. Un événement suit.',
    es: 'Resuelve la crisis de la misión y registra sus efectos. Después hay un evento.',
  },
  'ma.guide.warlord-crisis': {
    en: 'The Warlord picks an option, the same as last time or not. An event follows.',
    fr: 'Le Seigneur de guerre choisit une option, la même que la dernière fois ou non. Un événement suit.',
    es: 'El Caudillo elige una opción, sea o no la de la última vez. Después hay un evento.',
  },
  'ma.guide.event': {
    en: 'Draw an event card, and log what it does.',
    fr: 'Piochez une carte Événement, et notez ses effets.',
    es: 'Roba una carta de Evento y registra sus efectos.',
  },
  'ma.guide.event-digital': {
    en: 'Resolve event card {card}, and log what it does.',
    fr: 'Résolvez la carte Événement {card}, et notez ses effets.',
    es: 'Resuelve la carta de Evento {card} y registra sus efectos.',
  },
  'ma.guide.you': {
    en: 'The first card in the slot is {name}’s.',
    fr: 'Première carte de l’emplacement : {name}.',
    es: 'La primera carta del espacio es de {name}.',
  },
  'ma.guide.pick-you': {
    en: 'The first card in the slot is the Child’s: if the event means its character, you pick which.',
    fr: 'La première carte de l’emplacement est celle de l’Enfant : si l’événement vise son personnage, à vous de choisir lequel.',
    es: 'La primera carta del espacio es del Niño: si el evento se refiere a su personaje, tú eliges cuál.',
  },
  'ma.guide.draw': {
    en: 'You carry the Child, so one of your cards may come from its deck.',
    fr: 'Vous portez l’Enfant : l’une de vos cartes peut venir de son deck.',
    es: 'Transportas al Niño, así que una de tus cartas puede salir de su mazo.',
  },
  'ma.guide.sabotage': {
    en: 'If it moved, it disrupts the slot with the lowest total.',
    fr: 'S’il s’est déplacé, il perturbe l’emplacement au total le plus bas.',
    es: 'Si se ha movido, neutraliza el espacio con el total más bajo.',
  },
  'ma.guide.gideon': {
    en: 'The Warlord moves him anywhere allowed, and need not use the full distance.',
    fr: 'Le Seigneur de guerre le déplace où c’est permis, sans devoir parcourir toute la distance.',
    es: 'El Caudillo lo mueve a cualquier lugar permitido, sin tener que agotar la distancia.',
  },
  'ma.guide.nearest': {
    en: 'It attacks the nearest character in range. The current player settles a tie.',
    fr: 'Il attaque le personnage à portée le plus proche. Le joueur actif tranche en cas d’égalité.',
    es: 'Ataca al personaje más próximo a su alcance. Si hay empate, decide el jugador actual.',
  },
  'ma.guide.hunter': {
    en: 'A Hunter attacks whoever has the least health left ({names}) if it can, and else the nearest in range.',
    fr: 'Un Chasseur attaque qui a le moins de vie ({names}) s’il le peut, sinon la cible à portée la plus proche.',
    es: 'Un Cazador ataca a quien conserve menos Vida ({names}) si puede y, si no, al más próximo a su alcance.',
  },
  'ma.guide.barrage': {
    en: 'A Barrage hits every character in range. Name them in the order that you choose.',
    fr: 'Un Barrage touche tous les personnages à portée. Désignez-les dans l’ordre de votre choix.',
    es: 'Una Andanada golpea a cada personaje al alcance. Indícalos en el orden que quieras.',
  },
  'ma.guide.hit': {
    en: 'Use a planning card, or take the damage.',
    fr: 'Utilisez une carte Planification, ou subissez les dégâts.',
    es: 'Usa una carta de Planificación o sufre el daño.',
  },
  'ma.guide.strike': {
    en: 'Discard the bottom planning card, even if the hit is lethal. A Defend blocks 1.',
    fr: 'Défaussez la carte Planification du dessous, même si le coup est fatal. Une Défense bloque 1 dégât.',
    es: 'Descarta la carta de Planificación del fondo, aunque el golpe sea letal. Una Defensa bloquea 1.',
  },
  'ma.guide.show': {
    en: 'If it is Loyal, the mission is lost.',
    fr: 'Si c’est Loyal, la mission est perdue.',
    es: 'Si es Leal, se pierde la misión.',
  },
  'ma.guide.ability': {
    en: 'Read the card, and log any damage that it deals.',
    fr: 'Lisez la carte, et notez les dégâts qu’elle inflige.',
    es: 'Lee la carta y registra el daño que inflige.',
  },
  'ma.guide.last-standing': {
    en: 'Log the damage on the card. Nobody is left standing, so “That is all” loses the mission. If the objective is met, use “End the mission”, under More.',
    fr: 'Notez les dégâts de la carte. Plus personne n’est debout : « C’est tout » fait perdre la mission. Si l’objectif est atteint, utilisez « Terminer la mission », sous Plus.',
    es: 'Registra el daño de la carta. No queda nadie en pie, así que «Eso es todo» pierde la misión. Si se cumple el objetivo, usa «Terminar la misión», en Más.',
  },
} satisfies Catalog;
