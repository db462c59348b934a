import { useEffect, useRef, useState } from 'react';
import { type Client, type CombinedError, useClient } from 'urql';
import { useRevision } from './changes';
import type { Answer } from './use-live-query';

export interface Page<Node> {
  edges: { node: Node }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface Pages<Node> {
  nodes: Node[];
  hasMore: boolean;
}

export type PageReader<Node> = (
  client: Client,
  request: { id: string; first: number; after: string | null },
) => Promise<{ page: Page<Node> | undefined; error: CombinedError | undefined }>;

const PAGE_SIZE = 100;

/** The first pages of a connection, kept live: enough to hold `atLeast` nodes, and one more per `showMore`. */
export function usePages<Node>(
  read: PageReader<Node>,
  id: string,
  atLeast = 1,
): Answer<Pages<Node>> & { showMore: () => void } {
  const client = useClient();
  const revision = useRevision();
  const [answer, setAnswer] = useState<Answer<Pages<Node>>>({ data: undefined, error: undefined });
  const [pageCount, setPageCount] = useState(1);
  if (pageCount * PAGE_SIZE < atLeast) setPageCount(Math.ceil(atLeast / PAGE_SIZE));

  const reading = useRef(Promise.resolve());

  useEffect(() => {
    let superseded = false;

    async function readFrom(after: string | null, earlier: Node[]): Promise<void> {
      const { page, error } = await read(client, { id, first: PAGE_SIZE, after });
      if (superseded) return;
      if (!page) {
        setAnswer(({ data }) => ({ data, error }));
        return;
      }

      const nodes = [...earlier, ...page.edges.map(({ node }) => node)];
      const { hasNextPage, endCursor } = page.pageInfo;
      if (hasNextPage && nodes.length < pageCount * PAGE_SIZE) await readFrom(endCursor, nodes);
      else setAnswer({ data: { nodes, hasMore: hasNextPage }, error });
    }

    // urql would join a request to the same one on its way, whose answer may predate the change.
    reading.current = reading.current.then(() => (superseded ? undefined : readFrom(null, [])));
    return () => {
      superseded = true;
    };
  }, [client, read, id, pageCount, revision]);

  return { ...answer, showMore: () => setPageCount(pageCount + 1) };
}
