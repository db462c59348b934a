import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './generated';

export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: {
    ID: string;
    DateTime: string;
    ActionValue: Record<string, unknown>;
    MandalorianBoxEntryValue: Record<string, unknown>;
  };
}>();

export type { ResultOf } from 'gql.tada';

/** An enum or input type of the schema, by name. */
export type Schema<Name extends Parameters<typeof graphql.scalar>[0]> = NonNullable<
  ReturnType<typeof graphql.scalar<Name>>
>;
