import type { en } from './en';

export const es: Record<keyof typeof en, string> = {
  'backup.not-one': 'Este archivo no es una copia de seguridad de Debrief ni la descarga de una escuadra.',
  'backup.no-header': 'Falta la primera línea de la copia.',
  'backup.newer': 'Esta copia procede de una versión más reciente de Debrief. Actualízalo para abrirla.',
  'backup.cut': 'La copia está cortada: falta su última línea. Vuelve a copiarla o a descargarla.',
  'backup.bad-zip': 'El archivo gzip está dañado. Vuelve a copiarlo o a descargarlo.',
  'backup.bad-line': 'La línea {line} de la copia está dañada.',
  'backup.broken': 'La copia se alteró en la línea {line}: el registro {append} de {stream} no se sigue del anterior.',
  'backup.count': 'La copia se alteró: contiene {found} registros y su última línea indica {told}.',
  'backup.sum': 'La copia se alteró: su suma de comprobación no coincide.',
  'backup.after-end': 'La copia continúa tras su final, en la línea {line}. Importa las copias de una en una.',
  'backup.too-large':
    'Descomprimido, el archivo supera los {mib} MiB. Quien administra el servidor puede importarlo con debrief import.',
  'backup.parted':
    'La copia y este servidor siguieron caminos distintos en {stream}, y ninguno puede sobrescribir al otro. Restaura en una carpeta o un espacio de nombres vacíos.',
  'backup.raced':
    'Alguien escribió en {stream} durante la importación, y se ha conservado. Vuelve a importar el archivo.',
};
