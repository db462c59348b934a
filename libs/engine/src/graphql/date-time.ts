import { GraphQLScalarType } from 'graphql';

const ISO_8601 = /^\d{4}(?:-\d\d)?$|^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?$/i;

/**
 * Nest's own scalar takes whatever `new Date` does, which reads 5 as a time and 30 February as 2 March. Here such a value
 * becomes an invalid date, so that the check of the argument can name its field in the caller's language. A field of
 * this type holds the time as it is stored, in text.
 */
export const DateTime = new GraphQLScalarType({
  name: 'DateTime',
  description: 'A date-time string at UTC, such as 2019-12-03T09:54:33Z, compliant with the date-time format.',
  serialize: (stored) => new Date(String(stored)).toISOString(),
  parseValue: dateOf,
});

function dateOf(value: unknown): Date {
  if (typeof value !== 'string') return new Date(NaN);
  const [iso, day] = ISO_8601.exec(value) ?? [];
  const exists = day === undefined || new Date(day).getUTCDate() === Number(day.slice(-2));
  const date = new Date(value);
  return (iso && exists) || date.toUTCString() === value ? date : new Date(NaN);
}
