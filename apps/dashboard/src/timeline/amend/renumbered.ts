interface Change {
  challenge: { id: string };
  spanName: string;
  before: string | null;
  after: string | null;
}

/** Adding or striking a mission renumbers the later ones, so each of their verdicts goes at one number and comes at another. */
export function withoutRenumbered<Each extends Change>(changes: readonly Each[]): Each[] {
  const left: Each[] = [];
  for (const change of changes) {
    const twin = left.findIndex((other) => undoes(change, other));
    if (twin < 0) left.push(change);
    else left.splice(twin, 1);
  }
  return left;
}

const undoes = (one: Change, other: Change): boolean =>
  one.challenge.id === other.challenge.id &&
  one.spanName === other.spanName &&
  one.before === other.after &&
  one.after === other.before;
