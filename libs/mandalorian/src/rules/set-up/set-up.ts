import {
  invalid,
  newClaims,
  objection,
  overridingIf,
  refuse,
  unknownOwn,
  violation,
  type Refused,
} from '@debrief/game';
import { say } from '../../locales/say';
import { missionSheet, type Box } from '../../model/box';
import { characterName } from '../../model/characters';
import { boardsIn, charactersIn, mayJoinCast, missionsIn } from '../../model/contents';
import {
  drawSources,
  isBaseMission,
  missionKind,
  missionName,
  MOST_PLAYERS,
  type Choices,
  type Draft,
  type MissionId,
} from '../../model/missions';
import { currentMission } from '../../state/mission';
import { holderOf } from '../../state/seats';
import { adoptBox } from '../box/adopt';
import { endMission } from '../mission/end-mission';
import type { Play, Rule } from '../rule';
import { importPlay } from './import-play';

/** What is left out is as it was last time, as far as that suits the mission; the first time, it is the simplest. */
export function choicesOf(draft: Draft, last: Choices | undefined, box: Box): Choices {
  const mission = draft.mission ?? 'story-1';
  // ma.advanced.players: a solo player has to find company.
  const players = draft.players ?? Math.max(last?.players ?? 2, missionKind(mission) === 'advanced' ? 2 : 1);
  const warlord = draft.warlord ?? (mission === 'advanced-4' ? players : null);
  const { cast, required } = missionSheet(box, mission);
  const playing = players - Number(warlord !== null);
  const mode = draft.mode ?? usualMode(mission, players, last, cast.value.length >= playing);
  const places = mode === 'shared' ? 2 : playing;
  const inBox = charactersIn(box);
  const allowed = (last?.characters ?? []).filter(
    (character) => mode !== 'cast' || mayJoinCast(box, mission, character),
  );
  const needed =
    required && required.source !== 'assumed' && !allowed.slice(0, places).includes(required.value)
      ? [required.value]
      : [];
  const usual = [...new Set([...needed, ...allowed, ...cast.value, ...inBox])].filter((character) =>
    inBox.includes(character),
  );
  return {
    mission,
    board: draft.board ?? null,
    bis: draft.bis ?? false,
    mode,
    difficulty: draft.difficulty ?? last?.difficulty ?? 'novice',
    players,
    characters: draft.characters ?? usual.slice(0, Math.max(0, places)),
    warlord,
    digital: drawSources.filter((source) => (draft.digital ?? last?.digital)?.includes(source)),
  };
}

function usualMode(
  mission: MissionId,
  players: number,
  last: Choices | undefined,
  castSuffices: boolean,
): Choices['mode'] {
  if (players === 1 || (last?.mode === 'shared' && last.players === players && missionKind(mission) === 'story'))
    return 'shared';
  return last?.mode === 'sandbox' || !castSuffices ? 'sandbox' : 'cast';
}

export function* setUp(game: Play, draft: Draft): Rule {
  const { state, box } = game;
  if (currentMission(state)) yield* refuse(violation('ma.mission', say('ma.refusal.mission-in-play')));
  if (draft.imported) return yield* importPlay(game, draft.imported);
  if (!draft.mission) yield* refuse(violation('ma.mission', say('ma.refusal.choose-mission')));
  const choices = choicesOf(draft, state.missions.at(-1)?.choices, box);
  const rules = yield* checkSetUp(choices, box, draft);
  const mission = state.missions.length + 1;
  yield* newClaims(game, mission, draft.outcome?.claims ?? []);

  yield* adoptBox(game);
  yield { type: 'MissionSetUp', mission, choices, members: seating(game, choices) };
  if (rules.length) yield { type: 'Overridden', mission, rules, note: draft.override?.note ?? null };
  if (draft.outcome) yield* endMission(game, draft.outcome);
}

/** The same number of players keep their seats. A solo player is whoever sets up. */
function seating(game: Play, { players }: Choices): (string | null)[] {
  const { seats } = game.state;
  if (players === 1) return [game.member];
  return Array.from({ length: players }, (_, index) =>
    seats.length === players ? holderOf(game, seats[index]) : null,
  );
}

/** Gives the rules that the draft's override passed. */
export function checkSetUp(choices: Choices, box: Box, { override }: Draft): Rule<string[]> {
  return overridingIf(!!override, [
    ...boxConflicts(choices, box),
    ...missionConflicts(choices, box),
    ...modeConflicts(choices, box),
    ...characterConflicts(choices, box),
  ]);
}

/** ma.clan-of-two: a squad plays with what it has. */
function* boxConflicts({ mission, characters }: Choices, box: Box): Generator<Refused, void, void> {
  const unknown = unknownOwn(box.own, [mission, ...characters]);
  if (unknown) return yield unknown;
  const [name] = [
    ...(missionsIn(box).includes(mission) ? [] : [missionName({ mission })]),
    ...characters.filter((character) => !charactersIn(box).includes(character)).map(characterName),
  ];
  if (name) yield violation('ma.clan-of-two', say('ma.refusal.not-owned', { name }));
}

export function* missionConflicts({ mission, board, bis, players, warlord }: Choices, box: Box): Generator<Refused> {
  const kind = missionKind(mission);
  if (players < 1 || players > MOST_PLAYERS)
    yield violation('ma.mission', say('ma.refusal.players', { most: MOST_PLAYERS }));
  if (kind === 'advanced' && players < 2) yield violation('ma.advanced.players', say('ma.refusal.advanced-alone'));
  if (kind === 'mercenary' && !boardsIn(box).some((each) => each === board))
    yield violation('ma.mission', say('ma.refusal.choose-board'));
  if (kind !== 'mercenary' && board !== null) yield violation('ma.mission', say('ma.refusal.own-board'));
  if (bis && !isBaseMission(mission, 'story')) yield violation('ma.mission', say('ma.refusal.bis'));
  if (warlord !== null && mission !== 'advanced-4')
    yield violation('ma.advanced.motivation', say('ma.refusal.no-warlord'));
  if (warlord !== null && (warlord < 1 || warlord > players))
    yield invalid(say('ma.refusal.no-such-seat', { seat: warlord }));
}

export function* modeConflicts(choices: Choices, box: Box): Generator<Refused> {
  const { mission, mode, players, warlord } = choices;
  const kind = missionKind(mission);
  const { cast } = missionSheet(box, mission);
  if (mode === 'shared' && kind === 'advanced') yield violation('ma.mode', say('ma.refusal.advanced-shared'));
  if (mode === 'shared' && kind === 'mercenary' && players > 1)
    yield objection('ma.mode', say('ma.refusal.mercenary-shared'));
  if (mode !== 'shared' && players === 1) yield violation('ma.shared', say('ma.refusal.solo'));
  if (mode === 'cast' && cast.value.length < players - Number(warlord !== null)) {
    yield violation(
      'ma.mode',
      say('ma.refusal.small-cast', { mission: missionName({ mission }), count: cast.value.length }),
    );
  }
}

/** An assumed cast or required character refuses nothing. */
export function* characterConflicts(
  { mission, mode, players, warlord, characters }: Choices,
  box: Box,
): Generator<Refused> {
  const { required } = missionSheet(box, mission);
  const count = mode === 'shared' ? 2 : players - Number(warlord !== null);
  for (const [index, character] of characters.entries()) {
    const params = { name: characterName(character), mission: missionName({ mission }) };
    if (characters.indexOf(character) < index) yield invalid(say('ma.refusal.character-twice', params));
    if (mode === 'cast' && !mayJoinCast(box, mission, character))
      yield objection('ma.mode', say('ma.refusal.not-in-cast', params));
  }
  if (characters.length !== count)
    yield violation(mode === 'shared' ? 'ma.shared' : 'ma.mode', say('ma.refusal.character-count', { count }));
  if (required && required.source !== 'assumed' && !characters.includes(required.value)) {
    yield objection('ma.advanced.required', say('ma.refusal.required', { name: characterName(required.value) }));
  }
}
