import { useState } from 'react';
import { type CombinedError, useClient } from 'urql';
import { announceChange } from '../../api/changes';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import type { Change } from './preview';

const ImportPlays = graphql(`
  mutation ImportPlays($squadId: ID!, $plays: [LoggedPlayInput!]!) {
    importPlays(squadId: $squadId, plays: $plays) {
      added
    }
  }
`);

export const CorrectPlays = graphql(`
  mutation CorrectPlays($squadId: ID!, $plays: [PlayCorrectionInput!]!, $commandId: ID) {
    correctImportedPlays(squadId: $squadId, plays: $plays, commandId: $commandId) {
      corrected
    }
  }
`);

const AT_ONCE = 20;

export interface Import {
  /** The changes that are in. */
  saved: readonly Change[];
  /** Null unless it is under way. */
  progress: { done: number; total: number } | null;
  error: CombinedError | undefined;
  start: (changes: readonly Change[]) => void;
}

function inBatches(changes: readonly Change[]): Change[][] {
  const count = Math.ceil(changes.length / AT_ONCE);
  return Array.from({ length: count }, (_, at) => changes.slice(at * AT_ONCE, (at + 1) * AT_ONCE));
}

/** The server makes a change once however often it is sent, so after a failure the rest can simply be sent again. */
export function useImport(): Import {
  const client = useClient();
  const { squadId } = useMembership();
  const [saved, setSaved] = useState<readonly Change[]>([]);
  const [progress, setProgress] = useState<Import['progress']>(null);
  const [error, setError] = useState<CombinedError>();

  async function send(batch: readonly Change[]): Promise<CombinedError | undefined> {
    const added = batch.flatMap((change) => ('add' in change ? change.add : []));
    const corrected = batch.flatMap((change) => ('correct' in change ? change.correct : []));
    if (added.length > 0) return (await client.mutation(ImportPlays, { squadId, plays: added })).error;
    return (await client.mutation(CorrectPlays, { squadId, plays: corrected })).error;
  }

  async function run(all: readonly Change[]): Promise<void> {
    setError(undefined);
    const oldestFirst = all
      .filter((change) => 'add' in change)
      .sort((a, b) => (a.add.date ?? '').localeCompare(b.add.date ?? ''));
    let done = 0;
    for (const batch of [oldestFirst, all.filter((change) => 'correct' in change)].flatMap(inBatches)) {
      setProgress({ done, total: all.length });
      const refusal = await send(batch);
      setError(refusal);
      if (refusal) break;
      setSaved((before) => [...before, ...batch]);
      done += batch.length;
    }
    setProgress(null);
    announceChange();
  }

  return { saved, progress, error, start: (changes) => void run(changes) };
}
