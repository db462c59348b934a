import { useState } from 'react';
import { type CombinedError, useClient } from 'urql';
import { announceChange } from '../../api/changes';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import type { PlayInput } from './preview';

const ImportPlays = graphql(`
  mutation ImportPlays($squadId: ID!, $plays: [LoggedPlayInput!]!) {
    importPlays(squadId: $squadId, plays: $plays) {
      added
    }
  }
`);

const AT_ONCE = 20;

interface Import {
  /** The keys of the plays that are in. */
  saved: ReadonlySet<string>;
  /** Null unless it is under way. */
  progress: { done: number; total: number } | null;
  error: CombinedError | undefined;
  start: (plays: PlayInput[]) => void;
}

/** The server adds a play once however often it is sent, so after a failure the rest can simply be sent again. */
export function useImport(): Import {
  const client = useClient();
  const { squadId } = useMembership();
  const [saved, setSaved] = useState<ReadonlySet<string>>(new Set());
  const [progress, setProgress] = useState<Import['progress']>(null);
  const [error, setError] = useState<CombinedError>();

  async function run(all: PlayInput[]): Promise<void> {
    setError(undefined);
    const oldestFirst = all.toSorted((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
    for (let done = 0; done < all.length; done += AT_ONCE) {
      setProgress({ done, total: all.length });
      const plays = oldestFirst.slice(done, done + AT_ONCE);
      const result = await client.mutation(ImportPlays, { squadId, plays });
      setError(result.error);
      if (result.error) break;
      setSaved((before) => new Set([...before, ...plays.flatMap(({ keys }) => keys)]));
    }
    setProgress(null);
    announceChange();
  }

  return { saved, progress, error, start: (plays) => void run(plays) };
}
