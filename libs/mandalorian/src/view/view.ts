import {
  refusalOf,
  trialContext,
  type ActionOption,
  type Guide,
  type Message,
  type Refusal,
  type Sourced,
  type Viewer,
} from '@debrief/game';
import { RUN_LENGTH, runsOf } from '../challenges/runs';
import { say } from '../locales/say';
import type { PlanningCard } from '../model/box';
import { characterName } from '../model/characters';
import { missionName, setUpLabels, type Choices, type Difficulty } from '../model/missions';
import { enemyName, slotName } from '../model/names';
import type { Campaign, Enemy, Figure, Mission, SlotId, Turn } from '../model/state';
import type { Action } from '../rules/decide';
import { beginLiveLog } from '../rules/turn/steps';
import { enemyOf } from '../state/enemies';
import { healthOf, isCarrier } from '../state/figures';
import { currentMission, digitalDecks, isNovice, mayBeginLiveLog, needsLiveLog } from '../state/mission';
import { asOfMission } from '../state/past-seats';
import { seatsMatter } from '../state/seats';
import { EVENT_AT, slotTotal } from '../state/slots';
import { checklistOf } from './checklist';
import { guideOf } from './guide';
import { optionsOf, showOptions } from './options';
import { enemyTopics, missionTopics, type RuleTopic } from './rule-topics';
import { seatView, type SeatView } from './seat-view';

export interface MissionView extends Pick<Mission, 'result' | 'log'> {
  readonly number: number;
  readonly name: Message;
  readonly labels: readonly Message[];
  readonly setup: Choices;
}

interface MissionReport extends MissionView {
  readonly seats: readonly SeatView[];
  readonly options: readonly ActionOption<Action>[];
}

export interface FigureView extends Pick<Figure, 'character' | 'damage' | 'condition' | 'planning'> {
  readonly health: Sourced<number>;
  /** Null on Novice, which has none. */
  readonly abilityReady: boolean | null;
  readonly carriesChild: boolean;
}

export interface EnemyView extends Pick<Enemy, 'number' | 'threat' | 'damage' | 'disrupt'> {
  readonly name: Message;
}

export interface SlotView {
  readonly id: SlotId;
  readonly name: Message;
  readonly total: number;
  readonly eventAt: number;
  readonly disrupt: number;
  readonly strengths: readonly number[];
  readonly tactical: boolean;
  readonly used: boolean;
}

export interface RunView {
  readonly difficulty: Difficulty;
  readonly missions: readonly number[];
  readonly status: 'going' | 'complete' | 'broken';
  readonly brokenBy: number | null;
  readonly text: Message;
}

export interface View {
  readonly game: 'mandalorian';
  /** A series of missions has no end. */
  readonly status: 'playing';
  readonly headline: Message;
  readonly missions: readonly MissionView[];
  readonly missionCount: number;
  readonly inPlay: MissionView | null;
  readonly latest: MissionView | null;
  report(mission: number): MissionReport | undefined;
  readonly runs: readonly RunView[];
  readonly checklist: readonly Message[];
  readonly guide: Guide | null;
  /** What a mission that could still be logged live is waiting for. */
  readonly liveLogRefusal: Refusal | null;
  readonly needsLiveLog: boolean;
  readonly seatsMatter: boolean;
  readonly missionRules: readonly RuleTopic[];
  readonly enemyRules: readonly RuleTopic[];
  /** What was noted in the latest mission without a live log. */
  readonly keyMoments: readonly Message[];
  readonly turn: number | null;
  readonly step: Turn['step'] | null;
  readonly seats: readonly SeatView[];
  readonly figures: readonly FigureView[];
  readonly enemies: readonly EnemyView[];
  readonly slots: readonly SlotView[];
  readonly child: Message | null;
  readonly beacon: number | null;
  readonly planningDiscard: readonly PlanningCard[];
  readonly options: readonly ActionOption<Action>[];
}

/** Lists all that a viewer may see. */
export function view(state: Campaign, viewer: Viewer): View {
  const { box, turn } = state;
  const current = currentMission(state);
  const noted = state.missions.at(-1)?.keyMoments;
  return {
    game: 'mandalorian',
    status: 'playing',
    headline: headlineOf(state),
    missionCount: state.missions.length,
    turn: turn?.number ?? null,
    step: turn?.step ?? null,
    guide: guideOf(state, viewer),
    seats: state.seats.map((seat) => seatView(state, seat, viewer)),
    figures: state.figures.map(({ character, damage, condition, planning, abilityUsed }) => ({
      character,
      damage,
      condition,
      planning,
      health: healthOf(state, character),
      abilityReady: isNovice(state) ? null : !abilityUsed,
      carriesChild: isCarrier(state, character),
    })),
    enemies: state.enemies.map((enemy) => ({ ...enemy, name: enemyName(enemy) })),
    slots: state.slots.map((slot) => ({
      id: slot.id,
      name: slotName(slot.id),
      total: slotTotal(slot),
      eventAt: EVENT_AT,
      disrupt: slot.disrupt,
      strengths: slot.cards.map(({ strength }) => strength),
      tactical: slot.cards.some(({ tactical }) => tactical),
      used: !!turn?.slotsUsed.includes(slot.id),
    })),
    child: childOf(state),
    beacon: state.beacon,
    planningDiscard: state.planning.discard,
    needsLiveLog: needsLiveLog(state),
    seatsMatter: seatsMatter(state),
    keyMoments: [
      ...(noted?.atStDefeated ? [say('ma.told.AtStDefeated')] : []),
      ...(noted?.mudhornOnBoard === false ? [say('ma.told.mudhorn-gone')] : []),
    ],
    get enemyRules() {
      return enemyTopics(box);
    },
    get missionRules() {
      return current ? [...missionTopics(current.choices, box)] : [];
    },
    get checklist() {
      return current ? [...checklistOf({ ...current.choices, digital: digitalDecks(state) }, box)] : [];
    },
    get missions() {
      return state.missions.map((mission, index) => missionView(mission, index + 1));
    },
    get inPlay() {
      return current ? missionView(current, state.missions.length) : null;
    },
    get latest() {
      const mission = state.missions.at(-1);
      return mission ? missionView(mission, state.missions.length) : null;
    },
    report: (number) => reportOf(state, viewer, number),
    get liveLogRefusal() {
      if (!mayBeginLiveLog(state)) return null;
      return refusalOf(beginLiveLog(trialContext(state, state.box, viewer)));
    },
    get runs() {
      return runViews(state);
    },
    get options() {
      return optionsOf(state, viewer);
    },
  };
}

function missionView({ choices, result, log }: Mission, number: number): MissionView {
  return { number, name: missionName(choices), labels: setUpLabels(choices), setup: choices, result, log };
}

function reportOf(state: Campaign, viewer: Viewer, number: number): MissionReport | undefined {
  const [mission, then] = [state.missions[number - 1], asOfMission(state, number)];
  return (
    mission && {
      ...missionView(mission, number),
      seats: then.seats.map((seat) => seatView(then, seat, viewer)),
      options: showOptions(state, viewer, number),
    }
  );
}

function headlineOf({ missions, turn }: Campaign): Message {
  const last = missions.at(-1);
  const params = { mission: last ? missionName(last.choices) : '', turn: turn?.number ?? 0 };
  return last?.result
    ? say(`ma.ended.${last.result}`, params)
    : say(turn ? 'ma.headline.live' : 'ma.headline.playing', params);
}

function childOf(state: Campaign): Message | null {
  const { child } = state;
  if (child.at === 'character') return say('ma.name.child-with', { name: characterName(child.character) });
  const enemy = child.at === 'enemy' ? enemyOf(state, child.enemy) : undefined;
  if (enemy) return say('ma.name.child-with', { name: enemyName(enemy) });
  return child.at === 'absent' ? null : say('ma.name.child-on-board');
}

function runViews({ missions }: Campaign): RunView[] {
  return runsOf(missions).map(({ difficulty, won, broken }) => {
    const status = broken ? 'broken' : won.length === RUN_LENGTH ? 'complete' : 'going';
    const breaker = broken && missions[broken.by - 1]?.choices;
    const params = { difficulty: say(`ma.difficulty.${difficulty}`), count: won.length, next: won.length + 1 };
    const text = breaker
      ? say('ma.run.broken', { ...params, mission: missionName(breaker), why: say(`ma.run.${broken.how}`) })
      : say(status === 'complete' ? 'ma.run.complete' : 'ma.run.going', params);
    return { difficulty, missions: won, status, brokenBy: broken?.by ?? null, text };
  });
}
