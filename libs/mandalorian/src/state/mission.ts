import { missionSheet, type MissionSheet } from '../model/box';
import type { DrawSource } from '../model/missions';
import type { Campaign, Mission } from '../model/state';

export function currentMission({ missions }: Campaign): Mission | undefined {
  const last = missions.at(-1);
  return last?.result === null ? last : undefined;
}

export function latestMissionSheet({ box, missions }: Campaign): MissionSheet | undefined {
  const last = missions.at(-1);
  return last && missionSheet(box, last.choices.mission);
}

export function isShared({ missions }: Campaign): boolean {
  return missions.at(-1)?.choices.mode === 'shared';
}

export function warlordSeat({ missions }: Campaign): number | null {
  return missions.at(-1)?.choices.warlord ?? null;
}

/** The decks that Debrief draws from now. */
export function digitalDecks({ missions }: Campaign): readonly DrawSource[] {
  const { choices, switchedToTable, motivationsDealt } = missions.at(-1) ?? {};
  const chosen = choices?.digital ?? [];
  const digital: readonly DrawSource[] =
    motivationsDealt && !chosen.includes('motivations') ? [...chosen, 'motivations'] : chosen;
  return switchedToTable ? digital.filter((deck) => !switchedToTable.includes(deck)) : digital;
}

export function isDigital(state: Campaign, source: DrawSource): boolean {
  return digitalDecks(state).includes(source);
}

export function isNovice({ missions }: Campaign): boolean {
  return missions.at(-1)?.choices.difficulty === 'novice';
}

/** Debrief draws any other deck than the Motivations only as it follows the turns. */
export function needsLiveLog(state: Campaign): boolean {
  return mayBeginLiveLog(state) && digitalDecks(state).some((deck) => deck !== 'motivations');
}

/** A log can get thinner midway, never fuller. */
export function mayBeginLiveLog(state: Campaign): boolean {
  const mission = currentMission(state);
  return (
    mission?.log === 'none' && !mission.keyMoments && state.figures.every(({ condition }) => condition === 'active')
  );
}
