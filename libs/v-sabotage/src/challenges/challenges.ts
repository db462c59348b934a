import { missable, type Challenge } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName, originOf, type Commando } from '../model/commandos';
import { killGoals } from '../model/items';
import type { VSabotage } from '../rules/game-types';
import {
  assumedChecks,
  assumedCritical,
  assumedHeadcount,
  assumedKits,
  earlierIncompleteLogs,
  earlierOverrides,
  withCaveatRules,
} from './conditions/caveats';
import type { Condition } from './conditions/condition';
import { coverage, whereCovered } from './conditions/coverage';
import {
  alarmNeverRaised,
  atLeast,
  heldButNotUsed,
  inOneTurn,
  never,
  noLoot,
  silentWeaponUnused,
  sometime,
  twoUnseen,
  withinATurn,
} from './conditions/log';
import { hasFourTerrains, operationIs, operationWon, winsInARow } from './conditions/results';
import { dangersAdded, inMode, modifierChosen, onVeteran } from './conditions/set-up';
import {
  exactlyOneLeft,
  fourHoldThreeCards,
  nobodyEliminated,
  oneHoldsThreeCards,
  playedFromStart,
  survived,
  twoAtOnce,
  twoEntered,
} from './conditions/team';
import { watches, type Watch } from './conditions/watches';
import { challenge, inCategory, textOf, type ChallengeDefinition } from './definition';

const notGreen = operationIs(say('vs.condition.not-green'), say('vs.reason.green'), ({ id }) => id !== 'green');
const oneEyedGhost = operationIs(
  say('vs.condition.one-eyed-ghost'),
  say('vs.reason.other-operation'),
  ({ id }) => id === 'one-eyed-ghost',
);

function kills(cause: keyof typeof killGoals, watch: Watch): Condition {
  return atLeast(textOf(cause), killGoals[cause], watch);
}

function twoRescues(watch: Watch): Condition {
  return atLeast(textOf('double-rescue'), 2, watch, inOneTurn);
}

function avoided(
  name: 'no-bonus-ap' | 'mp40-reinforcements' | 'quick-exit' | 'unseen-by-dogs',
  watch: Watch,
): Condition {
  return never(textOf(name), say(`vs.reason.${name}`), watch);
}

function unhurtChallenge(commando: Commando): ChallengeDefinition {
  const params = { name: commandoName(commando) };
  const unwounded = never(
    say('vs.condition.unwounded', params),
    say('vs.reason.wounded', params),
    watches.wounds,
    commando,
  );
  return {
    name: `unhurt-${commando}`,
    points: 1,
    needs: commando === 'death-cheater' ? 'ghost' : originOf(commando).needs,
    title: say('vs.unhurt.title', params),
    text: say('vs.unhurt.text', params),
    conditions: [playedFromStart(commando), survived(commando), missable(unwounded)],
  };
}

/** The 42 challenges, in the book's order. */
export const challenges: readonly Challenge<VSabotage>[] = [
  ...inCategory('combat', [
    challenge('gas-barrel', 2, [kills('gas-barrel', watches.barrels)], 'either'),
    challenge('goliath', 4, [kills('goliath', watches.goliaths)], 'secret-weapons'),
    challenge('mg42-nest', 4, [withinATurn(kills('mg42-nest', watches.nests), kills('mg42-nest', watches.sureNests))]),
    challenge('tnt', 4, [kills('tnt', watches.charges)]),
    challenge('double-rescue', 7, [
      twoAtOnce,
      withCaveatRules(
        withinATurn(whereCovered(coverage.rescues, twoRescues(watches.rescues)), twoRescues(watches.sureRescues)),
        assumedCritical,
      ),
    ]),
  ]),
  ...inCategory('equipment', [
    challenge('no-grenade', 1, heldButNotUsed('grenade')),
    challenge('no-first-aid', 1, heldButNotUsed('first-aid')),
    challenge('no-crowbar', 1, heldButNotUsed('crowbar')),
    challenge('no-panzerfaust', 1, heldButNotUsed('panzerfaust'), 'secret-weapons'),
    challenge('no-binoculars', 1, heldButNotUsed('binoculars'), 'resistance'),
    challenge('unused-silent-weapon', 4, [withCaveatRules(silentWeaponUnused, assumedKits)]),
  ]),
  ...inCategory('modifiers', [
    challenge('elite-escorts', 2, [modifierChosen('elite-escorts')]),
    challenge('no-bonus-ap', 4, [
      missable(whereCovered(coverage.bonusTokens, avoided('no-bonus-ap', watches.bonusSpent))),
    ]),
    challenge('no-loot', 4, [
      whereCovered(coverage.everyAction, sometime(say('vs.condition.kills'), say('vs.reason.no-kills'), watches.kills)),
      noLoot,
    ]),
    challenge('mp40-reinforcements', 4, [
      modifierChosen('mp40-reinforcements'),
      avoided('mp40-reinforcements', watches.mausers),
    ]),
    challenge('three-dangers', 7, [hasFourTerrains, operationWon, dangersAdded]),
  ]),
  ...inCategory('operations', [
    challenge('quick-exit', 1, [
      missable(nobodyEliminated),
      missable(whereCovered(coverage.exits, avoided('quick-exit', watches.presentOnTurnFive))),
    ]),
    challenge('lone-survivor', 2, [twoEntered, exactlyOneLeft]),
    challenge('veteran', 4, [onVeteran, operationWon, notGreen]),
    challenge('five-terrains', 4, [winsInARow(5, 'operation-or-campaign')]),
    challenge('ten-terrains', 7, [inMode('campaign'), winsInARow(10, 'campaign')]),
    challenge('one-eyed-ghost', 7, [oneEyedGhost, inMode('lone-wolf'), operationWon], 'ghost'),
  ]),
  ...inCategory('commandos', [
    ...(['sniper', 'sapper', 'medic', 'officer', 'scout'] as const).map(unhurtChallenge),
    challenge('gander-survives', 1, [playedFromStart('gander'), missable(survived('gander'))], 'ghost'),
    ...(['death-cheater', 'spy', 'soe-agent', 'saboteur', 'gunner', 'intelligence-agent', 'butcher'] as const).map(
      unhurtChallenge,
    ),
    challenge('one-with-three-xp', 1, [
      inMode('xp'),
      withCaveatRules(whereCovered(coverage.cards, oneHoldsThreeCards), earlierOverrides, earlierIncompleteLogs),
    ]),
    challenge('four-with-three-xp', 2, [
      inMode('xp'),
      withCaveatRules(whereCovered(coverage.cards, fourHoldThreeCards), earlierOverrides, earlierIncompleteLogs),
    ]),
  ]),
  ...inCategory('stealth', [
    challenge(
      'unseen-by-dogs',
      1,
      [
        missable(
          withCaveatRules(whereCovered(coverage.dogs, avoided('unseen-by-dogs', watches.seenByDog)), assumedChecks),
        ),
      ],
      'resistance',
    ),
    challenge('alarm-off', 2, [sometime(textOf('alarm-off'), say('vs.reason.alarm-off'), watches.alarmTurnedOff)]),
    challenge('two-unseen', 2, [twoEntered, missable(withCaveatRules(twoUnseen, assumedChecks))]),
    challenge('two-uniforms', 2, [
      twoAtOnce,
      whereCovered(coverage.uniforms, atLeast(textOf('two-uniforms'), 2, watches.uniforms)),
    ]),
    challenge('no-alarm', 4, [missable(withCaveatRules(alarmNeverRaised, assumedHeadcount, assumedChecks))]),
  ]),
];
