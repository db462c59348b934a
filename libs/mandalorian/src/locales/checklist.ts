import type { Catalog } from '@debrief/game';

export const checklist = {
  'ma.check.expert-tokens': {
    en: 'Swap every basic threat token (one yellow light) for the 38 expert ones (two red lights). Unmarked ones stay.',
    fr: 'Remplacez tous les pions Menace de base (un voyant jaune) par les 38 pions experts (deux voyants rouges). Ceux sans marque restent.',
    es: 'Cambia las Amenazas básicas (una luz amarilla) por las 38 expertas (dos luces rojas). Las fichas sin marca se quedan.',
  },
  'ma.check.basic-tokens': {
    en: 'Use the basic and the unmarked threat tokens, and leave the expert ones out.',
    fr: 'Utilisez les pions Menace de base et ceux sans marque, et écartez les pions experts.',
    es: 'Usa las fichas de Amenaza básicas y las que no tienen marca, y deja fuera las expertas.',
  },
  'ma.check.board': {
    en: 'Open the mission book at board {page}.',
    fr: 'Ouvrez le livre de missions au plateau {page}.',
    es: 'Abre el cuaderno de misiones por el tablero {page}.',
  },
  'ma.check.advanced-sheet': {
    en: 'Cover its rules with advanced sheet {mark}.',
    fr: 'Recouvrez ses règles avec la feuille avancée {mark}.',
    es: 'Tapa sus reglas con la hoja avanzada {mark}.',
  },
  'ma.check.bis-1': {
    en: 'Cover its rules with advanced sheet 1, and deal no Motivation cards.',
    fr: 'Recouvrez ses règles avec la feuille avancée 1, et ne distribuez pas de carte Motivation.',
    es: 'Tapa sus reglas con la hoja avanzada 1 y no repartas cartas de Motivación.',
  },
  'ma.check.instructions': {
    en: 'Follow the set-up instructions of {mission}.',
    fr: 'Suivez les consignes de mise en place : {mission}.',
    es: 'Sigue las instrucciones de preparación: {mission}.',
  },
  'ma.check.e-web': {
    en: 'Turn the E-Web over to its expert side.',
    fr: 'Retournez l’E-Web sur sa face experte.',
    es: 'Pon el Cañón E-Web por su cara experta.',
  },
  'ma.check.at-st': {
    en: 'Use the expert AT-ST, which has its own token.',
    fr: 'Utilisez l’AT-ST expert, qui a son propre pion.',
    es: 'Usa el AT-ST experto, que es una ficha aparte.',
  },
  'ma.check.novice-cards': {
    en: 'Take the Novice side of the cards of {names}.',
    fr: 'Prenez la face Novice de ces cartes : {names}.',
    es: 'Usa el lado Principiante de las cartas de {names}.',
  },
  'ma.check.advanced-cards': {
    en: 'Take the advanced cards of {names}, ability face up.',
    fr: 'Prenez ces cartes avancées, capacité face visible : {names}.',
    es: 'Toma las cartas avanzadas de {names}, con la capacidad a la vista.',
  },
  'ma.check.warlord': {
    en: 'Player {seat} is the Warlord, openly, and has no character.',
    fr: 'Le joueur {seat} est le Seigneur de guerre, au vu de tous, et n’a pas de personnage.',
    es: 'El jugador {seat} es el Caudillo, a la vista de todos, y no tiene personaje.',
  },
  'ma.check.own-decks': {
    en: 'Each player with a character shuffles its skill deck and draws {count} cards.',
    fr: 'Chaque joueur qui a un personnage mélange son deck Compétence et pioche {count} cartes.',
    es: 'Cada jugador con personaje baraja su mazo de Habilidades y roba {count} cartas.',
  },
  'ma.check.merged-deck': {
    en: 'Shuffle both characters’ skill cards into one deck. Each player draws {count}.',
    fr: 'Mélangez les cartes Compétence des deux personnages en un seul deck. Chaque joueur en pioche {count}.',
    es: 'Baraja las cartas de Habilidad de ambos personajes en un solo mazo. Cada jugador roba {count}.',
  },
  'ma.check.child-deck': {
    en: 'Put the Child’s skill deck beside the book.',
    fr: 'Posez le deck Compétence de l’Enfant à côté du livre.',
    es: 'Deja el mazo de Habilidades del Niño al lado del cuaderno.',
  },
  'ma.check.motivations': {
    en: 'Deal the Motivation cards in secret, as the sheet says. Each player may enter theirs privately.',
    fr: 'Distribuez les cartes Motivation en secret, comme l’indique la feuille. Chacun peut saisir la sienne en privé.',
    es: 'Reparte en secreto las cartas de Motivación, como indique la hoja. Cada jugador puede introducir la suya en privado.',
  },
  'ma.check.digital-motivations': {
    en: 'Have Debrief deal the Motivation cards.',
    fr: 'Faites distribuer les cartes Motivation par Debrief.',
    es: 'Haz que Debrief reparta las cartas de Motivación.',
  },
  'ma.check.planning': {
    en: 'Shuffle the planning deck.',
    fr: 'Mélangez le deck Planification.',
    es: 'Baraja el mazo de Planificación.',
  },
  'ma.check.bis-2': {
    en: 'Discard every Defend card from the planning deck, then shuffle it.',
    fr: 'Défaussez toutes les cartes Défense du deck Planification, puis mélangez-le.',
    es: 'Pasa cada Defensa del mazo de Planificación a los descartes y baraja el resto.',
  },
  'ma.check.bis-3': {
    en: 'Put 2 damage on the tracking beacon.',
    fr: 'Posez 2 dégâts sur la balise de pistage.',
    es: 'Pon 2 de daño en la baliza de rastreo.',
  },
  'ma.check.events': {
    en: 'Shuffle the event deck.',
    fr: 'Mélangez le deck Événement.',
    es: 'Baraja el mazo de Eventos.',
  },
  'ma.check.bis-4': {
    en: 'Discard every event card with a ? on its back, then shuffle the deck.',
    fr: 'Défaussez toutes les cartes Événement au dos marqué « ? », puis mélangez le deck.',
    es: 'Pasa a los descartes cada Evento con «?» en el reverso y baraja el resto.',
  },
  'ma.check.digital-events': {
    en: 'Lay the 12 event cards in a fixed order, those with a ? last. Debrief draws by number.',
    fr: 'Rangez les 12 cartes Événement dans un ordre fixe, celles marquées « ? » en dernier. Debrief pioche par numéro.',
    es: 'Pon las 12 cartas de Evento en un orden fijo, con las de «?» al final. Debrief roba por número.',
  },
  'ma.check.slots': {
    en: 'Put one disrupt token on each action slot.',
    fr: 'Posez un pion Perturbation sur chaque emplacement d’action.',
    es: 'Pon una ficha de Neutralización en cada espacio de acción.',
  },

  'ma.check.mission-board': {
    en: 'Lay out this mission’s board.',
    fr: 'Installez le plateau de cette mission.',
    es: 'Coloca el tablero de esta misión.',
  },
  'ma.check.other-board': {
    en: 'Lay out the board: {board}.',
    fr: 'Installez le plateau : {board}.',
    es: 'Coloca el tablero: {board}.',
  },
} satisfies Catalog;
