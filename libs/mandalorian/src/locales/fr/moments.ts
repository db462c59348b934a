export const moments = {
  'ma.ended.won': 'Victoire : {mission}',
  'ma.ended.lost': 'Défaite : {mission}',
  'ma.ended.abandoned': 'Abandon : {mission}',
  'ma.ended.all-down': '{mission} : plus personne n’est debout, tous les joueurs perdent',

  'ma.told.nothing': 'Rien n’a changé',
  'ma.told.with-override': '{summary} (dérogation)',
  'ma.told.Overridden': 'La table a fait une dérogation',
  'ma.told.overridden-with-note': 'La table a fait une dérogation : {note}',
  'ma.told.BoxAdopted': 'Dernières valeurs de la boîte reprises',
  'ma.told.MissionSetUp': 'Mise en place : {mission}',
  'ma.told.cast': 'Avec {names} : {labels}',
  'ma.told.LiveLogBegan': 'Journal en direct lancé : {mission}',
  'ma.told.LiveLogDropped': 'Journal en direct arrêté : {mission}',
  'ma.told.ChallengeClaimed': 'Défi « {challenge} » déclaré ({mission})',
  'ma.told.ClaimWithdrawn': 'Défi « {challenge} » retiré ({mission})',
  'ma.told.SeatTaken': 'Place prise : {seat}',
  'ma.told.seats-taken': 'Places prises : {seats}',
  'ma.told.seat-left': 'Place libérée : {seat}',
  'ma.told.MotivationsHandled':
    '{how, select, dealt {Les cartes Motivation ont été distribuées} other {Carte Motivation saisie en privé : {seat}}}',
  'ma.told.MotivationShown': '{seat} révèle : {card}',
  'ma.told.TurnBegan': 'Tour {turn} : {seat}',
  'ma.told.CardPlayed':
    '{name} a joué {child, select, true {une carte de l’Enfant} other {une carte}} de force {strength} sur {slot}{tactical, select, true {, tactique} other {}}{additional, select, true {, en action supplémentaire} other {}}',
  'ma.told.tactical-played':
    '{name} a joué une carte tactique{child, select, true { de l’Enfant} other {}} sur {slot}{additional, select, true {, en action supplémentaire} other {}}',
  'ma.told.bonus': 'Avec son icône de bonus, elle agit avec une force de {strength}',
  'ma.told.card-ability':
    '{abilityWorks, select, true {Sa capacité agit sur {slot} : notez son effet} other {Sa capacité n’agit pas sur {slot}}}',
  'ma.told.ActionWaived': 'Sans autre effet',
  'ma.told.actions-over': 'L’étape d’action est terminée',
  'ma.told.SlotDisrupted':
    '{slot} : {count, plural, =0 {aucun pion Perturbation} one {# pion Perturbation} other {# pions Perturbation}}',
  'ma.told.CrisisResolved': 'Crise résolue{option, plural, =0 {} other {, avec l’option # du Seigneur de guerre}}',
  'ma.told.EventBegan': '{slot} déclenche {card, plural, =0 {un événement} other {la carte Événement #}}',
  'ma.told.YouChosen': 'L’événement désigne {name}',
  'ma.told.EventResolved': 'L’événement est terminé, et on vide {slot}',
  'ma.told.EventDeckShuffled': 'Les cartes Événement ont été mélangées en un nouveau deck',
  'ma.told.HandRefilled':
    '{seat} a complété sa main{child, select, true {, avec une carte du deck de l’Enfant} other {}}',
  'ma.told.refill': '{seat} complète sa main{child, select, true {, avec une carte du deck de l’Enfant} other {}}',
  'ma.told.SkillDeckShuffled': 'Les cartes Compétence défaussées ont été mélangées en un nouveau deck',
  'ma.told.Planned': '{name} a gardé {card}',
  'ma.told.kept-none': '{name} n’a gardé aucune carte Planification',
  'ma.told.discarded': 'Défausse : {cards}',
  'ma.told.PlanningCardUsed': '{name} a utilisé {card}',
  'ma.told.PlanningCardsSet': '{name} : cartes Planification corrigées',
  'ma.told.PlanningDeckShuffled': 'Les cartes Planification ont été mélangées en un nouveau deck',
  'ma.told.EnemyRevealed': 'Ennemi révélé : {enemy}',
  'ma.told.activated': '{name} s’active',
  'ma.told.hit': '{name} reçoit un coup',
  'ma.told.EnemyStalled':
    '{enemy} subit une perturbation : perd un pion au lieu {instead, select, move {de se déplacer} other {d’attaquer}}',
  'ma.told.EnemyAbilityTriggered': '{enemy} touche {name} avec {ability}',
  'ma.told.EnemyDisrupted':
    '{enemy} : {count, plural, =0 {aucun pion Perturbation} one {# pion Perturbation} other {# pions Perturbation}}',
  'ma.told.ToughTried':
    '{enemy} est Coriace : la carte Planification du dessous {blocked, select, true {est une Défense, et bloque 1 dégât} other {n’est pas une Défense}}',
  'ma.told.EnemyDamaged': '{enemy} a subi {count, plural, one {# dégât} other {# dégâts}}',
  'ma.told.EnemyRemoved': '{defeated, select, true {Ennemi vaincu : {enemy}} other {{enemy} a quitté le plateau}}',
  'ma.told.CharacterDamaged': '{name} a subi {count, plural, one {# dégât} other {# dégâts}}',
  'ma.told.CharacterHealed': '{name} a guéri de {count, plural, one {# dégât} other {# dégâts}}',
  'ma.told.DamageBlocked': '{name} a bloqué 1 dégât',
  'ma.told.CharacterDefeated': 'Personnage vaincu : {name}',
  'ma.told.AbilityTurned':
    '{used, select, true {{name} a utilisé sa capacité à usage unique} other {{name} retrouve sa capacité}}',
  'ma.told.WentOutOfAction':
    '{name} est hors de combat : retirez sa figurine, et laissez ses pions face visible sur sa case',
  'ma.told.ChildPickedUp': '{name} a pris l’Enfant',
  'ma.told.ChildTaken': '{enemy} a capturé l’Enfant',
  'ma.told.ChildDropped': '{fled, select, true {L’Enfant s’est enfui} other {L’Enfant est sur le plateau}}',
  'ma.told.BeaconSet': 'La balise de pistage a {count, plural, one {# dégât} other {# dégâts}}',

  'ma.moved.nearest': '{enemy} avance vers le personnage le plus proche',
  'ma.moved.hunting': '{enemy} a la capacité Chasseur, et avance vers qui a le moins de vie : {names}',
  'ma.moved.warlord': 'Le Seigneur de guerre a déplacé {enemy}',
  'ma.moved.mobilized': 'Le Seigneur de guerre a mobilisé {enemy}, ce qui ne déclenche pas de Sabotage',
  'ma.moved.intel': 'Une action Renseignement a déplacé {enemy}',
  'ma.moved.effect': 'Un effet a déplacé {enemy}',

  'ma.attacked.nobody': '{enemy} n’a personne à portée',
  'ma.attacked.nearest': '{enemy} attaque {names}, la cible à portée la plus proche',
  'ma.attacked.weakest': '{enemy} a la capacité Chasseur, et attaque {names}, qui a le moins de vie',
  'ma.attacked.weakest-out-of-range':
    '{enemy} ne peut pas atteindre sa proie, et attaque {names}, la cible à portée la plus proche',
  'ma.attacked.barrage': '{enemy} touche {names} avec Barrage',
};
