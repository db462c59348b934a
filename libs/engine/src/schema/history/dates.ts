import { Failure } from '@debrief/journal';
import { applyDecorators } from '@nestjs/common';
import { Args, Field, GraphQLISODateTime } from '@nestjs/graphql';
import { Transform } from 'class-transformer';
import { valueFromASTUntyped } from 'graphql';
import { say } from '../../locales/say';

const ISO_8601 = /^\d{4}(?:-\d\d)?$|^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?$/i;

/**
 * Nest's scalar takes whatever `new Date` does, which reads 5 as a time and 30 February as 2 March. Such a value now
 * becomes an invalid date, so that `checked` can name its field in the caller's language.
 */
export function parseDatesStrictly(): void {
  GraphQLISODateTime.parseValue = dateOf;
  GraphQLISODateTime.parseLiteral = (node) => dateOf(valueFromASTUntyped(node));
}

function dateOf(value: unknown): Date {
  if (typeof value !== 'string') return new Date(NaN);
  const [iso, day] = ISO_8601.exec(value) ?? [];
  const exists = day === undefined || new Date(day).getUTCDate() === Number(day.slice(-2));
  const date = new Date(value);
  return (iso && exists) || date.toUTCString() === value ? date : new Date(NaN);
}

/** Stored times compare as text, which takes a year of four digits. */
function checked(field: string, value: unknown): unknown {
  if (!(value instanceof Date) || (value.getUTCFullYear() >= 0 && value.getUTCFullYear() <= 9999)) return value;
  throw new Failure('BAD_USER_INPUT', say('input.date', { field }));
}

/** An optional field of an input. */
export function Instant(description: string): PropertyDecorator {
  return applyDecorators(
    Field(() => GraphQLISODateTime, { nullable: true, description }),
    Transform(({ key, value }) => checked(key, value)),
  );
}

export function AsOf(): ParameterDecorator {
  const description = 'What was earned at that time, even if it was undone since.';
  return Args(
    'asOf',
    { type: () => GraphQLISODateTime, nullable: true, description },
    { transform: (value) => checked('asOf', value) },
  );
}
