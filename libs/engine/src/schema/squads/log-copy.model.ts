import { isObject } from '@debrief/event-store';
import { Failure, type StreamEnd } from '@debrief/journal';
import { Field, ObjectType } from '@nestjs/graphql';
import { say } from '../../locales/say';

@ObjectType('LogCopy')
export class LogCopyModel {
  @Field({ description: 'The copy is of another log, and must be emptied before it takes these records.' })
  fromStart!: boolean;

  @Field({ description: 'JSON in the stored format, which may change with any release.' }) records!: string;
  @Field() hasMore!: boolean;
}

export function parseEnds(json: string): Map<string, StreamEnd> {
  return new Map(
    Object.entries(objectIn(json) ?? refuse()).map(([stream, end]) => {
      const { length, hash } = isObject(end) ? end : {};
      if (typeof length === 'number' && Number.isSafeInteger(length) && length > 0 && typeof hash === 'string')
        return [stream, { length, hash }];
      return refuse();
    }),
  );
}

function objectIn(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function refuse(): never {
  throw new Failure('BAD_USER_INPUT', say('input.ends'));
}
