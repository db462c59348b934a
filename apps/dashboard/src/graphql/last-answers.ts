import { mapExchange, type OperationResult } from 'urql';
import { isRecord, stored } from '../device/stored';

/** What it takes to draw a table. */
const WORTH_KEEPING = /^(Me|GameOfCampaign|\w+Table)$/;
const KEPT_ANSWERS = 8;

type Kept = [key: string, data: unknown];

const areKept = (value: unknown): value is Kept[] => Array.isArray(value) && value.every(Array.isArray);
const onDevice = stored('answers', areKept, []);
const answers = new Map(onDevice.read());

function save(): void {
  onDevice.write([...answers].slice(-KEPT_ANSWERS));
}

addEventListener('pagehide', save);
document.addEventListener('visibilitychange', save);

export function forgetAnswers(): void {
  answers.clear();
  save();
}

function isWorthKeeping({ operation: { query } }: OperationResult): boolean {
  return query.definitions.some((it) => 'operation' in it && WORTH_KEEPING.test(it.name?.value ?? ''));
}

/**
 * With the network down, a table opens as this device last saw it. An operation's key is a hash of its text, so that
 * a newer page never reads an older shape.
 */
export function lastAnswers(token: string): ReturnType<typeof mapExchange> {
  return mapExchange({
    onResult(result) {
      if (!isWorthKeeping(result)) return result;
      const key = `${token.slice(-8)} ${result.operation.key}`;
      if (result.error?.networkError) return { ...result, data: answers.get(key) };
      answers.delete(key);
      if (isRecord(result.data)) answers.set(key, result.data);
      return result;
    },
  });
}
