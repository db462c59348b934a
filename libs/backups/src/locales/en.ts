export const en = {
  'backup.not-one': 'This file is not a Debrief backup or a squad’s download.',
  'backup.no-header': 'The backup’s first line is missing.',
  'backup.newer': 'A newer version of Debrief made this backup. Upgrade to open it.',
  'backup.cut': 'The backup is cut short: its last line is missing. Copy or download it again.',
  'backup.bad-zip': 'The gzip file is damaged. Copy or download it again.',
  'backup.bad-line': 'Line {line} of the backup is damaged.',
  'backup.broken':
    'The backup was altered at line {line}: append {append} of {stream} does not follow from the one before it.',
  'backup.count': 'The backup was altered: it holds {found} appends, and its last line says {told}.',
  'backup.sum': 'The backup was altered: its checksum does not match.',
  'backup.after-end': 'The backup goes on after its end, at line {line}. Import one backup at a time.',
  'backup.too-large':
    'The file holds more than {mib} MiB once unzipped. Whoever runs the server can bring it in with debrief import.',
  'backup.parted':
    'The backup and this server went on differently in {stream}, and neither may overwrite the other. Restore into an empty folder or namespace.',
  'backup.raced': 'Someone wrote to {stream} during the import, and that was kept. Import the file again.',
};
