import type { ActionOption, Guide, Message, Refusal, Sourced } from '@debrief/game';
import type { Action } from './actions';
import type { PlanningCard, Threat } from './box';
import type { Character } from './characters';
import type { Choices, Difficulty } from './missions';
import type { Figure, Mission, Motivation, SlotId, Turn } from './state';

export interface SeatView {
  readonly number: number;
  readonly name: Message;
  readonly member: string | null;
  readonly mine: boolean;
  readonly character: Character | null;
  readonly warlord: boolean;
  readonly current: boolean;
  readonly handSize: number;
  readonly hasMotivation: boolean;
  /** Once it is shown to all. */
  readonly shownMotivation: Motivation | null;
  readonly won: boolean | null;
  /** Null for every viewer but the seat's holder. */
  readonly secrets: SeatSecrets | null;
}

interface SeatSecrets {
  readonly motivation: Motivation | null;
  readonly hand: readonly Message[];
  readonly planningDrawn: readonly Message[];
}

export interface MissionView extends Pick<Mission, 'result' | 'log'> {
  readonly number: number;
  readonly name: Message;
  readonly labels: readonly Message[];
  readonly setup: Choices;
}

export interface MissionReport extends MissionView {
  readonly seats: readonly SeatView[];
  readonly options: readonly ActionOption<Action>[];
}

export interface FigureView extends Pick<Figure, 'character' | 'damage' | 'condition' | 'planning'> {
  readonly health: Sourced<number>;
  /** Null on Novice, which has none. */
  readonly abilityReady: boolean | null;
  readonly carriesChild: boolean;
}

export interface EnemyView {
  readonly number: number;
  readonly name: Message;
  readonly threat: Threat;
  readonly damage: number;
  readonly disrupt: number;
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
  readonly inPlay: MissionView | null;
  report(mission: number): MissionReport | undefined;
  readonly runs: readonly RunView[];
  readonly checklist: readonly Message[];
  readonly guide: Guide | null;
  /** What a mission that could still be logged live is waiting for. */
  readonly liveLogRefusal: Refusal | null;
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
