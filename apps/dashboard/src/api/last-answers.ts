import { type AnyVariables, type Client, createRequest, type GraphQLRequest, mapExchange } from 'urql';
import { isRecord } from '../data/type-guards';
import { isSite } from '../device/site';
import { stored } from '../device/stored';
import { operationName } from './operation-name';
import type { Question } from './recent-answers';

/** What it takes to draw a table. */
const WORTH_KEEPING = /^(Me|GameOfCampaign|\w+Table)$/;
const KEPT_ANSWERS = 8;
const SAVE_AFTER_MS = 300;

type Kept = [key: string, data: unknown];

const areKept = (value: unknown): value is Kept[] => Array.isArray(value) && value.every(Array.isArray);
const onDevice = stored('answers', areKept, []);
const answers = new Map(onDevice.read());

function save(): void {
  // Who I am is seldom asked again, so it would be the first to go.
  const isKept = ([key]: Kept, place: number): boolean => key.startsWith('Me ') || place >= answers.size - KEPT_ANSWERS;
  onDevice.write([...answers].filter(isKept));
}

let saving: number | undefined;

addEventListener('pagehide', save);
document.addEventListener('visibilitychange', save);

export function forgetAnswers(): void {
  answers.clear();
  save();
}

/** A request's key is a hash of its text, so that a newer page never reads an older shape. */
const keyOf = (token: string, { query, key }: GraphQLRequest): string =>
  `${operationName(query)} ${token.slice(-8)} ${key}`;

function keep(key: string, data: unknown): void {
  answers.delete(key);
  if (isRecord(data)) answers.set(key, data);
  // A page that is killed is not told, and the site would then open on a table that is long past.
  clearTimeout(saving);
  if (isSite) saving = setTimeout(save, SAVE_AFTER_MS);
}

/** With the network down, a table opens as this device last saw it. */
export function lastAnswers(token: string): ReturnType<typeof mapExchange> {
  return mapExchange({
    onResult(result) {
      if (!WORTH_KEEPING.test(operationName(result.operation.query))) return result;
      const key = keyOf(token, result.operation);
      if (result.error?.networkError) return { ...result, data: answers.get(key) };
      keep(key, result.data);
      return result;
    },
  });
}

export const tokenOf = new WeakMap<Client, string>();

const keyOfQuestion = <Data, Variables extends AnyVariables>(question: Question<Data, Variables>): string =>
  keyOf(tokenOf.get(question.client) ?? '', createRequest(question.query, question.variables));

/** For an answer that came in a push, and so not through the client. */
export function keepLastAnswer<Data, Variables extends AnyVariables>(
  question: Question<Data, Variables>,
  data: NoInfer<Data>,
): void {
  keep(keyOfQuestion(question), data);
}

/** What to show while an engine starts. */
export function lastAnswer<Data, Variables extends AnyVariables>(
  question: Question<Data, Variables>,
): Data | undefined {
  const kept = answers.get(keyOfQuestion(question));
  const fits = (data: unknown): data is Data => data !== undefined;
  return fits(kept) ? kept : undefined;
}
