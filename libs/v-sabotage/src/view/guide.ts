import type { Guide, Message } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName } from '../model/commandos';
import { eventCardName } from '../model/names';
import type { Campaign, ReinforcementStep, Task, Terrain, Turn } from '../model/state';
import { tokenName, type EffectToken } from '../model/tokens';
import { closesEntrance, panicPlace } from '../rules/reinforcements/effects';
import { reinforcementsEach } from '../rules/reinforcements/step';
import { isDigital } from '../state/draws';
import { hasEffectTokens } from '../state/enemy-reserve';
import { activeFigure, isCritical, pointsLeft } from '../state/figures';
import { currentTurn } from '../state/recording';
import {
  isStageUnplayed,
  openEntrances,
  shortTerrainName,
  terrainCounts,
  terrainName,
  terrainOf,
  terrainsInPlay,
} from '../state/terrains';

export function guideOf(state: Campaign): Guide | null {
  const [task] = state.tasks;
  if (state.status !== 'playing') return null;
  if (task) return taskGuide(state, task);
  if (state.keyMoments && !state.step?.due.length) return keyMomentsGuide(state);
  if (state.step) return { title: say('vs.phase.reinforcements'), lines: [...stepLines(state, state.step)] };
  if (state.live) return phaseGuide(state, state.live);
  const picks = picksLeft(state);
  if (picks.length) return { title: say('vs.guide.wolf'), lines: picks };
  if (isStageUnplayed(state)) return { title: say('vs.guide.choose'), lines: [] };
  return { title: say('vs.guide.debriefed'), lines: [say('vs.guide.debriefed-how')] };
}

function keyMomentsGuide(state: Campaign): Guide {
  const { step } = state;
  const turn = currentTurn(state) ?? 1;
  const digital = isDigital(state, 'enemy-reserve');
  const terrains = terrainsInPlay(state);
  const several = String(terrains.length > 1);
  const draws = (terrain: Terrain): Message => {
    const [entrances, each] = [openEntrances(state, terrain), reinforcementsEach(terrain)];
    const guessed = terrain.entrancesTold === null && terrainCounts(state, terrain).entrances.source === 'assumed';
    const assumed = String(guessed && turn === 1 && !terrain.entrancesClosed);
    const params = { count: entrances * each, entrances, each, assumed, several };
    return say('vs.guide.reinforcements', { ...params, terrain: shortTerrainName(state, terrain.number) });
  };
  const waiting = step?.waiting ?? [];
  const lines = [
    ...picksLeft(state),
    ...(turn === 1 && !step ? [say('vs.guide.key-moments')] : []),
    ...(digital ? terrains.flatMap(({ number }) => [...drawnLines(state, number)]) : terrains.map(draws)),
    ...(waiting.length && !digital ? [say('vs.guide.draw-again')] : []),
    ...waiting.map(({ terrain, token }) => effectLine(state, terrainOf(state, terrain), token)),
    ...eventCards(state),
    ...criticalWarnings(state),
  ];
  return { title: say('vs.guide.turn', { turn }), lines };
}

function eventCards(state: Campaign): Message[] {
  return terrainsInPlay(state).flatMap(({ number, eventCard }) =>
    eventCard
      ? say('vs.guide.event-card', { terrain: terrainName(state, number), card: eventCardName(eventCard) })
      : [],
  );
}

function criticalWarnings(state: Campaign): Message[] {
  const names = state.team.filter((one) => isCritical(state, one)).map(({ commando }) => commandoName(commando));
  return names.length ? [say('vs.guide.critical', { names })] : [];
}

/** What Debrief drew for each entrance of a terrain. */
function* drawnLines(state: Campaign, number: number): Generator<Message> {
  const here = state.step?.drawn.filter((each) => each.terrain === number) ?? [];
  const where = { terrain: terrainName(state, number), several: String(terrainsInPlay(state).length > 1) };
  for (const entrance of new Set(here.map((each) => each.entrance))) {
    const tokens = here.flatMap((each) => (each.entrance === entrance && each.token ? tokenName(each.token) : []));
    if (tokens.length) yield say('vs.guide.entrance', { entrance, tokens, ...where });
  }
}

function picksLeft({ picks: { cards, equipment } }: Campaign): Message[] {
  return cards + equipment ? [say('vs.guide.wolf-picks', { cards, equipment })] : [];
}

function unloggedCards({ team }: Campaign): Message[] {
  return team.some(({ unknown }) => unknown.includes('cards')) ? [say('vs.guide.unlogged-cards')] : [];
}

function taskGuide(state: Campaign, task: Task): Guide {
  const name = 'commando' in task ? commandoName(task.commando) : '';
  switch (task.kind) {
    case 'xp-commando':
      return { title: say('vs.guide.xp-commando'), lines: unloggedCards(state) };
    case 'xp-card': {
      const adds = task.danger && !isDigital(state, 'enemy-reserve');
      const lines = [
        ...(adds ? [say('vs.guide.add-danger')] : []),
        ...(task.untold.length
          ? [say('vs.guide.draw-xp', { decks: task.untold.map((colour) => say(`vs.source.${colour}-xp`)) })]
          : []),
        say(task.swap ? 'vs.guide.swap' : 'vs.guide.keep-one'),
      ];
      return { title: say('vs.guide.xp-card', { name }), lines };
    }
    case 'stealth-check': {
      const failsOn = state.components.counts['stealth-fails-on'].value;
      return {
        title: say('vs.guide.stealth-check', { name }),
        lines: [say('vs.guide.roll-check', { count: task.dice, failsOn })],
      };
    }
    case 'jam':
      return { title: say('vs.guide.jam', { name }), lines: [say('vs.effect.jam')] };
    case 'flee':
      return { title: say('vs.guide.flee'), lines: [say('vs.guide.flee-how')] };
  }
}

function* stepLines(state: Campaign, { due, waiting, played }: ReinforcementStep): Generator<Message> {
  const digital = isDigital(state, 'enemy-reserve');
  const terrains = terrainsInPlay(state);
  for (const { number } of terrains) {
    const terrain = terrainName(state, number);
    const entrances = [...new Set(due.filter((each) => each.terrain === number).map(({ entrance }) => entrance))];
    const count = due.filter((each) => each.terrain === number).length;
    if (count) yield say('vs.guide.draws-due', { terrain, count, entrances: entrances.length });
    if (digital && !due.length) yield* drawnLines(state, number);
  }
  if (due.length && !digital && (hasEffectTokens(state) || waiting.length)) yield say('vs.guide.redraw');
  if (state.setUp.modifiers.includes('mp40-reinforcements')) yield say('vs.check.mp40-reinforcements');
  const last = played.at(-1)?.token;
  if (!last || last === 'early-move' || last === 'extra-reinforcements') yield say('vs.guide.check-stealth');
  if (due.length && waiting.length)
    yield say('vs.guide.waiting', { tokens: waiting.map(({ token }) => tokenName(token)) });
  if (!due.length) {
    if (waiting.length > 1) yield say('vs.guide.any-order');
    for (const { terrain, token } of waiting) yield effectLine(state, terrainOf(state, terrain), token);
  }
  if (played.length && !digital)
    yield say('vs.guide.set-aside', { tokens: played.map(({ token }) => tokenName(token)) });
}

function effectLine(state: Campaign, terrain: Terrain | undefined, token: EffectToken): Message {
  return say('vs.guide.effect', { token: tokenName(token), effect: effectText(state, terrain, token) });
}

function effectText(state: Campaign, terrain: Terrain | undefined, token: EffectToken): Message {
  if (token === 'early-move' && state.setUp.expansion === 'resistance') return say('vs.effect.early-move-officer');
  if (token === 'new-direction' && terrain?.inForce.includes(token)) return say('vs.effect.new-direction-again');
  if (token === 'closed-entrance' && terrain && !closesEntrance(state, terrain)) return say('vs.effect.sledgehammers');
  if (token === 'panic' && !panicPlace(state)) return say('vs.effect.no-panic');
  return say(`vs.effect.${token}`);
}

function phaseGuide(state: Campaign, { phase }: Turn): Guide {
  const title = say(`vs.phase.${phase}`);
  const terrains = terrainsInPlay(state);
  const on = (number: number): { terrain: Message } => ({ terrain: terrainName(state, number) });
  const warnings = criticalWarnings(state);
  switch (phase) {
    case 'event':
      return {
        title,
        lines: [
          ...picksLeft(state),
          say(isDigital(state, 'events') ? 'vs.guide.event-digital' : 'vs.guide.event', { count: terrains.length }),
        ],
      };
    case 'commandos': {
      const active = activeFigure(state);
      const cards = eventCards(state);
      if (!active) return { title: say('vs.guide.who-plays'), lines: [...cards, ...warnings] };
      const params = { name: commandoName(active.commando), points: pointsLeft(active) + active.extra };
      return { title: say('vs.guide.active', params), lines: [...cards, ...warnings] };
    }
    case 'reinforcements':
      return { title, lines: [] };
    case 'movement': {
      const lines = terrains.map((terrain) =>
        terrain.redirected
          ? say('vs.guide.new-direction', { ...on(terrain.number), card: eventCardName(terrain.eventCard) })
          : say('vs.guide.move-enemies', on(terrain.number)),
      );
      return { title, lines: [...lines, say('vs.guide.check-stealth')] };
    }
    case 'attack':
      return {
        title,
        lines: [say(state.team.some(({ visible }) => visible) ? 'vs.guide.attack' : 'vs.guide.no-target'), ...warnings],
      };
  }
}
