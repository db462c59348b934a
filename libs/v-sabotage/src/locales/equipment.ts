import type { Catalog } from '@debrief/game';

export const equipment = {
  'vs.told.ItemGained': { en: '{name} took: {item}', fr: '{name} a pris : {item}', es: '{name} tomó: {item}' },
  'vs.told.ItemLost': {
    en: '{name} {to, select, tile {dropped} discard {discarded} other {gave back}}: {item}',
    fr: '{name} a {to, select, tile {déposé} discard {défaussé} other {rendu}} : {item}',
    es: '{name} {to, select, tile {soltó} discard {descartó} other {devolvió}}: {item}',
  },
  'vs.told.ItemUsed': { en: '{name} used: {item}', fr: '{name} a utilisé : {item}', es: '{name} usó: {item}' },
  'vs.told.Shot': { en: '{name} fired: {item}', fr: '{name} a tiré : {item}', es: '{name} disparó: {item}' },
  'vs.told.FoughtInCloseCombat': {
    en: '{name} attacked in close combat',
    fr: '{name} a attaqué au corps à corps',
    es: '{name} atacó cuerpo a cuerpo',
  },
  'vs.told.TntDetonated': {
    en: '{name} detonated TNT',
    fr: '{name} a fait exploser une charge de TNT',
    es: '{name} detonó TNT',
  },
  'vs.told.UniformPutOn': { en: '{name} is in uniform', fr: '{name} est en uniforme', es: '{name} va de uniforme' },
  'vs.told.UniformLost': {
    en: '{name} lost the uniform',
    fr: '{name} a perdu son uniforme',
    es: '{name} perdió el uniforme',
  },
  'vs.told.EnemiesEliminated': {
    en: '{cause}: {count, plural, one {# enemy} other {# enemies}} down{loot, select, true {, {count, plural, one {leaving an equipment token} other {each leaving an equipment token}}} other {, leaving nothing}}',
    fr: '{cause} : {count, plural, one {# ennemi éliminé} other {# ennemis éliminés}}{loot, select, true {, {count, plural, one {laissant un pion équipement} other {laissant chacun un pion équipement}}} other {, sans rien laisser}}',
    es: '{cause}: {count, plural, one {cayó # enemigo} other {cayeron # enemigos}}{loot, select, true {, {count, plural, one {dejando una ficha de equipo} other {dejando cada uno una ficha de equipo}}} other {, sin dejar nada}}',
  },
  'vs.told.LootDrawn': {
    en: 'Place on the tile: {item}',
    fr: 'À poser sur la tuile : {item}',
    es: 'Coloca en la loseta: {item}',
  },
  'vs.told.EquipmentShuffled': {
    en: 'The discarded equipment became the new reserve',
    fr: 'L’équipement défaussé est devenu la nouvelle réserve',
    es: 'El equipo descartado pasó a ser la nueva reserva',
  },
  'vs.told.FleeTokenDiscarded': {
    en: 'The Flee token was discarded',
    fr: 'Le pion Fuite a été défaussé',
    es: 'Se descartó la ficha de Huida',
  },

  'vs.refusal.not-held': {
    en: '{name} does not hold this: {item}.',
    fr: '{name} ne possède pas ceci : {item}.',
    es: '{name} no lleva esto: {item}.',
  },
  'vs.refusal.none-left': {
    en: 'None is left: {name}.',
    fr: 'Il n’en reste plus : {name}.',
    es: 'Ya no quedan: {name}.',
  },
  'vs.refusal.nothing-armed': {
    en: 'No TNT charge is armed on this terrain.',
    fr: 'Aucune charge de TNT n’est amorcée sur ce terrain.',
    es: 'No hay ninguna carga de TNT armada en este terreno.',
  },
  'vs.refusal.no-flee-token': {
    en: 'No Flee token has come into play.',
    fr: 'Aucun pion Fuite n’est entré en jeu.',
    es: 'No ha entrado en juego ninguna ficha de Huida.',
  },
  'vs.refusal.in-uniform': {
    en: '{name} already passes for a German.',
    fr: '{name} passe déjà pour un soldat allemand.',
    es: '{name} ya pasa por un soldado alemán.',
  },

  'vs.menu.shoot': { en: 'Shoot', fr: 'Tirer', es: 'Disparar' },
  'vs.menu.close-combat': { en: 'Close combat', fr: 'Corps à corps', es: 'Cuerpo a cuerpo' },
  'vs.menu.detonate': { en: 'Detonate TNT', fr: 'Faire sauter la TNT', es: 'Detonar TNT' },
  'vs.menu.nest': { en: 'MG42 nest', fr: 'Nid de MG42', es: 'Nido de MG42' },
  'vs.menu.use': { en: 'Use', fr: 'Utiliser', es: 'Usar' },
  'vs.menu.pick-up': { en: 'Pick up', fr: 'Ramasser', es: 'Recoger' },
  'vs.menu.drop': { en: 'Drop', fr: 'Déposer', es: 'Soltar' },
  'vs.menu.blast': { en: 'Other kills', fr: 'Autres éliminations', es: 'Otras bajas' },
  'vs.menu.flee': { en: 'Flee token', fr: 'Pion Fuite', es: 'Ficha de Huida' },

  'vs.ask.kills': { en: 'Enemies eliminated', fr: 'Ennemis éliminés', es: 'Enemigos eliminados' },

  'vs.option.nest': {
    en: '{nest, plural, =1 {First nest} other {Second nest}}',
    fr: '{nest, plural, =1 {Premier nid} other {Second nid}}',
    es: '{nest, plural, =1 {Primer nido} other {Segundo nido}}',
  },
  'vs.option.heal': { en: 'First aid for {name}', fr: 'Soigner {name}', es: 'Curar a {name}' },
} satisfies Catalog;
