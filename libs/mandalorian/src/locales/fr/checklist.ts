export const checklist = {
  'ma.check.expert-tokens':
    'Remplacez tous les pions Menace de base (un voyant jaune) par les 38 pions experts (deux voyants rouges). Ceux sans marque restent.',
  'ma.check.basic-tokens': 'Utilisez les pions Menace de base et ceux sans marque, et écartez les pions experts.',
  'ma.check.board': 'Ouvrez le livre de missions au plateau {page}.',
  'ma.check.advanced-sheet': 'Recouvrez ses règles avec la feuille avancée {mark}.',
  'ma.check.bis-1': 'Recouvrez ses règles avec la feuille avancée 1, et ne distribuez pas de carte Motivation.',
  'ma.check.instructions': 'Suivez les consignes de mise en place : {mission}.',
  'ma.check.e-web': 'Retournez l’E-Web sur sa face experte.',
  'ma.check.at-st': 'Utilisez l’AT-ST expert, qui a son propre pion.',
  'ma.check.novice-cards': 'Prenez la face Novice de ces cartes : {names}.',
  'ma.check.advanced-cards': 'Prenez ces cartes avancées, capacité face visible : {names}.',
  'ma.check.warlord': 'Le joueur {seat} est le Seigneur de guerre, au vu de tous, et n’a pas de personnage.',
  'ma.check.own-decks': 'Chaque joueur qui a un personnage mélange son deck Compétence et pioche {count} cartes.',
  'ma.check.merged-deck':
    'Mélangez les cartes Compétence des deux personnages en un seul deck. Chaque joueur en pioche {count}.',
  'ma.check.child-deck': 'Posez le deck Compétence de l’Enfant à côté du livre.',
  'ma.check.motivations':
    'Distribuez les cartes Motivation en secret, comme l’indique la feuille. Chacun peut saisir la sienne en privé.',
  'ma.check.digital-motivations': 'Debrief distribue les cartes Motivation dès que toutes les places sont prises.',
  'ma.check.planning': 'Mélangez le deck Planification.',
  'ma.check.bis-2': 'Défaussez toutes les cartes Défense du deck Planification, puis mélangez-le.',
  'ma.check.bis-3': 'Posez 2 dégâts sur la balise de pistage.',
  'ma.check.events': 'Mélangez le deck Événement.',
  'ma.check.bis-4': 'Défaussez toutes les cartes Événement au dos marqué « ? », puis mélangez le deck.',
  'ma.check.digital-events':
    'Rangez les 12 cartes Événement dans un ordre fixe, celles marquées « ? » en dernier. Debrief pioche par numéro.',
  'ma.check.slots': 'Posez un pion Perturbation sur chaque emplacement d’action.',
};
