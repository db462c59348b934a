import type { SetUp } from '../../model/set-up';

interface Allowance {
  readonly luckTokens: number;
  readonly xpCards: number;
  readonly equipment: number;
}

const none: Allowance = { luckTokens: 0, xpCards: 0, equipment: 0 };

/** vs.wolf.allowance, by the headcount that the operation or lone terrain is meant for. */
const allowances: Readonly<Partial<Record<number, Allowance>>> = {
  2: { luckTokens: 2, xpCards: 1, equipment: 1 },
  3: { luckTokens: 4, xpCards: 2, equipment: 1 },
  4: { luckTokens: 6, xpCards: 2, equipment: 2 },
  5: { luckTokens: 8, xpCards: 3, equipment: 2 },
  6: { luckTokens: 10, xpCards: 3, equipment: 3 },
};

const binomeOperations = [
  'snowflake',
  'wipe',
  'flail',
  'victory',
  'knighthood',
  'steam',
  'atlanteia',
  'one-eyed-ghost',
];
const binomeTerrains = ['base-souterraine', 'route-de-foret', 'tour-eiffel', 'atelier-d-ingenieurs', 'bocage-normand'];

export function allowanceOf({ meantFor }: SetUp): Allowance {
  return allowances[meantFor.value] ?? none;
}

/** vs.wolf.binome */
export function needsBinome({ operations, route }: SetUp): boolean {
  return (
    operations.some((id) => binomeOperations.includes(id)) ||
    route.some(({ id }) => id !== null && binomeTerrains.includes(id))
  );
}
