import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './generated';

/** Something that can be done now, as the scalar `OptionValue` holds it. */
interface OptionValue {
  action: Record<string, unknown>;
  actor: string | null;
  menu: string;
  menuLabel: string;
  label: string;
  prompted: boolean;
  secret: number | null;
  serves: string | null;
  ask: { field: string; label: string; least: number; most: number } | null;
  refusal: { message: string; rule: string | null } | null;
}

export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: {
    ID: string;
    DateTime: string;
    ActionValue: Record<string, unknown>;
    OptionValue: OptionValue;
    MandalorianBoxEntryValue: Record<string, unknown>;
  };
}>();

export type { ResultOf } from 'gql.tada';

/** An enum or input type of the schema, by name. */
export type Schema<Name extends Parameters<typeof graphql.scalar>[0]> = NonNullable<
  ReturnType<typeof graphql.scalar<Name>>
>;
