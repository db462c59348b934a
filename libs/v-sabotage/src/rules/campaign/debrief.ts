import { newClaims, invalid, objection, violation, without, type Optional, type Refused } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, humans, type Commando } from '../../model/commandos';
import type { Campaign, LogCheck, Terrain, TerrainReport } from '../../model/state';
import { roster } from '../../state/figures';
import { arePlacesUnknown } from '../../state/recording';
import { claimConflicts, claimsOn, impliedFallen } from '../claims/consistency';
import { newcomerConflicts } from '../commandos/roster';
import { join } from '../commandos/wounds';
import { logCheck } from '../recording/closing-check';
import { beginKeyMoments, dropLiveLog } from '../recording/density';
import { requireTerrainInPlay } from '../requirements';
import type { Play, Rule } from '../rule';
import { finishTerrain, type EndTerrain } from './advance';

export interface DebriefTerrain
  extends EndTerrain, Optional<TerrainReport & LogCheck & { claims: readonly string[] }> {}

/** Players tell only what the log does not hold already. A live log ends first: as key moments if they call it complete. */
export function* debriefTerrain(game: Play, input: DebriefTerrain): Rule {
  const { state } = game;
  const terrain = yield* requireTerrainInPlay(state, input.terrain);
  const report = reportOf(state, terrain, input);
  const known = state.terrains
    .flatMap(({ stage, down }) => (stage === terrain.stage ? down : []))
    .concat(roster(state));
  const starters = report.commandos.filter((commando) => !known.includes(commando));
  const latecomers = report.replacements.filter((commando) => !known.includes(commando));
  yield* newcomerConflicts(state, [...starters, ...latecomers]);
  yield* reportConflicts(state, terrain, report, starters, input.result === 'won');
  const made = input.claims ?? [];
  const claimed = yield* newClaims(game, terrain.number, made);
  yield* claimConflicts(game, terrain, made);
  const standing = input.result === 'won' ? claimsOn(game.claims, terrain.number, made) : [];
  const fallen =
    report.eliminated ?? impliedFallen(standing, [...report.commandos, ...report.replacements], terrain.down);
  const checked = yield* logCheck(terrain, input);

  if (state.live) yield* input.complete ? beginKeyMoments(game) : dropLiveLog(game);
  for (const commando of [...starters, ...latecomers]) {
    yield* join(game, terrain.number, commando, latecomers.includes(commando));
  }
  for (const commando of without(fallen, ...state.fallen)) {
    yield { type: 'CommandoEliminated', terrain: terrain.number, commando };
  }
  yield* checked;
  yield* claimed;
  yield* finishTerrain(game, terrain, input.result, report);
}

/** Whoever joined during this stage, here or on the twin, is a replacement whichever list names it. */
function reportOf(state: Campaign, terrain: Terrain, input: DebriefTerrain): TerrainReport {
  const joined = state.terrains
    .flatMap(({ stage, replacements }) => (stage === terrain.stage ? replacements : []))
    .concat(state.team.filter((one) => one.replacement).map((one) => one.commando));
  const played = [...(input.commandos ?? roster(state))];
  played.push(...terrain.down.filter((commando) => !played.includes(commando)));
  const replacements = [
    ...new Set([...terrain.replacements, ...played.filter((commando) => joined.includes(commando))]),
  ];
  return {
    commandos: played.filter((commando) => !joined.includes(commando)),
    replacements: [...replacements, ...without(input.replacements ?? [], ...replacements)],
    eliminated: input.eliminated ? [...new Set([...terrain.down, ...input.eliminated])] : null,
  };
}

function* reportConflicts(
  state: Campaign,
  terrain: Terrain,
  report: TerrainReport,
  starters: Commando[],
  won: boolean,
): Generator<Refused> {
  const entered = [...report.commandos, ...report.replacements];
  const eliminated = report.eliminated ?? terrain.down;
  if (!humans(entered).length) yield invalid(say('vs.refusal.no-commando'));
  const twice = entered.find((commando, index) => entered.indexOf(commando) < index);
  if (twice) yield invalid(say('vs.refusal.commando-twice', { name: commandoName(twice) }));
  const absent = eliminated.find((commando) => !entered.includes(commando));
  if (absent) yield invalid(say('vs.refusal.not-there', { name: commandoName(absent) }));

  const places = Math.max(humans(state.setUp.commandos).length, humans(roster(state)).length);
  const after = [...new Set([...roster(state), ...entered])].filter(
    (commando) => !eliminated.includes(commando) && !state.fallen.includes(commando),
  );
  if (humans([...roster(state), ...starters]).length > places || humans(after).length > places) {
    yield objection('vs.wounds', say('vs.refusal.no-vacancy'));
  }
  // Key moments do not log exits. Whoever fell may have left this terrain first, so any survivor of the stage will do.
  const mayHaveLeft = arePlacesUnknown(state, terrain) ? after : entered.filter((commando) => after.includes(commando));
  if (won && !humans(mayHaveLeft).length) {
    yield violation('vs.terrain-end', say('vs.refusal.nobody-left'));
  }
}
