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
  'backup.foreign': 'A squad’s download cannot hold what this file has in {stream}.',
  'backup.unplayable':
    'This Debrief cannot replay the squad’s history. The file was edited, or comes from a newer version.',
  'backup.slow':
    'This squad takes too long to check here. Whoever runs the server can bring it in with debrief import.',
  'backup.whole-server':
    'This is the backup of a whole server. Whoever runs this one can restore it with debrief import.',
  'backup.already-here':
    'This server already has that squad, and nothing was changed. Ask its owner for an invitation.',
  'backup.busy': 'Other files are on their way. Try again in a moment.',
  'backup.over-limit': 'The file is over {mib} MiB. Whoever runs the server can bring it in with debrief import.',
  'backup.not-a-body': 'Send the file itself as the body of the request.',
  'backup.no-uploads':
    'This server takes no squads from the dashboard. Whoever runs it can bring yours in with debrief import.',
};
