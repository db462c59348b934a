import { type AnyVariables, type Client, createRequest, type TypedDocumentNode } from 'urql';

const KEPT_ANSWERS = 50;

/** A client speaks one language for one member, so it is part of the question. */
export interface Question<Data, Variables extends AnyVariables> {
  client: Client;
  query: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
}

/**
 * What a screen opens on while it asks again. urql's own cache would do that, but it also has every query on screen ask
 * again after a mutation, on top of the push.
 */
const answers = new Map<number, { client: Client; data: unknown; lasting: boolean }>();

/** A lasting answer is one that no change alters. */
export function remember<Data, Variables extends AnyVariables>(
  { client, query, variables }: Question<Data, Variables>,
  data: NoInfer<Data>,
  lasting = false,
): void {
  const { key } = createRequest(query, variables);
  answers.delete(key);
  answers.set(key, { client, data, lasting });
  for (const oldest of [...answers.keys()].slice(0, -KEPT_ANSWERS)) answers.delete(oldest);
}

export function recall<Data, Variables extends AnyVariables>({
  client,
  query,
  variables,
}: Question<Data, Variables>): Data | undefined {
  const kept = answers.get(createRequest(query, variables).key);
  // The key is a hash of the query, which fixes the shape.
  const fits = (data: unknown): data is Data => data !== undefined && kept?.client === client;
  const data = kept?.data;
  return fits(data) ? data : undefined;
}

export function forgetRecentAnswers(): void {
  for (const [key, { lasting }] of answers) if (!lasting) answers.delete(key);
}
