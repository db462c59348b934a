export const challenges = {
  'ma.category.feats': 'Exploits',
  'ma.category.series': 'Séries',

  'ma.challenge.at-st': 'Chasseur d’AT-ST',
  'ma.challenge.at-st.text': 'L’AT-ST a été vaincu dans la mission de mercenaire A, en Expert.',
  'ma.challenge.signet': 'Mériter l’emblème',
  'ma.challenge.signet.text': 'La mission de mercenaire B a été gagnée avec le Mudhorn hors du plateau.',
  'ma.challenge.share-the-load': 'Partager le fardeau',
  'ma.challenge.share-the-load.text': 'La mission d’histoire 3 ou 4 a été gagnée avec des personnages partagés.',
  'ma.challenge.mission-1-bis': 'Mission 1 bis',
  'ma.challenge.mission-1-bis.text':
    'La mission d’histoire 1 a été gagnée avec sa feuille avancée, sans carte Motivation.',
  'ma.challenge.mission-2-bis': 'Mission 2 bis',
  'ma.challenge.mission-2-bis.text':
    'La mission d’histoire 2 a été gagnée, toutes les cartes Défense défaussées à la mise en place.',
  'ma.challenge.mission-3-bis': 'Mission 3 bis',
  'ma.challenge.mission-3-bis.text':
    'La mission d’histoire 3 a été gagnée, avec 2 dégâts sur la balise de pistage au départ.',
  'ma.challenge.mission-4-bis': 'Mission 4 bis',
  'ma.challenge.mission-4-bis.text':
    'La mission d’histoire 4 a été gagnée, toutes les cartes Événement « ? » défaussées à la mise en place.',
  'ma.challenge.expert-bounty-hunter': 'Chasseur de primes expert',
  'ma.challenge.expert-bounty-hunter.text': 'Une case par mission d’histoire gagnée en Expert.',
  'ma.challenge.trust-no-one': 'Ne se fier à personne',
  'ma.challenge.trust-no-one.text': 'Une case par mission avancée jouée, gagnée ou perdue.',
  'ma.challenge.legendary-mercenary': 'Mercenaire de légende',
  'ma.challenge.legendary-mercenary.text':
    'Une case par mission de mercenaire jouée sur chaque plateau, gagnée ou perdue.',
  'ma.challenge.history-repeats': 'L’histoire se répète',
  'ma.challenge.history-repeats.text':
    'Une case par difficulté où les missions d’histoire 1 à 4 ont été gagnées dans l’ordre, sans défaite entre elles.',

  'ma.condition.mission': 'La mission était : {missions}.',
  'ma.condition.kind':
    'C’était une mission {kind, select, story {d’histoire} advanced {avancée} other {de mercenaire}}.',
  'ma.condition.expert': 'La difficulté était Expert.',
  'ma.condition.shared': 'Les personnages étaient partagés.',
  'ma.condition.bis': 'Elle a été préparée dans sa variante bis.',
  'ma.condition.won': 'La mission a été gagnée.',
  'ma.condition.played': 'La mission a été jouée jusqu’au bout.',
  'ma.condition.at-st': 'L’AT-ST a été vaincu.',
  'ma.condition.mudhorn': 'Le Mudhorn était hors du plateau à la fin.',
  'ma.condition.run': 'Elle a conclu une série des missions d’histoire 1 à 4, dans une même difficulté.',

  'ma.reason.mission': 'Ce n’est pas la mission demandée : {missions}.',
  'ma.reason.kind':
    'Ce n’est pas une mission {kind, select, story {d’histoire} advanced {avancée} other {de mercenaire}}.',
  'ma.reason.expert': 'Cette mission n’a pas été préparée en Expert.',
  'ma.reason.shared': 'Cette mission n’a pas été préparée avec des personnages partagés.',
  'ma.reason.bis': 'Cette mission n’a pas été préparée dans sa variante bis.',
  'ma.reason.lost': 'La mission a été perdue.',
  'ma.reason.abandoned': 'La mission a été abandonnée.',
  'ma.reason.at-st': 'Le journal ne montre aucune défaite de l’AT-ST.',
  'ma.reason.mudhorn': 'Le Mudhorn était encore sur le plateau.',
  'ma.reason.run': 'Missions gagnées d’affilée dans cette difficulté : {count} sur 4 seulement.',

  'ma.run.going': '{difficulty} : {count} sur 4. La prochaine est la mission d’histoire {next}.',
  'ma.run.complete': '{difficulty} : les 4 gagnées d’affilée.',
  'ma.run.broken': '{difficulty} : série arrêtée à {count} sur 4 ({mission}). {why}',
  'ma.run.lost': 'Une mission d’histoire a été perdue.',
  'ma.run.abandoned': 'Une mission d’histoire a été abandonnée.',
  'ma.run.order': 'Une mission d’histoire a été jouée dans le désordre.',
  'ma.run.difficulty': 'Une mission d’histoire a été jouée dans une autre difficulté.',

  'ma.caveat.overrides':
    'La table a fait {count, plural, one {une dérogation} other {# dérogations}} dans cette mission.',
};
