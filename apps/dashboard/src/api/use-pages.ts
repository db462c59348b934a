import type { DocumentNode } from 'graphql';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type TypedDocumentNode, useClient } from 'urql';
import { useRevision } from './changes';
import type { QueryResult } from './use-live-query';

interface Page<Node> {
  edges: { node: Node }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface Pages<Node> {
  nodes: Node[];
  hasMore: boolean;
}

const PAGE_SIZE = 100;

/** The first page of a connection, and one more per `showMore`, kept live. The query takes `$first` and `$after`. */
export function usePages<Data, Variables extends object, Node>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Omit<Variables, 'first' | 'after'>>,
  pageOf: (data: Data) => Page<Node>,
): QueryResult<Pages<Node>> & { showMore: () => void } {
  const client = useClient();
  const revision = useRevision();
  const [answer, setAnswer] = useState<QueryResult<Pages<Node>>>({ data: undefined, error: undefined });
  const [pageCount, setPageCount] = useState(1);
  const reading = useRef(Promise.resolve());
  const variablesKey = JSON.stringify(variables);

  const read = useEffectEvent(async (after: string | null) => {
    const document: DocumentNode = query;
    const { data, error } = await client.query<Data>(document, { ...variables, first: PAGE_SIZE, after });
    return { page: data && pageOf(data), error };
  });

  useEffect(() => {
    let superseded = false;

    async function readFrom(after: string | null, earlier: Node[]): Promise<void> {
      const { page, error } = await read(after);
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
  }, [client, query, variablesKey, pageCount, revision]);

  return { ...answer, showMore: () => setPageCount(pageCount + 1) };
}
