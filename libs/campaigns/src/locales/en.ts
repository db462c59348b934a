export const en = {
  'campaign.unknown': 'There is no such game on this server.',
  'campaign.stale': 'The game has moved on since you last saw it, so this was not saved. Check it and try again.',
  'campaign.archived': 'This game is archived. Restore it to play on.',
  'campaign.other-game': 'This is not a game of {game}.',
  'timeline.no-such-moment': 'This game has no moment {number}.',
  'timeline.not-the-head': 'Moment {number} is not the latest: it was already undone, or someone has played since.',
  'timeline.first-moment': 'The set-up cannot be undone. Archive this game and set up another.',
  'timeline.nothing-undone': 'There is nothing to redo.',
};
