import type { en } from './en';

export const fr: Record<keyof typeof en, string> = {
  'backup.not-one': 'Ce fichier n’est ni une sauvegarde Debrief ni le téléchargement d’une escouade.',
  'backup.no-header': 'Il manque la première ligne de la sauvegarde.',
  'backup.newer': 'Cette sauvegarde vient d’une version plus récente de Debrief. Mettez-le à jour pour l’ouvrir.',
  'backup.cut': 'La sauvegarde est tronquée : il manque sa dernière ligne. Copiez-la ou téléchargez-la de nouveau.',
  'backup.bad-zip': 'Le fichier gzip est endommagé. Copiez-le ou téléchargez-le de nouveau.',
  'backup.bad-line': 'La ligne {line} de la sauvegarde est endommagée.',
  'backup.broken':
    'La sauvegarde a été modifiée à la ligne {line} : l’écriture {append} de {stream} ne découle pas de la précédente.',
  'backup.count':
    'La sauvegarde a été modifiée : elle contient {found} écritures, et sa dernière ligne en annonce {told}.',
  'backup.sum': 'La sauvegarde a été modifiée : sa somme de contrôle ne correspond pas.',
  'backup.after-end': 'La sauvegarde continue après sa fin, à la ligne {line}. Importez une sauvegarde à la fois.',
  'backup.too-large':
    'Décompressé, le fichier dépasse {mib} Mio. La personne qui gère le serveur peut l’importer avec debrief import.',
  'backup.parted':
    'La sauvegarde et ce serveur ont divergé dans {stream}, et aucun ne peut écraser l’autre. Restaurez dans un dossier ou un espace de noms vide.',
  'backup.raced':
    'Quelqu’un a écrit dans {stream} pendant l’import, et cela a été conservé. Importez de nouveau le fichier.',
  'backup.foreign': 'Le téléchargement d’une escouade ne peut pas contenir ce que ce fichier a dans {stream}.',
  'backup.unplayable':
    'Ce Debrief ne peut pas rejouer l’historique de l’escouade. Le fichier a été modifié, ou vient d’une version plus récente.',
  'backup.slow':
    'Cette escouade est trop longue à vérifier ici. La personne qui gère le serveur peut l’importer avec debrief import.',
  'backup.whole-server':
    'Ceci est la sauvegarde d’un serveur entier. La personne qui gère celui-ci peut la restaurer avec debrief import.',
  'backup.already-here':
    'Ce serveur a déjà cette escouade, et rien n’a été modifié. Demandez une invitation à son responsable.',
  'backup.busy': 'D’autres fichiers sont en cours de transfert. Réessayez dans un instant.',
  'backup.over-limit':
    'Le fichier dépasse {mib} Mio. La personne qui gère le serveur peut l’importer avec debrief import.',
  'backup.not-a-body': 'Envoyez le fichier lui-même comme corps de la requête.',
  'backup.no-uploads':
    'Ce serveur n’accepte pas d’escouade depuis le tableau de bord. La personne qui le gère peut importer la vôtre avec debrief import.',
};
