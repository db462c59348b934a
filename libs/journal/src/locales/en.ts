export const en = {
  'journal.busy': 'Too many people acted at the same instant, and this was not saved. Try again.',
  'journal.command-id-taken': 'That commandId was already used for a different command.',
  'journal.damaged':
    'This squad’s log is damaged, at append {append} of {stream}. Whoever runs the server can repair it from a backup, with debrief import.',
};
