import type { Catalog } from '../message';

export const box = {
  'own.name': { en: 'No. {number} of your own', fr: 'Votre ajout no {number}', es: 'Añadido propio n.º {number}' },
  'own.unknown': {
    en: 'Your box has no such component of your own. Add it on the Box screen first.',
    fr: 'Votre boîte n’a pas cet élément. Ajoutez-le d’abord sur l’écran Boîte.',
    es: 'Tu caja no tiene ese elemento propio. Añádelo antes en la pantalla Caja.',
  },
  'own.full': {
    en: 'A box holds at most {most} of your own of each kind.',
    fr: 'Une boîte contient au plus {most} ajouts de chaque sorte.',
    es: 'En una caja caben como máximo {most} añadidos de cada tipo.',
  },
  'own.name-taken': {
    en: '“{name}” is already in your box, or in an expansion that you can tick.',
    fr: '« {name} » est déjà dans votre boîte, ou dans une extension que vous pouvez cocher.',
    es: '«{name}» ya está en tu caja, o en una expansión que puedes marcar.',
  },

  'box-file.other-file': {
    en: 'This is not a box file. Choose one that was saved from a Box screen.',
    fr: 'Ce n’est pas un fichier de boîte. Choisissez-en un enregistré depuis un écran Boîte.',
    es: 'Esto no es un archivo de caja. Elige uno guardado desde una pantalla Caja.',
  },
  'box-file.other-game': {
    en: 'This box file is for another game. Load it on that game’s Box screen.',
    fr: 'Ce fichier de boîte est celui d’un autre jeu. Chargez-le sur l’écran Boîte de ce jeu.',
    es: 'Este archivo de caja es de otro juego. Cárgalo en la pantalla Caja de ese juego.',
  },
  'box-file.newer': {
    en: 'A newer version of Debrief wrote this box file. Update Debrief to load it.',
    fr: 'Ce fichier de boîte vient d’une version plus récente de Debrief. Mettez Debrief à jour pour le charger.',
    es: 'Este archivo de caja viene de una versión más reciente de Debrief. Actualiza Debrief para cargarlo.',
  },
  'box-file.encoding': {
    en: 'This file is not UTF-8 text, so its letters cannot be read. Save it again as UTF-8.',
    fr: 'Ce fichier n’est pas du texte en UTF-8 : ses lettres sont illisibles. Enregistrez-le de nouveau en UTF-8.',
    es: 'Este archivo no es texto en UTF-8, así que no se pueden leer sus letras. Vuelve a guardarlo como UTF-8.',
  },
  'box-file.not-json': {
    en: 'This box file is not valid JSON{line, plural, =0 {} other { near line #}}. Look for a missing or spare comma, quote or bracket, or a comment.',
    fr: 'Ce fichier de boîte n’est pas du JSON valide{line, plural, =0 {} other { vers la ligne #}}. Cherchez une virgule, un guillemet ou un crochet en trop ou en moins, ou un commentaire.',
    es: 'Este archivo de caja no es JSON válido{line, plural, =0 {} other { cerca de la línea #}}. Busca una coma, unas comillas o un corchete de más o de menos, o un comentario.',
  },
  'box-file.field-twice': {
    en: 'This box file gives a field twice in one place, so one of the two would be lost. Look at: {fields}.',
    fr: 'Ce fichier de boîte donne deux fois un champ au même endroit : l’un des deux serait perdu. Vérifiez : {fields}.',
    es: 'Este archivo de caja da un campo dos veces en el mismo sitio, así que uno se perdería. Revisa: {fields}.',
  },

  'shape.misfit': {
    en: 'In this file, {at} must be {wanted}, and it is {found}.',
    fr: 'Dans ce fichier, {at} doit être {wanted}, et vaut {found}.',
    es: 'En este archivo, {at} debe ser {wanted}, y es {found}.',
  },
  'shape.missing': {
    en: 'This file lacks {at}.',
    fr: 'Il manque {at} dans ce fichier.',
    es: 'A este archivo le falta {at}.',
  },
  'shape.unknown': {
    en: 'This file has a field that Debrief does not know: {at}. The fields there are: {fields}.',
    fr: 'Ce fichier a un champ que Debrief ne connaît pas : {at}. Les champs possibles sont : {fields}.',
    es: 'Este archivo tiene un campo que Debrief no conoce: {at}. Los campos posibles son: {fields}.',
  },
  'shape.line': {
    en: 'one line of text, of at most {most} characters',
    fr: 'une ligne de texte, de {most} caractères au plus',
    es: 'una línea de texto, de {most} caracteres como máximo',
  },
  'shape.flag': { en: 'true or false', fr: 'true ou false', es: 'true o false' },
  'shape.whole': {
    en: 'a whole number from {least} to {most}',
    fr: 'un nombre entier de {least} à {most}',
    es: 'un número entero de {least} a {most}',
  },
  'shape.one-of': {
    en: 'one of these: {values}',
    fr: 'l’une de ces valeurs : {values}',
    es: 'uno de estos valores: {values}',
  },
  'shape.list': {
    en: 'a list of at most {most}',
    fr: 'une liste de {most} éléments au plus',
    es: 'una lista de {most} elementos como máximo',
  },
  'shape.fields': {
    en: 'a set of fields in braces',
    fr: 'un ensemble de champs entre accolades',
    es: 'un conjunto de campos entre llaves',
  },

  'list.at': { en: '{place}: {reason}', fr: '{place} : {reason}', es: '{place}: {reason}' },
  'list.line': { en: 'Line {number}, “{text}”', fr: 'Ligne {number}, « {text} »', es: 'Línea {number}, «{text}»' },
  'list.misfit': {
    en: '“{label}” must be {wanted}.',
    fr: '« {label} » doit être {wanted}.',
    es: '«{label}» debe ser {wanted}.',
  },
  'list.twice': { en: 'It is listed twice.', fr: 'Cet élément figure deux fois.', es: 'Aparece dos veces.' },
  'list.empty': { en: 'The list is empty.', fr: 'La liste est vide.', es: 'La lista está vacía.' },
  'list.too-long': {
    en: 'A list has at most {lines} lines, of at most {letters} characters each.',
    fr: 'Une liste a au plus {lines} lignes, de {letters} caractères au plus chacune.',
    es: 'Una lista tiene como máximo {lines} líneas, de {letters} caracteres como máximo cada una.',
  },
  'list.too-many': {
    en: 'At most {most} things can be entered in one go. Divide them.',
    fr: 'On peut saisir au plus {most} éléments d’un coup. Répartissez-les.',
    es: 'Se pueden introducir como máximo {most} elementos de una vez. Divídelos.',
  },
} satisfies Catalog;
