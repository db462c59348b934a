const LONGEST_NAME = 80;

/** What was played, by its name: a log may name one that the squad's box lacks. A terrain without a name is not known. */
export interface LoggedMission {
  readonly kind: 'operation' | 'terrain';
  readonly name: string;
}

export function loggedMissionId({ kind, name }: LoggedMission): string {
  return `${kind}:${name}`;
}

export function parseLoggedMission(id: string): LoggedMission | undefined {
  const [, operation, terrain] = /^(?:operation:(\S.*)|terrain:(.*))$/.exec(id) ?? [];
  const name = operation ?? terrain;
  if (name === undefined || name.length > LONGEST_NAME) return undefined;
  return { kind: operation ? 'operation' : 'terrain', name };
}
