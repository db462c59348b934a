import { missable, type Challenge, type ChallengeBox, type NameIn } from '@debrief/game';
import { say, type TextKey } from '../locales/say';
import {
  baseBoards,
  baseMissions,
  difficulties,
  isBaseMission,
  missionKind,
  missionMark,
  missionName,
  type Choices,
  type MissionId,
  type MissionKind,
} from '../model/missions';
import type { Mandalorian } from '../rules/game-types';
import { atStDefeated, completesRun, mudhornGone, played, setUpAs, won, type Condition } from './conditions';

type ChallengeName = NameIn<TextKey, 'ma.challenge.', '.text'>;

interface Grid {
  readonly boxes: readonly ChallengeBox[];
  boxOf(choices: Choices): string;
}

function missionIs(...missions: MissionId[]): Condition {
  const params = {
    missions: say('ma.name.either', {
      first: missionName({ mission: missions[0] ?? 'story-1' }),
      other: missionMark(missions.at(-1) ?? 'story-1'),
      count: missions.length,
    }),
  };
  return setUpAs(say('ma.condition.mission', params), say('ma.reason.mission', params), ({ mission }) =>
    missions.includes(mission),
  );
}

function kindIs(kind: MissionKind): Condition {
  return setUpAs(
    say('ma.condition.kind', { kind }),
    say('ma.reason.kind', { kind }),
    ({ mission, board }) => isBaseMission(mission, kind) && (board === null || baseBoards.includes(board)),
  );
}

const onExpert = setUpAs(
  say('ma.condition.expert'),
  say('ma.reason.expert'),
  ({ difficulty }) => difficulty === 'expert',
  'difficulty',
);
const shared = setUpAs(say('ma.condition.shared'), say('ma.reason.shared'), ({ mode }) => mode === 'shared', 'mode');
const asBis = setUpAs(say('ma.condition.bis'), say('ma.reason.bis'), ({ bis }) => bis, 'bis');

function marksOf(kind: MissionKind): string[] {
  return baseMissions.filter((mission) => missionKind(mission) === kind).map(missionMark);
}

function grid(ids: readonly string[], boxOf: Grid['boxOf']): Grid {
  return { boxes: ids.map((id) => ({ id, label: id })), boxOf };
}

const byDifficulty: Grid = {
  boxes: difficulties.map((id) => ({ id, label: say(`ma.difficulty.${id}`) })),
  boxOf: ({ difficulty }) => difficulty,
};

function challenge(name: ChallengeName, conditions: readonly Condition[], of?: Grid): Challenge<Mandalorian> {
  return {
    id: `ma.challenge.${name}`,
    points: of?.boxes.length ?? 1,
    title: say(`ma.challenge.${name}`),
    text: say(`ma.challenge.${name}.text`),
    category: say(of ? 'ma.category.series' : 'ma.category.feats'),
    needs: null,
    conditions,
    grid: of && {
      boxes: of.boxes,
      boxOf({ missions }, span) {
        const choices = missions[span - 1]?.choices;
        return choices ? of.boxOf(choices) : '';
      },
    },
    withinReach: () => true,
    intended: () => false,
  };
}

/** The 11 challenges, in the book's order. */
export const challenges: readonly Challenge<Mandalorian>[] = [
  challenge('at-st', [missionIs('mercenary-a'), onExpert, missable(atStDefeated)]),
  challenge('signet', [missionIs('mercenary-b'), won, missable(mudhornGone)]),
  challenge('share-the-load', [missionIs('story-3', 'story-4'), shared, won]),
  ...(['1', '2', '3', '4'] as const).map((mark) =>
    challenge(`mission-${mark}-bis`, [missionIs(`story-${mark}`), asBis, won]),
  ),
  challenge(
    'expert-bounty-hunter',
    [kindIs('story'), onExpert, won],
    grid(marksOf('story'), ({ mission }) => missionMark(mission)),
  ),
  challenge(
    'trust-no-one',
    [kindIs('advanced'), played],
    grid(marksOf('advanced'), ({ mission }) => missionMark(mission)),
  ),
  challenge(
    'legendary-mercenary',
    [kindIs('mercenary'), played],
    grid(
      marksOf('mercenary').flatMap((mark) => baseBoards.map((board) => `${board}${mark}`)),
      ({ board, mission }) => `${board ?? ''}${missionMark(mission)}`,
    ),
  ),
  challenge('history-repeats', [missionIs('story-4'), won, completesRun], byDifficulty),
];
