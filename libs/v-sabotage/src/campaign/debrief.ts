import { accept, claim, invalid, notFound, violation, type Claims, type Decision, type Refused } from '@debrief/game';
import { challenges } from '../challenges/sheet';
import { commandoName, humans, type Commando } from '../commandos/commandos';
import { rosterConflicts } from '../commandos/roster';
import { say } from '../locales/say';
import { afterLoss, afterWin } from './advance';
import { terrainName, terrainOf, terrainsInPlay, type Campaign, type Report, type Terrain } from './campaign';
import type { Event } from './events';

export interface DebriefTerrain {
  readonly terrain?: number | null;
  readonly result: 'won' | 'lost';
  readonly commandos?: readonly Commando[] | null;
  readonly replacements?: readonly Commando[] | null;
  readonly eliminated?: readonly Commando[] | null;
  readonly claims?: readonly string[] | null;
}

export function debriefTerrain(state: Campaign, input: DebriefTerrain, claims: Claims): Decision<Event> {
  const terrain = terrainInPlay(state, input.terrain);
  if ('refusal' in terrain) return terrain;
  const won = input.result === 'won';
  const report: Report = {
    commandos: input.commandos ?? state.team,
    replacements: input.replacements ?? [],
    eliminated: input.eliminated ? [...new Set(input.eliminated)] : null,
  };
  const [refused] = reportConflicts(state, report, won);
  if (refused) return refused;
  const claimed = claim(challenges, claims, terrain.number, input.claims ?? []);
  if ('refusal' in claimed) return claimed;

  return accept<Event>(
    { type: won ? 'TerrainWon' : 'TerrainLost', terrain: terrain.number, ...report },
    ...claimed.events,
    ...(won ? afterWin(state, terrain) : afterLoss(state, terrain)),
  );
}

/** The terrain with this number, or without one the only terrain in play. */
export function terrainInPlay(state: Campaign, number: number | null | undefined): Terrain | Refused {
  const terrain = number == null ? undefined : terrainOf(state, number);
  if (number != null && !terrain) return notFound(say('vs.refusal.no-such-terrain', { number }));
  if (state.status !== 'playing') return violation('vs.campaign.advance', say(`vs.refusal.already-${state.status}`));
  if (!terrain) {
    const [only, twin] = terrainsInPlay(state);
    return only && !twin ? only : invalid(say('vs.refusal.which-terrain'));
  }
  const name = terrainName(state, terrain.number);
  if (terrain.status === 'in-play') return terrain;
  if (terrain.status !== 'ahead') return violation('vs.terrain-end', say('vs.refusal.terrain-over', { terrain: name }));
  const waitsForTwin = terrainOf(state, state.lastWon ?? 0)?.stage === terrainsInPlay(state)[0]?.stage;
  return violation(
    waitsForTwin ? 'vs.parallel' : 'vs.campaign.advance',
    say('vs.refusal.terrain-ahead', { terrain: name }),
  );
}

function* reportConflicts(state: Campaign, report: Report, won: boolean): Generator<Refused> {
  const { commandos, replacements } = report;
  const eliminated = report.eliminated ?? [];
  const entered = [...commandos, ...replacements];
  if (!humans(commandos).length) yield invalid(say('vs.refusal.no-commando'));

  const risen = entered.find((commando) => state.fallen.includes(commando));
  if (risen) yield violation('vs.wounds', say('vs.refusal.fallen', { name: commandoName(risen) }));
  const serving = replacements.find((commando) => state.team.includes(commando));
  if (serving) yield invalid(say('vs.refusal.already-in-team', { name: commandoName(serving) }));
  const elsewhere = [...state.team, ...state.fallen].filter((commando) => !entered.includes(commando));
  yield* rosterConflicts([...entered, ...elsewhere], state.setUp);

  const absent = eliminated.find((commando) => !entered.includes(commando));
  if (absent) yield invalid(say('vs.refusal.not-there', { name: commandoName(absent) }));
  const places = humans(state.setUp.commandos).length;
  const began = humans([...new Set([...state.team, ...commandos])]).length;
  if (began > places || began + humans(replacements).length - humans(eliminated).length > places) {
    yield violation('vs.wounds', say('vs.refusal.no-vacancy'));
  }
  if (won && humans(entered).every((commando) => eliminated.includes(commando))) {
    yield violation('vs.terrain-end', say('vs.refusal.nobody-left'));
  }
}
