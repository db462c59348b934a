import { stringifyDocument } from 'urql';
import { dashboard, operationsOf } from '../documents';

const texts = operationsOf(dashboard);

/** One of the dashboard's operations with its fragments, read from the dashboard's source and written as it is sent. */
export function operation(name) {
  const text = texts.find((each) => /^\w+ (\w+)/.exec(each)?.[1] === name);
  if (!text) throw new Error(`The dashboard has no operation ${name}.`);
  return stringifyDocument(text);
}
