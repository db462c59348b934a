import { missable, type Challenge, type Message, type NameIn } from '@debrief/game';
import { say, type TextKey } from '../locales/say';
import { owns } from '../model/box';
import type { Expansion } from '../model/expansions';
import type { VSabotage } from '../rules/game-types';
import type { Condition } from './conditions/condition';
import { terrainWon } from './conditions/results';
import { expansionInPlay } from './conditions/set-up';

export type ChallengeName = NameIn<TextKey, 'vs.challenge.', '.text'>;
export type Category = 'combat' | 'equipment' | 'modifiers' | 'operations' | 'commandos' | 'stealth';
export type RequiredBox = Expansion | 'either' | 'ghost';

/** A line of the book's challenge sheet. */
export interface ChallengeDefinition {
  readonly name: string;
  readonly points: number;
  readonly needs: RequiredBox | undefined;
  readonly title: Message;
  readonly text: Message;
  readonly conditions: readonly Condition[];
}

export function textOf(name: ChallengeName): Message {
  return say(`vs.challenge.${name}.text`);
}

export function challenge(
  name: ChallengeName,
  points: number,
  conditions: readonly Condition[],
  needs?: RequiredBox,
): ChallengeDefinition {
  return { name, points, needs, title: say(`vs.challenge.${name}`), text: textOf(name), conditions };
}

export function inCategory(category: Category, definitions: readonly ChallengeDefinition[]): Challenge<VSabotage>[] {
  return definitions.map(({ name, needs, conditions, ...shown }) => {
    const box = needs ? say(`vs.box.${needs}`) : null;
    const anyOf = expansionsFor(needs);
    return {
      ...shown,
      id: `vs.challenge.${name}`,
      category: say(`vs.category.${category}`),
      needs: box,
      conditions: [missable(terrainWon), ...(box && anyOf.length ? [expansionInPlay(anyOf, box)] : []), ...conditions],
      withinReach: (squadBox) => !anyOf.length || anyOf.some((expansion) => owns(squadBox, expansion)),
      intended: ({ setUp }) => setUp.modifiers.some((modifier) => modifier === name),
    };
  });
}

function expansionsFor(needs: RequiredBox | undefined): Expansion[] {
  if (needs === undefined || needs === 'ghost') return [];
  return needs === 'either' ? ['resistance', 'secret-weapons'] : [needs];
}
