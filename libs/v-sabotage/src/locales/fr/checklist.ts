export const checklist = {
  'vs.check.expansion': 'Ajoutez le matériel de {box}, en suivant sa propre mise en place.',
  'vs.check.ghost-events': 'Mélangez les 21 cartes de Ghost à la pile de cartes événement.',
  'vs.check.veteran': 'Appliquez le niveau Vétéran de chaque opération.',
  'vs.check.xp-decks':
    'Mélangez les cartes XP en deux decks, jaune et bleu, sans les cartes de médaille ni de Loup Solitaire.',
  'vs.check.card-shuffled': 'Mélangez {name} au deck XP {colour, select, yellow {jaune} other {bleu}}.',
  'vs.check.card-on-top': 'Posez {name} sur le deck XP {colour, select, yellow {jaune} other {bleu}}.',
  'vs.check.unnamed-card-shuffled': 'Cherchez la carte XP qui porte la médaille {medal}, et mélangez-la à son deck.',
  'vs.check.unnamed-card-on-top': 'Cherchez la carte XP qui porte la médaille {medal}, et posez-la sur son deck.',
  'vs.check.danger-pile': 'Faites une pile des 21 pions danger, brassés face cachée.',
  'vs.check.luck-tokens': 'Mettez {count} pions chance, pris au hasard, dans la réserve ennemie.',
  'vs.check.binome': 'Prenez la carte Binôme : elle est obligatoire ici.',
  'vs.check.wolf-cards':
    'Choisissez {count, plural, one {# carte XP Loup Solitaire} other {# cartes XP Loup Solitaire}}, sans ajouter de pion danger.',
  'vs.check.wolf-equipment':
    'Choisissez {count, plural, one {# pion équipement} other {# pions équipement}} dans la réserve : ni MG42, ni StG44.',
  'vs.check.terrain': 'Mettez en place {terrain}.',
  'vs.check.barrels': '{terrain} : posez un baril de gaz par tuile moyenne ou grande. S’il en manque, choisissez où.',
  'vs.check.goliath':
    '{terrain} : posez un nid de Goliath en extérieur, sur une tuile moyenne ou, sinon, sur une grande.',
  'vs.check.elite-escorts':
    '{terrain} : chaque ennemi régulier à MP40 reçoit sur sa tuile un ennemi d’élite, humain si possible.',
  'vs.check.three-dangers': 'Mettez 3 pions danger dans la réserve ennemie, sans les regarder.',
  'vs.check.no-bonus-ap': 'Rappel : ne dépensez aucun pion +1 PA.',
  'vs.check.no-loot': 'Rappel : les ennemis éliminés ne laissent pas d’équipement.',
  'vs.check.mp40-reinforcements': 'Rappel : les renforts à Mauser arrivent dans leur version à MP40.',
  'vs.check.crowded': 'Déclenchez l’alarme : il y a plus de commandos que prévu pour ce terrain.',
  'vs.check.return-tokens': 'Remettez les pions danger et chance tirés dans la réserve ennemie.',
  'vs.check.tokens-wait': 'Gardez de côté les pions danger et chance tirés jusqu’à la fin du terrain en parallèle.',
  'vs.check.refresh-yellow': 'Remettez face visible les cartes XP jaunes utilisées sur ce terrain.',
  'vs.check.discard-equipment': 'Défaussez l’équipement resté sur les tuiles.',
  'vs.check.return-enemies': 'Remettez les ennemis de ce terrain dans leur réserve.',
  'vs.check.put-away': '{terrain} : rangez ses tuiles, et retournez sa carte.',
  'vs.check.carry-over':
    'Ne touchez pas au reste : les commandos gardent pions, uniformes et cartes, et on ne reforme ni deck ni réserve.',
  'vs.check.finish-twin': 'Terminez {terrain} avant toute autre mise en place.',
  'vs.check.ss-tokens':
    'Échangez {count, plural, one {# pion ennemi contre un pion SS} other {# pions ennemis contre des pions SS}} aux mêmes symboles.',
  'vs.check.digital': 'Debrief fait ces tirages pour vous, inutile donc de les mélanger : {sources}.',
};
