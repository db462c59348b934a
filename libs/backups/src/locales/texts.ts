import type { Catalog } from '@debrief/game';

export const texts = {
  'backup.not-one': {
    en: 'This file is not a Debrief backup or a squad’s download.',
    fr: 'Ce fichier n’est ni une sauvegarde Debrief ni le téléchargement d’une escouade.',
    es: 'Este archivo no es una copia de seguridad de Debrief ni la descarga de una escuadra.',
  },
  'backup.no-header': {
    en: 'The backup’s first line is missing.',
    fr: 'Il manque la première ligne de la sauvegarde.',
    es: 'Falta la primera línea de la copia.',
  },
  'backup.newer': {
    en: 'A newer version of Debrief made this backup. Upgrade to open it.',
    fr: 'Cette sauvegarde vient d’une version plus récente de Debrief. Mettez-le à jour pour l’ouvrir.',
    es: 'Esta copia procede de una versión más reciente de Debrief. Actualízalo para abrirla.',
  },
  'backup.cut': {
    en: 'The backup is cut short: its last line is missing. Copy or download it again.',
    fr: 'La sauvegarde est tronquée : il manque sa dernière ligne. Copiez-la ou téléchargez-la de nouveau.',
    es: 'La copia está cortada: falta su última línea. Vuelve a copiarla o a descargarla.',
  },
  'backup.bad-zip': {
    en: 'The gzip file is damaged. Copy or download it again.',
    fr: 'Le fichier gzip est endommagé. Copiez-le ou téléchargez-le de nouveau.',
    es: 'El archivo gzip está dañado. Vuelve a copiarlo o a descargarlo.',
  },
  'backup.bad-line': {
    en: 'Line {line} of the backup is damaged.',
    fr: 'La ligne {line} de la sauvegarde est endommagée.',
    es: 'La línea {line} de la copia está dañada.',
  },
  'backup.broken': {
    en: 'The backup was altered at line {line}: append {append} of {stream} does not follow from the one before it.',
    fr: 'La sauvegarde a été modifiée à la ligne {line} : l’écriture {append} de {stream} ne découle pas de la précédente.',
    es: 'La copia se alteró en la línea {line}: el registro {append} de {stream} no se sigue del anterior.',
  },
  'backup.count': {
    en: 'The backup was altered: it holds {found} appends, and its last line says {told}.',
    fr: 'La sauvegarde a été modifiée : elle contient {found} écritures, et sa dernière ligne en annonce {told}.',
    es: 'La copia se alteró: contiene {found} registros y su última línea indica {told}.',
  },
  'backup.sum': {
    en: 'The backup was altered: its checksum does not match.',
    fr: 'La sauvegarde a été modifiée : sa somme de contrôle ne correspond pas.',
    es: 'La copia se alteró: su suma de comprobación no coincide.',
  },
  'backup.after-end': {
    en: 'The backup goes on after its end, at line {line}. Import one backup at a time.',
    fr: 'La sauvegarde continue après sa fin, à la ligne {line}. Importez une sauvegarde à la fois.',
    es: 'La copia continúa tras su final, en la línea {line}. Importa las copias de una en una.',
  },
  'backup.too-large': {
    en: 'The file holds more than {mib} MiB once unzipped. Whoever runs a server can bring it in with debrief import.',
    fr: 'Décompressé, le fichier dépasse {mib} Mio. La personne qui gère un serveur peut l’importer avec debrief import.',
    es: 'Descomprimido, el archivo supera los {mib} MiB. Quien administra un servidor puede importarlo con debrief import.',
  },
  'backup.parted': {
    en: 'The backup and this server went on differently in {stream}, and neither may overwrite the other. Restore into an empty folder or namespace.',
    fr: 'La sauvegarde et ce serveur ont divergé dans {stream}, et aucun ne peut écraser l’autre. Restaurez dans un dossier ou un espace de noms vide.',
    es: 'La copia y este servidor siguieron caminos distintos en {stream}, y ninguno puede sobrescribir al otro. Restaura en una carpeta o un espacio de nombres vacíos.',
  },
  'backup.raced': {
    en: 'Someone wrote to {stream} during the import, and that was kept. Import the file again.',
    fr: 'Quelqu’un a écrit dans {stream} pendant l’import, et cela a été conservé. Importez de nouveau le fichier.',
    es: 'Alguien escribió en {stream} durante la importación, y se ha conservado. Vuelve a importar el archivo.',
  },
  'backup.foreign': {
    en: 'A squad’s download cannot hold what this file has in {stream}.',
    fr: 'Le téléchargement d’une escouade ne peut pas contenir ce que ce fichier a dans {stream}.',
    es: 'La descarga de una escuadra no puede contener lo que este archivo tiene en {stream}.',
  },
  'backup.unplayable': {
    en: 'This Debrief cannot replay the squad’s history. The file was edited, or comes from a newer version.',
    fr: 'Ce Debrief ne peut pas rejouer l’historique de l’escouade. Le fichier a été modifié, ou vient d’une version plus récente.',
    es: 'Este Debrief no puede reproducir el historial de la escuadra. El archivo se editó, o procede de una versión más reciente.',
  },
  'backup.slow': {
    en: 'This squad takes too long to check here. Whoever runs the server can bring it in with debrief import.',
    fr: 'Cette escouade est trop longue à vérifier ici. La personne qui gère le serveur peut l’importer avec debrief import.',
    es: 'Comprobar esta escuadra lleva demasiado tiempo aquí. Quien administra el servidor puede importarla con debrief import.',
  },
  'backup.whole-server': {
    en: 'This is the backup of a whole server. It can be restored only on a server, with debrief import.',
    fr: 'Ceci est la sauvegarde d’un serveur entier. Elle ne peut être restaurée que sur un serveur, avec debrief import.',
    es: 'Esta es la copia de un servidor entero. Solo se puede restaurar en un servidor, con debrief import.',
  },
  'backup.already-here': {
    en: 'This server already has that squad, and nothing was changed. Ask its owner for an invitation.',
    fr: 'Ce serveur a déjà cette escouade, et rien n’a été modifié. Demandez une invitation à son responsable.',
    es: 'Este servidor ya tiene esa escuadra y no se ha cambiado nada. Pide una invitación a su responsable.',
  },
  'backup.diverged': {
    en: 'This squad has gone on differently here and in the file, so nothing was changed. Debrief does not merge two histories. To keep the file’s, delete the squad here, on the squad’s screen, and then bring the file in again. Enter the other’s games by hand.',
    fr: 'Cette escouade a évolué différemment ici et dans le fichier : rien n’a été modifié. Debrief ne fusionne pas deux historiques. Pour garder celui du fichier, supprimez l’escouade ici, depuis son écran, puis apportez de nouveau le fichier. Saisissez à la main les parties de l’autre.',
    es: 'Esta escuadra ha seguido de forma distinta aquí y en el archivo, así que no se ha cambiado nada. Debrief no fusiona dos historiales. Para conservar el del archivo, elimina aquí la escuadra, desde su pantalla, y vuelve a traer el archivo. Anota a mano las partidas del otro.',
  },
  'backup.cards-in-play': {
    en: 'Members hold hidden cards in a game here, so nothing was changed. End that game, or say that the squad has moved, and bring the file again.',
    fr: 'Des membres ont des cartes cachées dans une partie en cours ici : rien n’a été modifié. Terminez-la, ou indiquez que l’escouade a déménagé, puis importez de nouveau le fichier.',
    es: 'Hay miembros con cartas ocultas en una partida de aquí, así que no se ha cambiado nada. Termínala, o indica que la escuadra se ha mudado, y vuelve a traer el archivo.',
  },
  'backup.busy': {
    en: 'Other files are on their way. Try again in a moment.',
    fr: 'D’autres fichiers sont en cours de transfert. Réessayez dans un instant.',
    es: 'Hay otros archivos en camino. Vuelve a intentarlo en un momento.',
  },
  'backup.over-limit': {
    en: 'The file is over {mib} MiB. Whoever runs the server can bring it in with debrief import.',
    fr: 'Le fichier dépasse {mib} Mio. La personne qui gère le serveur peut l’importer avec debrief import.',
    es: 'El archivo supera los {mib} MiB. Quien administra el servidor puede importarlo con debrief import.',
  },
  'backup.not-a-body': {
    en: 'Send the file itself as the body of the request.',
    fr: 'Envoyez le fichier lui-même comme corps de la requête.',
    es: 'Envía el propio archivo como cuerpo de la petición.',
  },
  'backup.no-uploads': {
    en: 'This server takes no squads from the dashboard. Whoever runs it can bring yours in with debrief import.',
    fr: 'Ce serveur n’accepte pas d’escouade depuis le tableau de bord. La personne qui le gère peut importer la vôtre avec debrief import.',
    es: 'Este servidor no acepta escuadras desde el panel. Quien lo administra puede importar la tuya con debrief import.',
  },
} satisfies Catalog;
