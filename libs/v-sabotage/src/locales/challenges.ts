import type { Catalog } from '@debrief/game';

export const challenges = {
  'vs.category.combat': { en: 'Combat', fr: 'Combat', es: 'Combate' },
  'vs.category.equipment': { en: 'Equipment', fr: 'Équipement', es: 'Equipo' },
  'vs.category.modifiers': { en: 'Game modifiers', fr: 'Modificateurs de jeu', es: 'Modificadores de juego' },
  'vs.category.operations': {
    en: 'Terrains and operations',
    fr: 'Terrains & Opérations',
    es: 'Terrenos y operaciones',
  },
  'vs.category.commandos': { en: 'Commandos', fr: 'Commandos', es: 'Comandos' },
  'vs.category.stealth': { en: 'Stealth', fr: 'Furtivité', es: 'Sigilo' },

  'vs.challenge.gas-barrel': { en: 'Gas barrel', fr: 'Baril de gaz', es: 'Barril de gas' },
  'vs.challenge.gas-barrel.text': {
    en: 'One gas barrel eliminated 8 enemies or more.',
    fr: 'Un seul baril de gaz a éliminé 8 ennemis ou plus.',
    es: 'Un solo barril de gas eliminó a 8 enemigos o más.',
  },
  'vs.challenge.goliath': { en: 'Goliath', fr: 'Goliath', es: 'Goliath' },
  'vs.challenge.goliath.text': {
    en: 'One Goliath eliminated 6 enemies or more, besides itself.',
    fr: 'Un seul Goliath a éliminé 6 ennemis ou plus, sans le compter lui-même.',
    es: 'Un solo Goliath eliminó a 6 enemigos o más, sin contarlo a él.',
  },
  'vs.challenge.mg42-nest': { en: 'MG42 nest', fr: 'Nid de MG42', es: 'Nido de MG42' },
  'vs.challenge.mg42-nest.text': {
    en: 'One MG42 nest eliminated 8 enemies or more in a single turn.',
    fr: 'Un même nid de MG42 a éliminé 8 ennemis ou plus en un tour.',
    es: 'Un mismo nido de MG42 eliminó a 8 enemigos o más en un turno.',
  },
  'vs.challenge.tnt': { en: 'TNT', fr: 'TNT', es: 'TNT' },
  'vs.challenge.tnt.text': {
    en: 'One TNT charge eliminated 8 enemies or more.',
    fr: 'Une seule charge de TNT a éliminé 8 ennemis ou plus.',
    es: 'Una sola carga de TNT eliminó a 8 enemigos o más.',
  },
  'vs.challenge.double-rescue': { en: 'Double rescue', fr: 'Double sauvetage', es: 'Doble rescate' },
  'vs.challenge.double-rescue.text': {
    en: 'Two commandos in critical condition were healed in a single turn.',
    fr: 'Un seul tour a suffi à sortir deux commandos de l’état critique.',
    es: 'Se curó a dos comandos en estado crítico en un mismo turno.',
  },
  'vs.challenge.no-grenade': { en: 'No grenade', fr: 'Sans grenade', es: 'Sin granadas' },
  'vs.challenge.no-grenade.text': {
    en: 'Someone held a grenade, and none was used.',
    fr: 'Quelqu’un avait une grenade, et aucune n’a servi.',
    es: 'Alguien llevaba una granada y no se usó ninguna.',
  },
  'vs.challenge.no-first-aid': { en: 'No first aid', fr: 'Sans trousse de soins', es: 'Sin botiquín' },
  'vs.challenge.no-first-aid.text': {
    en: 'Someone held a first aid kit, and none was used.',
    fr: 'Quelqu’un avait une trousse de soins, et aucune n’a servi.',
    es: 'Alguien llevaba un botiquín y no se usó ninguno.',
  },
  'vs.challenge.no-crowbar': { en: 'No crowbar', fr: 'Sans pied de biche', es: 'Sin palanca' },
  'vs.challenge.no-crowbar.text': {
    en: 'Someone held a crowbar, and none was used.',
    fr: 'Quelqu’un avait un pied de biche, et aucun n’a servi.',
    es: 'Alguien llevaba una palanca y no se usó ninguna.',
  },
  'vs.challenge.no-panzerfaust': { en: 'No Panzerfaust', fr: 'Sans Panzerfaust', es: 'Sin Panzerfaust' },
  'vs.challenge.no-panzerfaust.text': {
    en: 'Someone held a Panzerfaust, and none was used.',
    fr: 'Quelqu’un avait un Panzerfaust, et aucun n’a servi.',
    es: 'Alguien llevaba un Panzerfaust y no se usó ninguno.',
  },
  'vs.challenge.no-binoculars': { en: 'No binoculars', fr: 'Sans jumelles', es: 'Sin prismáticos' },
  'vs.challenge.no-binoculars.text': {
    en: 'Someone held binoculars, and none were used.',
    fr: 'Quelqu’un avait des jumelles, et personne n’en a utilisé.',
    es: 'Alguien llevaba prismáticos y nadie los usó.',
  },
  'vs.challenge.unused-silent-weapon': {
    en: 'Silent weapon unused',
    fr: 'Arme silencieuse inutilisée',
    es: 'Arma silenciosa sin usar',
  },
  'vs.challenge.unused-silent-weapon.text': {
    en: 'A commando held a silent blue weapon and never used it.',
    fr: 'Une arme bleue silencieuse est restée aux mains d’un commando sans jamais servir.',
    es: 'Un comando llevaba un arma azul silenciosa y nunca la usó.',
  },
  'vs.challenge.elite-escorts': { en: 'Elite escorts', fr: 'Escortes d’élite', es: 'Escoltas de élite' },
  'vs.challenge.elite-escorts.text': {
    en: 'At set-up, each regular MP40 enemy got an elite on its tile.',
    fr: 'À la mise en place, chaque ennemi régulier à MP40 a reçu un ennemi d’élite sur sa tuile.',
    es: 'En la preparación, cada enemigo regular con MP40 recibió uno de élite en su loseta.',
  },
  'vs.challenge.no-bonus-ap': { en: 'No +1 AP', fr: 'Sans +1 PA', es: 'Sin +1 PA' },
  'vs.challenge.no-bonus-ap.text': {
    en: 'Nobody spent a +1 AP token.',
    fr: 'Personne n’a dépensé de pion +1 PA.',
    es: 'Nadie gastó una ficha de +1 PA.',
  },
  'vs.challenge.no-loot': { en: 'No loot', fr: 'Sans butin', es: 'Sin botín' },
  'vs.challenge.no-loot.text': {
    en: 'Enemies were eliminated, and none left an equipment token.',
    fr: 'Des ennemis ont été éliminés, et aucun n’a laissé de pion équipement.',
    es: 'Se eliminaron enemigos y ninguno dejó una ficha de equipo.',
  },
  'vs.challenge.mp40-reinforcements': { en: 'MP40 reinforcements', fr: 'Renforts à MP40', es: 'Refuerzos con MP40' },
  'vs.challenge.mp40-reinforcements.text': {
    en: 'In every reinforcement step, Mausers became MP40s as far as tokens allowed.',
    fr: 'À chaque étape de renfort, les Mauser sont devenus des MP40, dans la limite des pions.',
    es: 'En cada paso de refuerzos, los Mauser pasaron a ser MP40 mientras hubo fichas.',
  },
  'vs.challenge.three-dangers': { en: 'Three dangers', fr: 'Trois dangers', es: 'Tres peligros' },
  'vs.challenge.three-dangers.text': {
    en: 'An operation of 4 terrains or more began with 3 danger tokens added, and was won.',
    fr: 'Une opération de 4 terrains ou plus, commencée avec 3 pions danger ajoutés, a été gagnée.',
    es: 'Se ganó una operación de 4 terrenos o más que empezó con 3 fichas de peligro añadidas.',
  },
  'vs.challenge.quick-exit': { en: 'Quick exit', fr: 'Sortie éclair', es: 'Salida rápida' },
  'vs.challenge.quick-exit.text': {
    en: 'Every commando was out before turn 5 began.',
    fr: 'Tout le monde était sorti avant que le tour 5 commence.',
    es: 'Todos los comandos salieron antes de empezar el turno 5.',
  },
  'vs.challenge.lone-survivor': { en: 'Lone survivor', fr: 'Seul survivant', es: 'Único superviviente' },
  'vs.challenge.lone-survivor.text': {
    en: 'Several commandos went in, and only one came out alive.',
    fr: 'Plusieurs commandos sont entrés, et un seul est ressorti vivant.',
    es: 'Entraron varios comandos y solo uno salió con vida.',
  },
  'vs.challenge.veteran': { en: 'Veteran', fr: 'Vétéran', es: 'Veterano' },
  'vs.challenge.veteran.text': {
    en: 'A whole operation other than Green was won on Veteran.',
    fr: 'Une opération entière, autre que Green, a été gagnée en Vétéran.',
    es: 'Se ganó en Veterano una operación entera distinta de Green.',
  },
  'vs.challenge.five-terrains': { en: 'Five terrains', fr: 'Cinq terrains', es: 'Cinco terrenos' },
  'vs.challenge.five-terrains.text': {
    en: 'An operation or a campaign of 5 terrains or more was won.',
    fr: 'Une opération ou une campagne de 5 terrains ou plus a été gagnée.',
    es: 'Se ganó una operación o una campaña de 5 terrenos o más.',
  },
  'vs.challenge.ten-terrains': { en: 'Ten terrains', fr: 'Dix terrains', es: 'Diez terrenos' },
  'vs.challenge.ten-terrains.text': {
    en: 'A campaign of 10 terrains or more was won.',
    fr: 'Une campagne de 10 terrains ou plus a été gagnée.',
    es: 'Se ganó una campaña de 10 terrenos o más.',
  },
  'vs.challenge.one-eyed-ghost': { en: 'One Eyed Ghost', fr: 'One Eyed Ghost', es: 'One Eyed Ghost' },
  'vs.challenge.one-eyed-ghost.text': {
    en: 'One Eyed Ghost was won as a Lone Wolf.',
    fr: 'Un Loup Solitaire a gagné One Eyed Ghost.',
    es: 'Se ganó One Eyed Ghost como Lobo Solitario.',
  },
  'vs.challenge.gander-survives': { en: 'Gander survives', fr: 'Gander survit', es: 'Gander sobrevive' },
  'vs.challenge.gander-survives.text': {
    en: 'Gander played a whole terrain and was not eliminated.',
    fr: 'Gander a joué tout un terrain et y a survécu.',
    es: 'Gander jugó un terreno entero y no fue eliminado.',
  },
  'vs.challenge.one-with-three-xp': {
    en: 'One with 3 XP cards',
    fr: 'Un avec 3 cartes XP',
    es: 'Uno con 3 cartas de XP',
  },
  'vs.challenge.one-with-three-xp.text': {
    en: 'A commando held 3 XP cards when the terrain was won.',
    fr: 'Un commando avait 3 cartes XP quand le terrain a été gagné.',
    es: 'Un comando tenía 3 cartas de XP al ganar el terreno.',
  },
  'vs.challenge.four-with-three-xp': {
    en: 'Four with 3 XP cards',
    fr: 'Quatre avec 3 cartes XP',
    es: 'Cuatro con 3 cartas de XP',
  },
  'vs.challenge.four-with-three-xp.text': {
    en: 'Four commandos each held 3 XP cards when the terrain was won.',
    fr: 'Quatre commandos avaient chacun 3 cartes XP quand le terrain a été gagné.',
    es: 'Cuatro comandos tenían 3 cartas de XP cada uno al ganar el terreno.',
  },
  'vs.challenge.unseen-by-dogs': { en: 'Unseen by dogs', fr: 'Au nez des chiens', es: 'Perros burlados' },
  'vs.challenge.unseen-by-dogs.text': {
    en: 'No dog made a commando visible.',
    fr: 'Aucun chien n’a rendu un commando visible.',
    es: 'Ningún perro hizo visible a un comando.',
  },
  'vs.challenge.alarm-off': { en: 'Alarm off', fr: 'Alarme éteinte', es: 'Alarma apagada' },
  'vs.challenge.alarm-off.text': {
    en: 'A commando turned the alarm off.',
    fr: 'Un commando a éteint l’alarme.',
    es: 'Un comando apagó la alarma.',
  },
  'vs.challenge.two-unseen': { en: 'Two unseen', fr: 'Deux ombres', es: 'Dos sombras' },
  'vs.challenge.two-unseen.text': {
    en: 'Two commandos played the whole terrain and were never visible.',
    fr: 'Deux commandos ont joué tout le terrain sans jamais être visibles.',
    es: 'Dos comandos jugaron todo el terreno sin ser visibles nunca.',
  },
  'vs.challenge.two-uniforms': { en: 'Two uniforms', fr: 'Deux uniformes', es: 'Dos uniformes' },
  'vs.challenge.two-uniforms.text': {
    en: 'Two commandos wore uniforms at the same time. Gander is not one.',
    fr: 'Deux commandos étaient en uniforme au même moment. Gander ne compte pas.',
    es: 'Dos comandos llevaron uniforme a la vez. Gander no cuenta.',
  },
  'vs.challenge.no-alarm': { en: 'No alarm', fr: 'Sans alarme', es: 'Sin alarma' },
  'vs.challenge.no-alarm.text': {
    en: 'The alarm was never raised.',
    fr: 'L’alarme n’a jamais été déclenchée.',
    es: 'La alarma no se activó nunca.',
  },

  'vs.unhurt.title': { en: '{name} unhurt', fr: '{name} indemne', es: '{name} indemne' },
  'vs.unhurt.text': {
    en: '{name} played a whole terrain without a wound.',
    fr: '{name} a joué tout un terrain sans une blessure.',
    es: '{name} jugó un terreno entero sin una sola herida.',
  },

  'vs.condition.won': { en: 'The terrain was won.', fr: 'Le terrain a été gagné.', es: 'Se ganó el terreno.' },
  'vs.condition.box': { en: '{box} was in play.', fr: '{box} était en jeu.', es: '{box} estaba en juego.' },
  'vs.condition.mode': {
    en: '{mode} mode was on.',
    fr: 'Le mode {mode} était actif.',
    es: 'El modo {mode} estaba activo.',
  },
  'vs.condition.veteran': {
    en: 'The level was Veteran.',
    fr: 'Le niveau était Vétéran.',
    es: 'El nivel era Veterano.',
  },
  'vs.condition.operation-won': {
    en: 'This terrain completed its operation.',
    fr: 'Ce terrain a achevé son opération.',
    es: 'Este terreno completó su operación.',
  },
  'vs.condition.not-green': {
    en: 'The operation was not Green.',
    fr: 'L’opération n’était pas Green.',
    es: 'La operación no era Green.',
  },
  'vs.condition.one-eyed-ghost': {
    en: 'The operation was One Eyed Ghost.',
    fr: 'L’opération était One Eyed Ghost.',
    es: 'La operación era One Eyed Ghost.',
  },
  'vs.condition.four-terrains': {
    en: 'The operation has 4 terrains or more.',
    fr: 'L’opération compte 4 terrains ou plus.',
    es: 'La operación tiene 4 terrenos o más.',
  },
  'vs.condition.three-dangers': {
    en: '3 danger tokens were added before the operation.',
    fr: '3 pions danger ont été ajoutés avant l’opération.',
    es: 'Se añadieron 3 fichas de peligro antes de la operación.',
  },
  'vs.condition.campaign-of': {
    en: 'This terrain completed a campaign of {least} terrains or more.',
    fr: 'Ce terrain a achevé une campagne de {least} terrains ou plus.',
    es: 'Este terreno completó una campaña de {least} terrenos o más.',
  },
  'vs.condition.operation-or-campaign-of': {
    en: 'This terrain completed an operation or a campaign of {least} terrains or more.',
    fr: 'Ce terrain a achevé une opération ou une campagne de {least} terrains ou plus.',
    es: 'Este terreno completó una operación o una campaña de {least} terrenos o más.',
  },
  'vs.condition.played': {
    en: '{name} played the terrain from its start.',
    fr: '{name} a joué le terrain depuis le début.',
    es: '{name} jugó el terreno desde el principio.',
  },
  'vs.condition.survived': { en: '{name} was not eliminated.', fr: '{name} a survécu.', es: '{name} sobrevivió.' },
  'vs.condition.unwounded': {
    en: '{name} took no wound.',
    fr: '{name} n’a reçu aucune blessure.',
    es: '{name} no sufrió ninguna herida.',
  },
  'vs.condition.nobody-eliminated': {
    en: 'No commando was eliminated.',
    fr: 'Aucun commando n’a été éliminé.',
    es: 'Ningún comando fue eliminado.',
  },
  'vs.condition.two-entered': {
    en: 'At least 2 commandos played the terrain.',
    fr: 'Au moins 2 commandos ont joué le terrain.',
    es: 'Al menos 2 comandos jugaron el terreno.',
  },
  'vs.condition.one-left': {
    en: 'Exactly one commando left alive.',
    fr: 'Un commando, et un seul, est sorti vivant.',
    es: 'Exactamente un comando salió con vida.',
  },
  'vs.condition.two-at-once': {
    en: 'At least 2 commandos played the terrain together.',
    fr: 'Au moins 2 commandos ont joué le terrain ensemble.',
    es: 'Al menos 2 comandos jugaron juntos el terreno.',
  },
  'vs.condition.chosen': {
    en: '“{modifier}” was applied from the set-up.',
    fr: 'Le modificateur « {modifier} » s’appliquait dès la mise en place.',
    es: '«{modifier}» se aplicó desde la preparación.',
  },
  'vs.condition.held': {
    en: 'A commando held this: {item}.',
    fr: 'Un commando avait ceci : {item}.',
    es: 'Un comando llevaba esto: {item}.',
  },
  'vs.condition.unused': {
    en: 'Nobody used this: {item}.',
    fr: 'Personne n’a utilisé ceci : {item}.',
    es: 'Nadie usó esto: {item}.',
  },
  'vs.condition.kills': {
    en: 'An enemy was eliminated.',
    fr: 'Un ennemi a été éliminé.',
    es: 'Se eliminó a un enemigo.',
  },
  'vs.condition.no-loot': {
    en: 'No eliminated enemy left an equipment token.',
    fr: 'Aucun ennemi éliminé n’a laissé de pion équipement.',
    es: 'Ningún enemigo eliminado dejó una ficha de equipo.',
  },

  'vs.reason.lost': { en: 'The terrain was lost.', fr: 'Le terrain a été perdu.', es: 'Se perdió el terreno.' },
  'vs.reason.abandoned': {
    en: 'The terrain was left unfinished when its parallel terrain was lost.',
    fr: 'Le terrain est resté inachevé quand le terrain en parallèle a été perdu.',
    es: 'El terreno quedó sin terminar al perderse su terreno paralelo.',
  },
  'vs.reason.box': {
    en: 'This game was set up without {box}.',
    fr: 'Cette partie a été mise en place sans {box}.',
    es: 'Esta partida se preparó sin {box}.',
  },
  'vs.reason.mode': {
    en: 'This game was set up without {mode} mode.',
    fr: 'Cette partie a été mise en place sans le mode {mode}.',
    es: 'Esta partida se preparó sin el modo {mode}.',
  },
  'vs.reason.veteran': {
    en: 'This game was not set up on Veteran.',
    fr: 'Cette partie n’a pas été mise en place en niveau Vétéran.',
    es: 'Esta partida no se preparó en nivel Veterano.',
  },
  'vs.reason.crowded': {
    en: 'More commandos went in than the terrain is meant for, which raises the alarm.',
    fr: 'Plus de commandos sont entrés que prévu pour ce terrain, ce qui déclenche l’alarme.',
    es: 'Entraron más comandos de los previstos para el terreno, y eso activa la alarma.',
  },
  'vs.reason.lone-terrain': {
    en: 'This is a lone terrain, not an operation.',
    fr: 'C’est un terrain seul, pas une opération.',
    es: 'Es un terreno suelto, no una operación.',
  },
  'vs.reason.operation-goes-on': {
    en: 'This terrain did not complete its operation.',
    fr: 'Ce terrain n’a pas achevé son opération.',
    es: 'Este terreno no completó su operación.',
  },
  'vs.reason.campaign-goes-on': {
    en: 'This terrain did not complete the campaign.',
    fr: 'Ce terrain n’a pas achevé la campagne.',
    es: 'Este terreno no completó la campaña.',
  },
  'vs.reason.green': {
    en: 'Operation Green does not count.',
    fr: 'L’opération Green ne compte pas.',
    es: 'La operación Green no cuenta.',
  },
  'vs.reason.other-operation': {
    en: 'This terrain is not part of One Eyed Ghost.',
    fr: 'Ce terrain ne fait pas partie de One Eyed Ghost.',
    es: 'Este terreno no forma parte de One Eyed Ghost.',
  },
  'vs.reason.too-short': {
    en: '{count, plural, one {There is only # terrain} other {There are only # terrains}}.',
    fr: 'Il n’y a que {count, plural, one {# terrain} other {# terrains}}.',
    es: 'Solo hay {count, plural, one {# terreno} other {# terrenos}}.',
  },
  'vs.reason.absent': {
    en: '{name} did not play this terrain.',
    fr: '{name} n’a pas joué ce terrain.',
    es: '{name} no jugó este terreno.',
  },
  'vs.reason.replacement': {
    en: '{name} joined midway, as a replacement.',
    fr: '{name} a rejoint l’équipe en cours de route, en remplacement.',
    es: '{name} se incorporó a mitad, como reemplazo.',
  },
  'vs.reason.eliminated': {
    en: 'Eliminated on this terrain: {name}.',
    fr: 'Pertes sur ce terrain : {name}.',
    es: 'Bajas en este terreno: {name}.',
  },
  'vs.reason.one-entered': {
    en: 'Only one commando played this terrain.',
    fr: 'Un seul commando a joué ce terrain.',
    es: 'Solo un comando jugó este terreno.',
  },
  'vs.reason.one-began': {
    en: 'Fewer than 2 commandos played this terrain from its start.',
    fr: 'Moins de 2 commandos ont joué ce terrain depuis le début.',
    es: 'Menos de 2 comandos jugaron este terreno desde el principio.',
  },
  'vs.reason.more-left': {
    en: '{count} commandos left alive.',
    fr: '{count} commandos sont sortis vivants.',
    es: '{count} comandos salieron con vida.',
  },
  'vs.reason.small-team': {
    en: 'The team had only {count, plural, one {# commando} other {# commandos}}.',
    fr: 'L’équipe ne comptait que {count, plural, one {# commando} other {# commandos}}.',
    es: 'El equipo solo tenía {count, plural, one {# comando} other {# comandos}}.',
  },
  'vs.reason.not-chosen': {
    en: 'This modifier was not chosen at set-up.',
    fr: 'Ce modificateur n’a pas été choisi à la mise en place.',
    es: 'Este modificador no se eligió en la preparación.',
  },
  'vs.reason.no-dangers': {
    en: 'This operation began without the 3 danger tokens.',
    fr: 'Cette opération a commencé sans les 3 pions danger.',
    es: 'Esta operación empezó sin las 3 fichas de peligro.',
  },
  'vs.reason.short-of': {
    en: 'The log shows {count}, and it takes {goal}.',
    fr: 'Le journal en montre {count}, et il en faut {goal}.',
    es: 'El registro muestra {count}, y la meta es {goal}.',
  },
  'vs.reason.never-held': {
    en: 'Nobody held this: {item}.',
    fr: 'Personne n’avait ceci : {item}.',
    es: 'Nadie llevaba esto: {item}.',
  },
  'vs.reason.used': { en: 'It was used: {item}.', fr: 'Ceci a servi : {item}.', es: 'Se usó esto: {item}.' },
  'vs.reason.silent-used': {
    en: 'Everyone who held a silent weapon fired it.',
    fr: 'Tous ceux qui avaient une arme silencieuse ont tiré avec.',
    es: 'Todos los que llevaban un arma silenciosa la dispararon.',
  },
  'vs.reason.no-kills': {
    en: 'No enemy was eliminated.',
    fr: 'Aucun ennemi n’a été éliminé.',
    es: 'No se eliminó a ningún enemigo.',
  },
  'vs.reason.no-loot': {
    en: 'An eliminated enemy left an equipment token.',
    fr: 'Un ennemi éliminé a laissé un pion équipement.',
    es: 'Un enemigo eliminado dejó una ficha de equipo.',
  },
  'vs.reason.no-bonus-ap': {
    en: 'A +1 AP token was spent.',
    fr: 'Un pion +1 PA a été dépensé.',
    es: 'Se gastó una ficha de +1 PA.',
  },
  'vs.reason.mp40-reinforcements': {
    en: 'Reinforcements came in as they were drawn.',
    fr: 'Les renforts sont arrivés tels qu’ils ont été tirés.',
    es: 'Los refuerzos entraron tal como se robaron.',
  },
  'vs.reason.quick-exit': {
    en: 'A commando was still there in turn 5.',
    fr: 'Un commando était encore là au tour 5.',
    es: 'Un comando seguía allí en el turno 5.',
  },
  'vs.reason.unseen-by-dogs': {
    en: 'A dog made a commando visible.',
    fr: 'Un chien a rendu un commando visible.',
    es: 'Un perro hizo visible a un comando.',
  },
  'vs.reason.wounded': {
    en: '{name} was wounded.',
    fr: '{name} a reçu une blessure.',
    es: '{name} sufrió una herida.',
  },
  'vs.reason.too-many-seen': {
    en: '{count, plural, =0 {Every commando was seen} other {Only one commando was never seen}}.',
    fr: '{count, plural, =0 {Tous les commandos ont été vus} other {Un seul commando n’a jamais été vu}}.',
    es: '{count, plural, =0 {Todos los comandos fueron vistos} other {Solo un comando no fue visto nunca}}.',
  },
  'vs.reason.alarm': { en: 'The alarm was raised.', fr: 'L’alarme a été déclenchée.', es: 'Se activó la alarma.' },
  'vs.reason.alarm-off': {
    en: 'No commando turned the alarm off.',
    fr: 'Aucun commando n’a éteint l’alarme.',
    es: 'Ningún comando apagó la alarma.',
  },
  'vs.reason.alarm-off-claimed': {
    en: 'The squad also claims to have turned the alarm off here, so it was raised.',
    fr: 'L’escouade déclare aussi avoir éteint l’alarme ici : elle a donc été déclenchée.',
    es: 'La escuadra también declara haber apagado aquí la alarma, así que se activó.',
  },

  'vs.caveat.set-up-overridden': {
    en: 'The set-up broke a rule, by an override.',
    fr: 'La mise en place a enfreint une règle, par dérogation.',
    es: 'La preparación incumplió una regla, mediante una excepción.',
  },
  'vs.caveat.overrides': {
    en: 'The table overrode Debrief {count, plural, one {once} other {# times}} on this terrain.',
    fr: 'La table a fait {count, plural, one {une dérogation} other {# dérogations}} sur ce terrain.',
    es: 'La mesa hizo {count, plural, one {una excepción} other {# excepciones}} en este terreno.',
  },
  'vs.caveat.overrides-before': {
    en: 'The table overrode Debrief on {names}.',
    fr: 'La table a fait au moins une dérogation sur {names}.',
    es: 'La mesa hizo alguna excepción en {names}.',
  },
  'vs.caveat.carried-in': {
    en: 'An earlier terrain was not logged live, so the log may lack what commandos carried in.',
    fr: 'Un terrain précédent n’a pas été noté en direct : le journal ignore peut-être ce que les commandos ont apporté.',
    es: 'Un terreno anterior no se registró en directo, así que puede faltar lo que los comandos traían.',
  },
  'vs.caveat.both': { en: '{first} {second}', fr: '{first} {second}', es: '{first} {second}' },
  'vs.caveat.assumed-kits': {
    en: 'The starting equipment is assumed for {names}.',
    fr: 'L’équipement de départ est supposé pour {names}.',
    es: 'El equipo inicial de {names} es supuesto.',
  },
  'vs.caveat.assumed-objectives': {
    en: 'The number of objectives on this terrain is assumed.',
    fr: 'Le nombre d’objectifs de ce terrain est supposé.',
    es: 'El número de objetivos de este terreno es supuesto.',
  },
  'vs.caveat.assumed-headcount': {
    en: 'How many commandos this terrain is meant for is assumed.',
    fr: 'Le nombre de commandos prévu pour ce terrain est supposé.',
    es: 'El número de comandos previsto para este terreno es supuesto.',
  },
  'vs.caveat.assumed-critical': {
    en: 'The number of wounds to critical condition is assumed.',
    fr: 'Le nombre de blessures menant à l’état critique est supposé.',
    es: 'El número de heridas para el estado crítico es supuesto.',
  },
  'vs.caveat.assumed-checks': {
    en: 'Which dice fail a stealth check is assumed.',
    fr: 'Les résultats qui font rater un test de furtivité sont supposés.',
    es: 'Los resultados que fallan una prueba de sigilo son supuestos.',
  },
  'vs.caveat.assumed-terrains': {
    en: 'The number of terrains is assumed for {names}.',
    fr: 'Le nombre de terrains est supposé pour {names}.',
    es: 'El número de terrenos de {names} es supuesto.',
  },
} satisfies Catalog;
