import type { Catalog } from '@debrief/game';

export const breakdown = {
  'breakdown.measure.plays': {
    en: '{game, select, v_sabotage {Terrains played} other {Missions played}}',
    fr: '{game, select, v_sabotage {Terrains joués} other {Missions jouées}}',
    es: '{game, select, v_sabotage {Terrenos jugados} other {Misiones jugadas}}',
  },
  'breakdown.measure.win-rate': { en: 'Win rate', fr: 'Taux de victoire', es: 'Porcentaje de victorias' },
  'breakdown.measure.minutes': { en: 'Length in minutes', fr: 'Durée en minutes', es: 'Duración en minutos' },
  'breakdown.measure.points': {
    en: '{game, select, v_sabotage {Points earned} other {Boxes ticked}}',
    fr: '{game, select, v_sabotage {Points gagnés} other {Cases cochées}}',
    es: '{game, select, v_sabotage {Puntos ganados} other {Casillas marcadas}}',
  },
  'breakdown.measure.wounds': {
    en: '{game, select, v_sabotage {Wounds} other {Damage taken}}',
    fr: '{game, select, v_sabotage {Blessures} other {Dégâts subis}}',
    es: '{game, select, v_sabotage {Heridas} other {Daño sufrido}}',
  },
  'breakdown.measure.alarms': { en: 'Alarms', fr: 'Alarmes', es: 'Alarmas' },
  'breakdown.measure.eliminations': {
    en: '{game, select, v_sabotage {Commandos eliminated} other {Characters defeated}}',
    fr: '{game, select, v_sabotage {Commandos éliminés} other {Personnages vaincus}}',
    es: '{game, select, v_sabotage {Comandos eliminados} other {Personajes derrotados}}',
  },
  'breakdown.measure.enemies-down': {
    en: '{game, select, v_sabotage {Enemies eliminated} other {Enemies defeated}}',
    fr: '{game, select, v_sabotage {Ennemis éliminés} other {Ennemis vaincus}}',
    es: '{game, select, v_sabotage {Enemigos eliminados} other {Enemigos derrotados}}',
  },
  'breakdown.grouping.character': {
    en: '{game, select, v_sabotage {Commando} other {Character}}',
    fr: '{game, select, v_sabotage {Commando} other {Personnage}}',
    es: '{game, select, v_sabotage {Comando} other {Personaje}}',
  },
  'breakdown.grouping.person': { en: 'Person', fr: 'Personne', es: 'Persona' },
  'breakdown.grouping.team-size': { en: 'Team size', fr: 'Taille de l’équipe', es: 'Tamaño del equipo' },
  'breakdown.grouping.mission': {
    en: '{game, select, v_sabotage {Terrain} other {Mission}}',
    fr: '{game, select, mandalorian {Mission} other {Terrain}}',
    es: '{game, select, v_sabotage {Terreno} other {Misión}}',
  },
  'breakdown.grouping.difficulty': { en: 'Difficulty', fr: 'Difficulté', es: 'Dificultad' },
  'breakdown.grouping.month': { en: 'Month', fr: 'Mois', es: 'Mes' },
  'breakdown.grouping.turn': { en: 'Turn', fr: 'Tour', es: 'Turno' },
  'breakdown.grouping.cause': { en: 'Cause', fr: 'Cause', es: 'Causa' },
  'breakdown.grouping.squad': { en: 'Whole squad', fr: 'Toute l’escouade', es: 'Toda la escuadra' },
  'breakdown.team': {
    en: '{game, select, v_sabotage {{size, plural, one {# commando} other {# commandos}}} other {{size, plural, one {# player} other {# players}}}}',
    fr: '{game, select, v_sabotage {{size, plural, one {# commando} other {# commandos}}} other {{size, plural, one {# joueur} other {# joueurs}}}}',
    es: '{game, select, v_sabotage {{size, plural, one {# comando} other {# comandos}}} other {{size, plural, one {# jugador} other {# jugadores}}}}',
  },
  'breakdown.month': { en: '{day, date, ::yMMMM}', fr: '{day, date, ::yMMMM}', es: '{day, date, ::yMMMM}' },
  'breakdown.turn': { en: 'Turn {turn}', fr: 'Tour {turn}', es: 'Turno {turn}' },
  'breakdown.all': { en: 'All games', fr: 'Toutes les parties', es: 'Todas las partidas' },
  'breakdown.no-measure': {
    en: '{game} has no measure “{measure}”.',
    fr: '{game} n’a pas de mesure « {measure} ».',
    es: '{game} no tiene la medida «{measure}».',
  },
  'breakdown.no-pair': {
    en: '“{measure}” cannot be grouped by “{by}”. Its groupings are {others}.',
    fr: '« {measure} » ne se regroupe pas par « {by} ». Ses regroupements sont {others}.',
    es: '«{measure}» no se puede agrupar por «{by}». Sus agrupaciones son {others}.',
  },
} satisfies Catalog;
