import { fails, holds, holdsIf, unknown, WHOLE_CAMPAIGN, type ConditionResult, type Message } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, commandos, humans, type Commando } from '../../model/commandos';
import { figureOf, roster } from '../../state/figures';
import {
  condition as anyCondition,
  humansWhoPlayed,
  isUnderWay,
  startingCommandos,
  type Condition,
  type TerrainContext,
} from './condition';
import { goalResult } from './log';
import { watches, type Watch } from './watches';

const XP_CARDS = 3;
const scoredCards: Watch = { ...watches.cards, scored: true };

/** A play log may name only some of the team, or none, so it contradicts nothing about who played. */
const condition: typeof anyCondition = (text, judge, ownWatches) =>
  anyCondition(
    text,
    (context) => {
      const finding = judge(context);
      return context.setUp.fromLog && finding.finding === 'fails' ? unknown() : finding;
    },
    ownWatches,
  );

/** When something happened to a commando, on whichever terrain, up to the end of this one. */
function momentsSoFar(context: TerrainContext, watch: Watch, commando: Commando): number[] {
  const [end = Number.MAX_SAFE_INTEGER] = context.endedAt();
  const spans = [WHOLE_CAMPAIGN, ...context.setUp.route.map(({ number }) => number)];
  const moments = spans.flatMap((span) => context.totals(watch, span)[commando]?.moments ?? []);
  return moments.filter((moment) => moment <= end).sort((a, b) => a - b);
}

export function playedFromStart(commando: Commando): Condition {
  const params = { name: commandoName(commando) };
  const judge = (context: TerrainContext): ConditionResult => {
    const { terrain, liveAt, loggedAt } = context;
    const team = startingCommandos(context);
    if (!team || team.includes(commando)) return isUnderWay(context) ? unknown() : holds(context.endedAt());
    const reason = say(terrain.replacements.includes(commando) ? 'vs.reason.replacement' : 'vs.reason.absent', params);
    if (loggedAt.length && !context.totals(watches.firstTeam)[commando]) return fails(reason, loggedAt);
    if (!liveAt.length) return fails(reason, context.endedAt());
    // It kept to the parallel terrain, until it fell there or this one ended.
    return fails(reason, [...momentsSoFar(context, watches.eliminated, commando), ...context.endedAt()].slice(0, 1));
  };
  return condition(say('vs.condition.played', params), judge, [watches.eliminated]);
}

/** All who fell, if the players or a complete log have said. */
function casualties({ terrain, completeLog }: TerrainContext): readonly Commando[] | null {
  return terrain.eliminated ?? (completeLog && terrain.down);
}

function notEliminated(text: Message, who: (fallen: readonly Commando[]) => Commando[]): Condition {
  const judge = (context: TerrainContext): ConditionResult => {
    const eliminated = casualties(context);
    const fallen = who(eliminated ?? context.terrain.down);
    const [first] = fallen;
    if (!first) return eliminated ? holds(context.endedAt()) : unknown();
    const at = context.totals(watches.eliminated)[first]?.moments ?? context.endedAt();
    return fails(say('vs.reason.eliminated', { name: fallen.map(commandoName) }), at);
  };
  return condition(text, judge, [watches.eliminated]);
}

export function survived(commando: Commando): Condition {
  return notEliminated(say('vs.condition.survived', { name: commandoName(commando) }), (fallen) =>
    fallen.filter((one) => one === commando),
  );
}

export const nobodyEliminated = notEliminated(say('vs.condition.nobody-eliminated'), humans);

export const twoEntered = condition(say('vs.condition.two-entered'), (context) => {
  if (context.setUp.modes.includes('lone-wolf')) return fails(say('vs.reason.one-entered'), context.setUpAt);
  return isUnderWay(context)
    ? unknown()
    : holdsIf(humansWhoPlayed(context).length >= 2, say('vs.reason.one-entered'), context.endedAt());
});

/** A lone commando and its replacement are two, but never two at once. */
export const twoAtOnce = condition(say('vs.condition.two-at-once'), (context) => {
  const { setUp, terrain, state } = context;
  const most = Math.max(
    ...[setUp.commandos, terrain.commandos, isUnderWay(context) ? roster(state) : []].map(
      (team) => humans(team).length,
    ),
  );
  if (most < 2) return fails(say('vs.reason.small-team', { count: most }), context.setUpAt);
  return twoEntered.judge(context);
});

export const exactlyOneLeft = condition(
  say('vs.condition.one-left'),
  (context) => {
    const { down, status } = context.terrain;
    const eliminated = casualties(context);
    const count = humansWhoPlayed(context).filter((commando) => !(eliminated ?? down).includes(commando)).length;
    // Unless the players say who else fell, only the last one standing on a won terrain is known to have left.
    if (!eliminated && (count > 1 || status !== 'won')) return unknown();
    const falls = humansWhoPlayed(context).flatMap(
      (commando) => context.totals(watches.eliminated)[commando]?.moments ?? [],
    );
    return holdsIf(count === 1, say('vs.reason.more-left', { count }), [...falls, ...context.endedAt()]);
  },
  [watches.eliminated],
);

/** How many cards each human of the team holds as the terrain ends, or so far. */
function xpCardCounts(context: TerrainContext): { commando: Commando; count: number }[] {
  const { state, terrain } = context;
  return humans(commandos).flatMap((commando) => {
    const count = isUnderWay(context) ? figureOf(state, commando)?.cards.length : terrain.cardsAfter[commando];
    return count === undefined ? [] : { commando, count };
  });
}

/** The moments that brought a commando its last cards. */
function lastCardMoments(context: TerrainContext, commando: Commando): number[] {
  return momentsSoFar(context, watches.cards, commando).slice(-XP_CARDS);
}

export const oneHoldsThreeCards = condition(
  say('vs.challenge.one-with-three-xp.text'),
  (context) => {
    const theirs = xpCardCounts(context).filter(
      ({ commando }) => isUnderWay(context) || humansWhoPlayed(context).includes(commando),
    );
    const [best] = theirs.sort((a, b) => b.count - a.count);
    return goalResult(
      context,
      { count: best?.count ?? 0, moments: best ? lastCardMoments(context, best.commando) : [] },
      XP_CARDS,
    );
  },
  [scoredCards],
);

/** Ruling: those on the parallel terrain count too. */
export const fourHoldThreeCards = condition(
  say('vs.challenge.four-with-three-xp.text'),
  (context) => {
    const all = xpCardCounts(context);
    const count = isUnderWay(context) ? Math.max(all.length, humans(context.setUp.commandos).length) : all.length;
    if (count < 4)
      return fails(say('vs.reason.small-team', { count }), isUnderWay(context) ? context.setUpAt : context.endedAt());
    const full = all.filter((hand) => hand.count >= XP_CARDS);
    const moments = full.flatMap(({ commando }) => lastCardMoments(context, commando).slice(-1)).sort((a, b) => a - b);
    return goalResult(context, { count: full.length, moments }, 4);
  },
  [scoredCards],
);
