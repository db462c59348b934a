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
  'backup.foreign': 'La descarga de una escuadra no puede contener lo que este archivo tiene en {stream}.',
  'backup.unplayable':
    'Este Debrief no puede reproducir el historial de la escuadra. El archivo se editó, o procede de una versión más reciente.',
  'backup.slow':
    'Comprobar esta escuadra lleva demasiado tiempo aquí. Quien administra el servidor puede importarla con debrief import.',
  'backup.whole-server':
    'Esta es la copia de un servidor entero. Quien administra este puede restaurarla con debrief import.',
  'backup.already-here':
    'Este servidor ya tiene esa escuadra y no se ha cambiado nada. Pide una invitación a su responsable.',
  'backup.busy': 'Hay otros archivos en camino. Vuelve a intentarlo en un momento.',
  'backup.over-limit':
    'El archivo supera los {mib} MiB. Quien administra el servidor puede importarlo con debrief import.',
  'backup.not-a-body': 'Envía el propio archivo como cuerpo de la petición.',
  'backup.no-uploads':
    'Este servidor no acepta escuadras desde el panel. Quien lo administra puede importar la tuya con debrief import.',
};
