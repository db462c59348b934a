import type { en } from './en';

export const fr: Record<keyof typeof en, string> = {
  'claim.unknown': 'Aucun défi ne s’appelle « {id} ».',
  'claim.not-made': 'Ce défi n’y est pas déclaré : il n’y a rien à retirer.',
  'verdict.proven': 'Le journal le montre.',
  'verdict.attested': 'Attesté par l’escouade, et rien dans le journal ne le contredit.',
  'verdict.refuted': 'Le journal le contredit.',
  'verdict.open': 'Déclaré, et encore en jeu.',
  'verdict.unclaimed': 'Il n’est plus déclaré, et le journal ne le montre pas.',
  'verdict.unplayed': 'Le coup qui en décidait ne compte plus.',
  'caveat.amended':
    'Le journal ({span}) a été amendé après coup, {count, plural, one {au moment} other {aux moments}} {moments}.',
  'caveat.taken-back':
    '{span} : un tirage ou une révélation a été vu puis annulé, avant {count, plural, one {le moment} other {les moments}} {moments}.',

  'paper.name': 'Feuille papier : {game}',
  'paper.span': 'Avant Debrief',
  'paper.headline': '{count, plural, one {# coche} other {# coches}} d’avant Debrief',
  'paper.caveat': 'Accompli avant Debrief et recopié du papier : il n’y a aucun journal de cette partie.',
  'paper.box': '{name}, {label}',
  'paper.ticked': 'Coché d’après le papier : {name}',
  'paper.unticked': 'Décoché : {name}',
  'paper.changed':
    'Feuille papier : {ticked, plural, one {# coché} other {# cochés}}{unticked, plural, =0 {} one {, # décoché} other {, # décochés}}',
  'paper.which-box': '« {name} » s’accomplit case par case. Ses cases sont {boxes} : précisez laquelle.',
  'paper.no-such-box': '« {name} » n’a pas de case « {box} ».',
  'paper.both': '« {name} » ne peut pas être coché et décoché à la fois.',
  'paper.no-change': 'La feuille papier est déjà ainsi.',
  'paper.not-a-game': 'C’est une feuille papier, pas une partie. On ne peut que la cocher et la décocher.',
  'paper.a-game': 'C’est une partie, pas une feuille papier.',

  'amend.off-line':
    'Le moment {number} n’est pas sur la ligne qui compte, et ne peut donc pas être amendé. Revenez d’abord à sa branche.',
  'amend.action': 'La modification du moment {number} prend une action si elle insère ou remplace, et aucune sinon.',
  'amend.twice': 'Le moment {number} est modifié deux fois. Gardez une seule des deux modifications.',
  'amend.no-action': 'Le moment {number} n’est pas une action : il n’y a rien à y changer.',
  'amend.set-up': 'Une partie commence par sa mise en place, qui ne peut être remplacée que par une autre.',
  'amend.dealt-otherwise':
    'Cela repose sur des cartes cachées, qui seraient désormais distribuées autrement. Retirez-le, puis rejouez-le.',

  'difference.aspect': '{subject}, {aspect} : {before} → {after}',
  'difference.standing': '{subject} : {before} → {after}',
  'difference.value': '{value}',
  'difference.absent': 'hors jeu',
  'difference.none': 'rien',
  'difference.yes': 'oui',
  'difference.no': 'non',

  'kind.set-up': 'Mise en place',
  'kind.turn': 'Nouveaux tours',
  'kind.move': 'Déplacements',
  'kind.attack': 'Attaques',
  'kind.wound': 'Blessures et dégâts',
  'kind.healing': 'Soins',
  'kind.elimination': 'Éliminations',
  'kind.stealth': 'Furtivité et alarmes',
  'kind.enemy': 'Ennemis',
  'kind.equipment': 'Équipement',
  'kind.card': 'Cartes et capacités',
  'kind.draw': 'Événements et jets',
  'kind.objective': 'Objectifs',
  'kind.result': 'Résultats',
  'kind.claim': 'Déclarations',
  'kind.medal': 'Cartes de médaille',
  'kind.override': 'Dérogations',
  'kind.amendment': 'Amendements',
  'caveat.reward-withdrawn': 'Cette partie a utilisé la carte d’une médaille que l’escouade n’a plus : {name}.',
};
