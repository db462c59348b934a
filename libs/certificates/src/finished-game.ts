import { auditedSpans, isPaperSheet, type FoldedState, type Game } from '@debrief/game';

/** The spans of a finished game: the one that is named, or all of a campaign that is over. Empty while it goes on. */
export function finishedSpans(game: Game, folded: FoldedState, span: number | null): number[] {
  const { state } = folded;
  if (isPaperSheet(state)) return [];
  const view = span === null && !game.history.series ? game.view(state, { member: '' }) : {};
  const all = 'status' in view && view.status !== 'playing' ? auditedSpans(folded) : [];
  return (span === null ? all : [span]).filter((each) => game.span(state, each)?.open === false);
}
