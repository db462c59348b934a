import { Failure, type Page, type PageRequest } from '@debrief/journal';
import type { Type } from '@nestjs/common';
import { ArgsType, Field, Int, ObjectType } from '@nestjs/graphql';
import { say } from '../locales/say';
import { Nullable } from './fields';
import { IsBetween } from './validation';

export const DEFAULT_PAGE = 100;
export const LARGEST_PAGE = 500;

@ArgsType()
export class PageArgs {
  @Nullable(() => Int, `${DEFAULT_PAGE} by default, ${LARGEST_PAGE} at most.`)
  @IsBetween(0, LARGEST_PAGE)
  first?: number | null;

  @Nullable(() => String) after?: string | null;
}

@ObjectType()
class PageInfo {
  @Field() hasNextPage!: boolean;
  @Field() hasPreviousPage!: boolean;
  @Nullable(() => String) startCursor?: string;
  @Nullable(() => String) endCursor?: string;
}

export interface Connection<Node> {
  edges: { cursor: string; node: Node }[];
  pageInfo: PageInfo;
  totalCount: number;
}

export function connectionType<Node>(name: string, node: Type<Node>): Type<Connection<Node>> {
  @ObjectType(`${name}Edge`)
  class Edge {
    @Field() cursor!: string;
    @Field(() => node) node!: Node;
  }

  @ObjectType(`${name}Connection`)
  class NodeConnection implements Connection<Node> {
    @Field(() => [Edge]) edges!: Edge[];
    @Field(() => PageInfo) pageInfo!: PageInfo;
    @Field(() => Int) totalCount!: number;
  }
  return NodeConnection;
}

export async function connection<Item, Node>(
  { first, after }: PageArgs,
  fetch: (request: PageRequest) => Promise<Page<Item>>,
  nodeOf: (item: Item) => Node,
): Promise<Connection<Node>> {
  if (after != null && !/^\d{1,15}$/.test(after)) throw new Failure('BAD_USER_INPUT', say('input.cursor'));
  const { items, more, total } = await fetch({
    first: first ?? DEFAULT_PAGE,
    after: after == null ? null : Number(after),
  });
  const edges = items.map(({ cursor, item }) => ({ cursor: String(cursor), node: nodeOf(item) }));
  return {
    edges,
    pageInfo: {
      hasNextPage: more,
      hasPreviousPage: after != null,
      startCursor: edges[0]?.cursor,
      endCursor: edges.at(-1)?.cursor,
    },
    totalCount: total,
  };
}
