import { fails, holds, unknown, type Finding, type Message } from '@debrief/game';
import { commandoName, humans, type Commando } from '../../commandos/commandos';
import { roster } from '../../commandos/team';
import { say } from '../../locales/say';
import { reaching } from './log';
import { condition, verdict, type Condition, type Facts } from './scene';
import { watches } from './watches';

const XP_CARDS = 3;

function entrants({ terrain }: Facts): Commando[] {
  return humans([...terrain.commandos, ...terrain.replacements]);
}

function isOpen({ terrain }: Facts): boolean {
  return terrain.status === 'in-play';
}

/** Without a live log, who played a terrain is told only with its result. */
export function playedItAll(commando: Commando): Condition {
  const params = { name: commandoName(commando) };
  return condition(say('vs.condition.played', params), (facts) => {
    const { terrain, state } = facts;
    const mayEnter = state.team.some((one) => one.commando === commando && !one.replacement);
    if (isOpen(facts) && (terrain.log !== 'live' || mayEnter || terrain.commandos.includes(commando))) return unknown();
    const reason = say(terrain.replacements.includes(commando) ? 'vs.reason.replacement' : 'vs.reason.absent', params);
    return verdict(terrain.commandos.includes(commando), reason, isOpen(facts) ? facts.setUpAt : facts.endedAt());
  });
}

function spared(text: Message, who: (commandos: readonly Commando[]) => Commando[]): Condition {
  const judge = (facts: Facts): Finding => {
    const { down, eliminated } = facts.terrain;
    const fallen = who(eliminated ?? down);
    const [first] = fallen;
    if (!first) return eliminated ? holds(facts.endedAt()) : unknown();
    const at = facts.mark(watches.eliminated)[first]?.moments ?? facts.endedAt();
    return fails(say('vs.reason.eliminated', { name: fallen.map(commandoName) }), at);
  };
  return condition(text, judge, [watches.eliminated]);
}

export function survived(commando: Commando): Condition {
  return spared(say('vs.condition.survived', { name: commandoName(commando) }), (fallen) =>
    fallen.filter((one) => one === commando),
  );
}

export const nobodyEliminated = spared(say('vs.condition.nobody-eliminated'), humans);

export const twoEntered = condition(say('vs.condition.two-entered'), (facts) => {
  if (facts.setUp.modes.includes('lone-wolf')) return fails(say('vs.reason.one-entered'), facts.setUpAt);
  return isOpen(facts)
    ? unknown()
    : verdict(entrants(facts).length >= 2, say('vs.reason.one-entered'), facts.endedAt());
});

/** A lone commando and its replacement are two, but never two at once. */
export const twoAtOnce = condition(say('vs.condition.two-at-once'), (facts) => {
  const { setUp, terrain, state } = facts;
  const most = Math.max(
    ...[setUp.commandos, terrain.commandos, isOpen(facts) ? roster(state) : []].map((team) => humans(team).length),
  );
  if (most < 2) return fails(say('vs.reason.small-team', { count: most }), facts.setUpAt);
  return twoEntered.judge(facts);
});

export const exactlyOneLeft = condition(say('vs.condition.one-left'), (facts) => {
  const { eliminated } = facts.terrain;
  if (!eliminated) return unknown();
  const count = entrants(facts).filter((commando) => !eliminated.includes(commando)).length;
  return verdict(count === 1, say('vs.reason.more-left', { count }), facts.endedAt());
});

/** How many cards each human of the team holds as the terrain ends, or so far. */
function hands(facts: Facts): { commando: Commando; count: number }[] {
  const { state, terrain } = facts;
  const team = isOpen(facts)
    ? roster(state)
    : [...roster(state), ...state.fallen].filter((one) => one in terrain.cardsAfter);
  return humans(team).map((commando) => ({
    commando,
    count:
      (isOpen(facts)
        ? state.team.find((one) => one.commando === commando)?.cards.length
        : terrain.cardsAfter[commando]) ?? 0,
  }));
}

/** The moments that brought a commando its last cards, on whichever terrain. */
function gains(facts: Facts, commando: Commando): number[] {
  const [end = Number.MAX_SAFE_INTEGER] = facts.endedAt();
  const spans = [0, ...facts.setUp.route.map(({ number }) => number)];
  const moments = spans.flatMap((span) => facts.mark(watches.cards, span)[commando]?.moments ?? []);
  return moments
    .filter((moment) => moment <= end)
    .sort((a, b) => a - b)
    .slice(-XP_CARDS);
}

export const oneHoldsThreeCards = condition(
  say('vs.challenge.one-with-three-xp.text'),
  (facts) => {
    const theirs = hands(facts).filter(({ commando }) => isOpen(facts) || entrants(facts).includes(commando));
    const [best] = theirs.sort((a, b) => b.count - a.count);
    return reaching(facts, { count: best?.count ?? 0, moments: best ? gains(facts, best.commando) : [] }, XP_CARDS);
  },
  [watches.cards],
);

/** Ruling: those on the parallel terrain count too. */
export const fourHoldThreeCards = condition(
  say('vs.challenge.four-with-three-xp.text'),
  (facts) => {
    const all = hands(facts);
    const count = isOpen(facts) ? Math.max(all.length, humans(facts.setUp.commandos).length) : all.length;
    if (count < 4)
      return fails(say('vs.reason.small-team', { count }), isOpen(facts) ? facts.setUpAt : facts.endedAt());
    const full = all.filter((hand) => hand.count >= XP_CARDS);
    const moments = full.flatMap(({ commando }) => gains(facts, commando).slice(-1)).sort((a, b) => a - b);
    return reaching(facts, { count: full.length, moments }, 4);
  },
  [watches.cards],
);
