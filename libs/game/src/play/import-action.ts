import { auditedSpans, prospectsOf } from '../challenges/audit';
import type { Game } from '../definition/game';
import type { ImportedPlay, LoggedPlay } from '../definition/play-log';
import { isIncompleteSetUp, type IncompleteSetUp } from '../play-log/with-incomplete-plays';
import type { SquadContext } from '../rules/context';
import { placeholderRandom } from '../rules/draws';
import type { GameAction } from '../rules/game-types';
import { initialFoldedState } from '../state/folded-state';
import { play } from './play';

/** The action that records a play, and claims every challenge whose conditions all follow from what the log says. */
export function importAction(game: Game, logged: LoggedPlay, context: SquadContext): GameAction {
  const mission = logged.mission ?? game.playLog.unknownMission;
  if (mission === undefined || logged.result === null)
    return { setUp: { incomplete: logged } satisfies IncompleteSetUp };
  const importing = (claims: ImportedPlay['claims']): GameAction => ({
    setUp: { imported: { ...logged, mission, claims } },
  });
  const bare = importing([]);
  const tried = play(game, initialFoldedState(game), bare, { ...context, random: placeholderRandom, member: '' }, 1);
  if ('refusal' in tried) return bare;
  const found = auditedSpans(tried.folded).flatMap((span) =>
    prospectsOf(game, tried.folded, span).map((prospect) => ({ ...prospect, span })),
  );
  const claims = found.flatMap(({ conditions, span, challenge }) =>
    conditions.every(({ finding }) => finding === 'holds') ? { span, challenge } : [],
  );
  return importing(claims);
}

/** What an action of `importAction` was told. Undefined for any other action. */
export function playImportedBy({ setUp }: GameAction): LoggedPlay | undefined {
  if (isIncompleteSetUp(setUp)) return setUp.incomplete;
  return isImportedSetUp(setUp) ? setUp.imported : undefined;
}

function isImportedSetUp(setUp: GameAction['setUp']): setUp is { readonly imported: ImportedPlay } {
  return !!setUp && 'imported' in setUp;
}
