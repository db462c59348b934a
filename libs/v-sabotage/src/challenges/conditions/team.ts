import { fails, holds, holdsIf, unknown, WHOLE_CAMPAIGN, type ConditionResult, type Message } from '@debrief/game';
import { commandoName, commandos, humans, type Commando } from '../../commandos/commandos';
import { roster, trooperOf } from '../../commandos/team';
import { say } from '../../locales/say';
import { reaching } from './log';
import { condition as anyCondition, entrants, isOpen, starters, type Condition, type Facts } from './scene';
import { watches, type Watch } from './watches';

const XP_CARDS = 3;

/** A play log may name only some of the team, or none, so it contradicts nothing about who played. */
const condition: typeof anyCondition = (text, judge, reads) =>
  anyCondition(
    text,
    (facts) => {
      const finding = judge(facts);
      return facts.setUp.fromLog && finding.finding === 'fails' ? unknown() : finding;
    },
    reads,
  );

/** When something happened to a commando, on whichever terrain, up to the end of this one. */
function soFar(facts: Facts, watch: Watch, commando: Commando): number[] {
  const [end = Number.MAX_SAFE_INTEGER] = facts.endedAt();
  const spans = [WHOLE_CAMPAIGN, ...facts.setUp.route.map(({ number }) => number)];
  const moments = spans.flatMap((span) => facts.totals(watch, span)[commando]?.moments ?? []);
  return moments.filter((moment) => moment <= end).sort((a, b) => a - b);
}

export function playedItAll(commando: Commando): Condition {
  const params = { name: commandoName(commando) };
  const judge = (facts: Facts): ConditionResult => {
    const { terrain, liveAt } = facts;
    const team = starters(facts);
    if (!team || team.includes(commando)) return isOpen(facts) ? unknown() : holds(facts.endedAt());
    const reason = say(terrain.replacements.includes(commando) ? 'vs.reason.replacement' : 'vs.reason.absent', params);
    if (!liveAt.length) return fails(reason, facts.endedAt());
    if (!facts.totals(watches.liveTeam)[commando]) return fails(reason, liveAt);
    // It kept to the parallel terrain, until it fell there or this one ended.
    return fails(reason, [...soFar(facts, watches.eliminated, commando), ...facts.endedAt()].slice(0, 1));
  };
  return condition(say('vs.condition.played', params), judge, [watches.eliminated]);
}

function spared(text: Message, who: (fallen: readonly Commando[]) => Commando[]): Condition {
  const judge = (facts: Facts): ConditionResult => {
    const { down, eliminated } = facts.terrain;
    const fallen = who(eliminated ?? down);
    const [first] = fallen;
    if (!first) return eliminated ? holds(facts.endedAt()) : unknown();
    const at = facts.totals(watches.eliminated)[first]?.moments ?? facts.endedAt();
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
    : holdsIf(entrants(facts).length >= 2, say('vs.reason.one-entered'), facts.endedAt());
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

export const exactlyOneLeft = condition(
  say('vs.condition.one-left'),
  (facts) => {
    const { eliminated, down, status } = facts.terrain;
    const count = entrants(facts).filter((commando) => !(eliminated ?? down).includes(commando)).length;
    // Unless the players say who else fell, only the last one standing on a won terrain is known to have left.
    if (!eliminated && (count > 1 || status !== 'won')) return unknown();
    const falls = entrants(facts).flatMap((commando) => facts.totals(watches.eliminated)[commando]?.moments ?? []);
    return holdsIf(count === 1, say('vs.reason.more-left', { count }), [...falls, ...facts.endedAt()]);
  },
  [watches.eliminated],
);

/** How many cards each human of the team holds as the terrain ends, or so far. */
function hands(facts: Facts): { commando: Commando; count: number }[] {
  const { state, terrain } = facts;
  return humans(commandos).flatMap((commando) => {
    const count = isOpen(facts) ? trooperOf(state, commando)?.cards.length : terrain.cardsAfter[commando];
    return count === undefined ? [] : { commando, count };
  });
}

/** The moments that brought a commando its last cards. */
function gains(facts: Facts, commando: Commando): number[] {
  return soFar(facts, watches.cards, commando).slice(-XP_CARDS);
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
