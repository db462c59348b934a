export const en = {
  'journal.busy': 'Too many people acted at the same instant, and this was not saved. Try again.',
  'journal.command-id-taken': 'That commandId was already used for a different command.',
};
