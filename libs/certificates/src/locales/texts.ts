import type { Catalog } from '@debrief/game';

export const texts = {
  'feat.notice': {
    en: 'This shows that the log obeys the rules and has not changed since it was signed. It does not show that the players told the truth.',
    fr: 'Ceci montre que le journal respecte les règles et n’a pas changé depuis sa signature. Ceci ne montre pas que les joueurs ont dit vrai.',
    es: 'Esto muestra que el registro cumple las reglas y no ha cambiado desde que se firmó. No muestra que los jugadores dijeran la verdad.',
  },
  'feat.link-notice': {
    en: 'This is what the squad’s log says now, as its own server replays it. It does not show that the players told the truth.',
    fr: 'Voici ce que dit maintenant le journal de l’escouade, rejoué par son propre serveur. Ceci ne montre pas que les joueurs ont dit vrai.',
    es: 'Esto es lo que dice ahora el registro de la escuadra, según lo reproduce su propio servidor. No muestra que los jugadores dijeran la verdad.',
  },
  'feat.any-key': {
    en: 'Anyone can make a key, so compare that fingerprint with the one that Debrief shows the squad.',
    fr: 'N’importe qui peut créer une clé : comparez cette empreinte à celle que Debrief montre à l’escouade.',
    es: 'Cualquiera puede crear una clave, así que compara esa huella con la que Debrief muestra a la escuadra.',
  },
  'feat.holds': {
    en: 'The certificate holds: {headline}',
    fr: 'Le certificat est valide : {headline}',
    es: 'El certificado es válido: {headline}',
  },
  'feat.headline': {
    en: '{squad} {kind, select, game {finished} other {earned}} “{title}” in {game}.',
    fr: '{squad} a {kind, select, game {terminé} other {obtenu}} « {title} » dans {game}.',
    es: '{squad} {kind, select, game {terminó} other {consiguió}} «{title}» en {game}.',
  },
  'feat.a-squad': {
    en: 'A squad',
    fr: 'Une escouade',
    es: 'Una escuadra',
  },
  'feat.proven': {
    en: 'Proven',
    fr: 'Prouvé',
    es: 'Probado',
  },
  'feat.attested': {
    en: 'On their word',
    fr: 'Sur parole',
    es: 'De palabra',
  },
  'feat.partly-proven': {
    en: 'Partly on their word',
    fr: 'En partie sur parole',
    es: 'En parte de palabra',
  },
  'feat.reason.proven': {
    en: 'The log shows it.',
    fr: 'Le journal le montre.',
    es: 'El registro lo muestra.',
  },
  'feat.reason.attested': {
    en: 'The players said so, and nothing in the log says otherwise.',
    fr: 'Les joueurs l’ont déclaré, et rien dans le journal ne le contredit.',
    es: 'Lo declararon los jugadores, y nada en el registro lo contradice.',
  },
  'feat.warning': {
    en: 'Not fully checked: this rests on {places}, which the rules could not confirm. {why, select, secret {Hidden cards were in play.} rules {Today’s rules decide otherwise, and may have changed since.} other {Hidden cards were in play, or the rules were different then.}}',
    fr: 'Vérification incomplète : ceci repose sur {places}, que les règles n’ont pas pu confirmer. {why, select, secret {Des cartes cachées étaient en jeu.} rules {Les règles actuelles en décident autrement, et ont pu changer depuis.} other {Des cartes cachées étaient en jeu, ou les règles étaient différentes.}}',
    es: 'Comprobación incompleta: esto se basa en {places}, que las reglas no han podido confirmar. {why, select, secret {Había cartas ocultas en juego.} rules {Las reglas actuales deciden otra cosa, y pueden haber cambiado desde entonces.} other {Había cartas ocultas en juego, o las reglas eran distintas.}}',
  },
  'feat.place': {
    en: '{count, plural, one {entry} other {entries}} {numbers} ({name})',
    fr: '{count, plural, one {le coup} other {les coups}} {numbers} ({name})',
    es: '{count, plural, one {el apunte} other {los apuntes}} {numbers} ({name})',
  },
  'feat.rests-on': {
    en: 'It rests on {count, plural, one {entry} other {entries}} {numbers}, which the rules could not confirm.',
    fr: 'Il repose sur {count, plural, one {le coup} other {les coups}} {numbers}, que les règles n’ont pas pu confirmer.',
    es: 'Se basa en {count, plural, one {el apunte} other {los apuntes}} {numbers}, que las reglas no han podido confirmar.',
  },
  'feat.more': {
    en: '{count} more',
    fr: '{count, plural, one {# autre} other {# autres}}',
    es: '{count} más',
  },
  'feat.names': {
    en: '{names}',
    fr: '{names}',
    es: '{names}',
  },
  'feat.box': {
    en: '{title} ({label})',
    fr: '{title} ({label})',
    es: '{title} ({label})',
  },
  'feat.confirmed': {
    en: 'The rules confirm {count} of the replay’s {all, plural, one {# entry} other {# entries}}, with cards and dice as they were recorded.',
    fr: 'Les règles confirment {count, plural, one {# coup rejoué} other {# coups rejoués}} sur {all, number}, avec les cartes et les dés tels qu’ils ont été notés.',
    es: 'Las reglas confirman {count} de {all, plural, one {# apunte reproducido} other {# apuntes reproducidos}}, con las cartas y los dados tal como se anotaron.',
  },
  'feat.unjudged.secret': {
    en: 'The rules could not confirm this entry, which may depend on a hidden card.',
    fr: 'Les règles n’ont pas pu confirmer ce coup, qui dépend peut-être d’une carte cachée.',
    es: 'Las reglas no han podido confirmar este apunte, que quizá dependa de una carta oculta.',
  },
  'feat.unjudged.other-rules': {
    en: 'Today’s rules decide this entry otherwise. They may have changed since it was played.',
    fr: 'Les règles actuelles décident autrement de ce coup. Elles ont pu changer depuis.',
    es: 'Las reglas actuales deciden este apunte de otro modo. Pueden haber cambiado desde que se jugó.',
  },
  'feat.amended': {
    en: 'The players changed the past.',
    fr: 'Les joueurs ont modifié le passé.',
    es: 'Los jugadores cambiaron el pasado.',
  },
  'invalid.other-file': {
    en: 'It is not a Debrief certificate.',
    fr: 'Ce n’est pas un certificat de Debrief.',
    es: 'No es un certificado de Debrief.',
  },
  'invalid.cut': {
    en: 'It is cut short or damaged: it is no longer valid JSON.',
    fr: 'Il est tronqué ou abîmé : ce n’est plus du JSON valide.',
    es: 'Está cortado o dañado: ya no es JSON válido.',
  },
  'invalid.newer': {
    en: 'A newer version of Debrief made it. Upgrade to check it.',
    fr: 'Il vient d’une version plus récente de Debrief. Faites la mise à jour pour le vérifier.',
    es: 'Lo creó una versión más reciente de Debrief. Actualiza para comprobarlo.',
  },
  'invalid.incomplete': {
    en: 'It lacks its statement, its log, its signer or its signature.',
    fr: 'Il lui manque sa déclaration, son journal, son signataire ou sa signature.',
    es: 'Le falta la declaración, el registro, el firmante o la firma.',
  },
  'invalid.signature': {
    en: 'Its signature does not hold: the statement, the signature or the signer was changed.',
    fr: 'Sa signature n’est pas valide : la déclaration, la signature ou le signataire a changé.',
    es: 'Su firma no es válida: se ha cambiado la declaración, la firma o el firmante.',
  },
  'invalid.no-log': {
    en: 'It is signed, but what it holds is no log that Debrief can replay.',
    fr: 'Il est signé, mais ne contient pas un journal que Debrief peut rejouer.',
    es: 'Está firmado, pero no contiene un registro que Debrief pueda reproducir.',
  },
  'invalid.game': {
    en: 'It is about a game that this version does not know. Upgrade to check it.',
    fr: 'Il porte sur un jeu que cette version ne connaît pas. Faites la mise à jour pour le vérifier.',
    es: 'Trata de un juego que esta versión no conoce. Actualiza para comprobarlo.',
  },
  'invalid.campaign': {
    en: 'The entries of another campaign were added after it was signed.',
    fr: 'Les coups d’une autre campagne ont été ajoutés après sa signature.',
    es: 'Se añadieron los apuntes de otra campaña después de firmarlo.',
  },
  'invalid.entry': {
    en: 'Entry {number} of campaign {campaign} {fault, select, changed {was changed} added {was added} moved {is out of order} missing {is missing} other {does not obey the rules}}.',
    fr: 'Le coup {number} de la campagne {campaign} {fault, select, changed {a été modifié} added {a été ajouté} moved {n’est pas à sa place} missing {manque} other {ne respecte pas les règles}}.',
    es: 'El apunte {number} de la campaña {campaign} {fault, select, changed {se ha modificado} added {se ha añadido} moved {está fuera de orden} missing {falta} other {no cumple las reglas}}.',
  },
  'invalid.verdict': {
    en: 'The replay does not reach the verdict that it states for “{challenge}”.',
    fr: 'Rejouer la partie ne donne pas le verdict qu’il annonce pour « {challenge} ».',
    es: 'Al reproducir la partida no se llega al veredicto que declara para «{challenge}».',
  },
  'invalid.medal': {
    en: 'Its challenges do not tick all the boxes of the medal.',
    fr: 'Ses défis ne cochent pas toutes les cases de la médaille.',
    es: 'Sus desafíos no marcan todas las casillas de la medalla.',
  },
  'invalid.challenge': {
    en: 'None of its verdicts earns the challenge that it names.',
    fr: 'Aucun de ses verdicts n’accorde le défi qu’il nomme.',
    es: 'Ninguno de sus veredictos consigue el desafío que nombra.',
  },
  'invalid.unfinished': {
    en: 'The game that it names is not finished.',
    fr: 'La partie qu’il nomme n’est pas terminée.',
    es: 'La partida que nombra no ha terminado.',
  },
  'feat.imported': {
    en: 'This result was imported from a play log.',
    fr: 'Ce résultat a été importé d’un journal de parties.',
    es: 'Este resultado se importó de un registro de partidas.',
  },
  'feat.card-notice': {
    en: 'From a certificate signed by {fingerprint}. Only that file can be checked, and it does not show that the players told the truth.',
    fr: 'D’après un certificat signé par {fingerprint}. Seul ce fichier se vérifie, et il ne montre pas que les joueurs ont dit vrai.',
    es: 'Según un certificado firmado por {fingerprint}. Solo ese archivo se puede comprobar, y no muestra que los jugadores dijeran la verdad.',
  },
  'feat.boxes': {
    en: '{verdict}: {count} of {all} boxes',
    fr: '{verdict} : {count, plural, one {# case} other {# cases}} sur {all}',
    es: '{verdict}: {count} de {all} casillas',
  },
} satisfies Catalog;
