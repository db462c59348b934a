import type { SheetPart, Skippable } from '../../model/state';
import { arePlacesUnknown } from '../../state/recording';
import { condition, withoutCompleteLog, type Condition, type TerrainContext } from './condition';
import { ANY, watches } from './watches';

/** Whether a complete log of this terrain would have seen something. Key moments ask for less than a live log. */
type Coverage = (context: TerrainContext) => boolean;

const everyAction: Coverage = ({ terrain }) => terrain.log !== 'key-moments';

function notSkipped(what: Skippable): Coverage {
  return (context) => everyAction(context) || !context.terrain.check?.skipped.includes(what);
}

const turns: Coverage = (context) =>
  (everyAction(context) || context.terrain.turnsTapped) && notSkipped('turns')(context);

const places: Coverage = ({ state, terrain }) => !arePlacesUnknown(state, terrain);

/** A live log whose closing check was never answered takes the commandos' sheets as they were logged. */
function sheets(part: SheetPart): Coverage {
  return (context) => !context.terrain.check || !context.totals(watches.unknownParts)[part];
}

export const coverage = {
  everyAction,
  turns,
  dogs: notSkipped('dogs'),
  cards: sheets('cards'),
  heldItems: (context) => everyAction(context) && sheets('items')(context),
  /** With the modifier on, spending one is against the rules, and would have been logged as an override. */
  bonusTokens: (context) => everyAction(context) || context.setUp.modifiers.includes('no-bonus-ap'),
  rescues: sheets('condition'),
  uniforms: (context) => places(context) && sheets('condition')(context),
  /** A parallel terrain may stay in play after everyone has left it. */
  exits: (context) => turns(context) && (places(context) || !context.totals(watches.turnFive)[ANY]),
} satisfies Record<string, Coverage>;

/** Where the log does not cover what a condition is about, its silence says nothing. */
export function whereCovered(isCovered: Coverage, judged: Condition): Condition {
  return condition(
    judged.text,
    (context) => judged.judge(context.completeLog && !isCovered(context) ? withoutCompleteLog(context) : context),
    [...judged.watches, watches.unknownParts, watches.turnFive],
  );
}
