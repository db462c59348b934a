import type { Aim, Proposal, SuggestionContext } from '@debrief/game';
import { say } from '../locales/say';
import { characterName } from '../model/characters';
import {
  baseMissions,
  difficulties,
  missionKind,
  missionMark,
  missionName,
  setUpLabels,
  type Choices,
  type Draft,
  type MissionId,
  type MissionKind,
} from '../model/missions';
import type { Campaign } from '../model/state';
import type { Action } from '../rules/decide';
import type { Mandalorian } from '../rules/game-types';
import { choicesOf } from '../rules/set-up/set-up';
import { RUN_LENGTH, runsOf, type Run } from './runs';

const story = baseMissions.filter((mission) => missionKind(mission) === 'story');

function missionOf(kind: MissionKind, mark: string): MissionId | undefined {
  return baseMissions.find((mission) => missionKind(mission) === kind && missionMark(mission) === mark);
}

/** What a challenge asks of a set-up. All else is as it was last time. */
function draftFor({ challenge, box }: Aim): Draft {
  const mark = box ?? '';
  switch (challenge.slice('ma.challenge.'.length)) {
    case 'at-st':
      return { mission: 'mercenary-a', board: 1, difficulty: 'expert' };
    case 'signet':
      return { mission: 'mercenary-b', board: 1 };
    case 'share-the-load':
      return { mission: 'story-3', mode: 'shared' };
    case 'expert-bounty-hunter':
      return { mission: missionOf('story', mark), difficulty: 'expert' };
    case 'trust-no-one':
      return { mission: missionOf('advanced', mark) };
    case 'legendary-mercenary':
      return { mission: missionOf('mercenary', mark.slice(1)), board: Number(mark.slice(0, 1)) };
    default:
      return { mission: story.find((mission) => challenge.endsWith(`-${missionMark(mission)}-bis`)), bis: true };
  }
}

function runOf({ missions }: Campaign): Run | undefined {
  const run = runsOf(missions).at(-1);
  return run && !run.broken && run.won.length < RUN_LENGTH ? run : undefined;
}

const WIN: Action = { endMission: { result: 'won' } };

export function* propose(aim: Aim, context: SuggestionContext<Mandalorian>): Generator<Proposal<Mandalorian>> {
  const difficulty = difficulties.find((each) => aim.challenge === 'ma.challenge.history-repeats' && each === aim.box);
  if (!difficulty) {
    yield* proposalsFor(draftFor(aim), context);
    return;
  }

  const going = context.recent.flatMap((state, index) => {
    const run = runOf(state);
    return run?.difficulty === difficulty ? [{ index, won: run.won.length }] : [];
  });
  for (const { index, won } of going.sort((a, b) => b.won - a.won)) {
    yield asRun(proposalOf({ mission: story[won], difficulty }, index, context), won);
  }
  for (const proposal of proposalsFor({ mission: 'story-1', difficulty }, context)) yield asRun(proposal, 0);
}

/** In the latest campaign, unless that would break its run; else in a new one. */
function* proposalsFor(wish: Draft, context: SuggestionContext<Mandalorian>): Generator<Proposal<Mandalorian>> {
  const [latest] = context.recent;
  const run = latest && runOf(latest);
  const { mission, difficulty } = choose(wish, latest, context);
  const breaks =
    run && missionKind(mission) === 'story' && (mission !== story[run.won.length] || difficulty !== run.difficulty);
  if (latest && !breaks) yield proposalOf(wish, 0, context);
  const fresh = proposalOf(wish, null, context);
  yield breaks ? { ...fresh, notices: [say('ma.notice.spares-run')] } : fresh;
}

/** The further a run has come, the more it is worth going on with. */
function asRun(proposal: Proposal<Mandalorian>, won: number): Proposal<Mandalorian> {
  return {
    ...proposal,
    wins: [WIN, ...story.slice(won + 1).flatMap((mission) => [{ setUp: { mission } }, WIN])],
    effort: proposal.effort / (won + 1),
    notices: [say('ma.notice.run', { step: won + 1 }), ...proposal.notices],
  };
}

function choose(wish: Draft, state: Campaign | undefined, { box }: SuggestionContext<Mandalorian>): Choices {
  return choicesOf(wish, state?.missions.at(-1)?.choices, box);
}

function proposalOf(
  wish: Draft,
  continues: number | null,
  context: SuggestionContext<Mandalorian>,
): Proposal<Mandalorian> {
  const state = context.recent[continues ?? 0];
  const choices = choose(wish, state, context);
  const usual = choose({}, state, context);
  const leap = Math.abs(difficulties.indexOf(choices.difficulty) - difficulties.indexOf(usual.difficulty));
  const twists = [
    choices.bis,
    missionKind(choices.mission) !== 'story',
    choices.mode === 'shared' && usual.mode !== 'shared',
  ];
  return {
    action: { setUp: choices },
    continues,
    wins: [WIN],
    effort: 1 + 2 * leap + 2 * Number(choices.players !== usual.players) + 1.5 * twists.filter(Boolean).length,
    title: missionName(choices),
    team: choices.characters.map(characterName),
    labels: setUpLabels(choices),
    notices: [],
  };
}
