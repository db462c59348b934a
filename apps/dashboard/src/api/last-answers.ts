import { mapExchange } from 'urql';
import { isRecord } from '../data/type-guards';
import { stored } from '../device/stored';
import { operationName } from './operation-name';

/** What it takes to draw a table. */
const WORTH_KEEPING = /^(Me|GameOfCampaign|\w+Table)$/;
const KEPT_ANSWERS = 8;

type Kept = [key: string, data: unknown];

const areKept = (value: unknown): value is Kept[] => Array.isArray(value) && value.every(Array.isArray);
const onDevice = stored('answers', areKept, []);
const answers = new Map(onDevice.read());

function save(): void {
  // Who I am is seldom asked again, so it would be the first to go.
  const isKept = ([key]: Kept, place: number): boolean => key.startsWith('Me ') || place >= answers.size - KEPT_ANSWERS;
  onDevice.write([...answers].filter(isKept));
}

addEventListener('pagehide', save);
document.addEventListener('visibilitychange', save);

export function forgetAnswers(): void {
  answers.clear();
  save();
}

/**
 * With the network down, a table opens as this device last saw it. An operation's key is a hash of its text, so that
 * a newer page never reads an older shape.
 */
export function lastAnswers(token: string): ReturnType<typeof mapExchange> {
  return mapExchange({
    onResult(result) {
      const name = operationName(result.operation.query);
      if (!WORTH_KEEPING.test(name)) return result;
      const key = `${name} ${token.slice(-8)} ${result.operation.key}`;
      if (result.error?.networkError) return { ...result, data: answers.get(key) };
      answers.delete(key);
      if (isRecord(result.data)) answers.set(key, result.data);
      return result;
    },
  });
}
