import { Failure } from '@debrief/journal';
import { applyDecorators } from '@nestjs/common';
import { Args } from '@nestjs/graphql';
import { Transform } from 'class-transformer';
import { DateTime } from '../../graphql/date-time';
import { Nullable } from '../../graphql/fields';
import { say } from '../../locales/say';

/** Stored times compare as text, which takes a year of four digits. */
function checked(field: string, value: unknown): unknown {
  if (!(value instanceof Date) || (value.getUTCFullYear() >= 0 && value.getUTCFullYear() <= 9999)) return value;
  throw new Failure('BAD_USER_INPUT', say('input.date', { field }));
}

/** An optional field of an input. */
export function Instant(description: string): PropertyDecorator {
  return applyDecorators(
    Nullable(() => DateTime, description),
    Transform(({ key, value }) => checked(key, value)),
  );
}

export function AsOf(): ParameterDecorator {
  const description = 'What was earned at that time, even if it was undone since. A play with a date counts from it.';
  return Args(
    'asOf',
    { type: () => DateTime, nullable: true, description },
    { transform: (value) => checked('asOf', value) },
  );
}
