import { isObject } from '@debrief/event-store';
import type { Message } from '@debrief/game';
import { Failure, parseStoredJson } from '@debrief/journal';
import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';

export interface InputError {
  readonly message: Message;
  readonly exceedsLimit: boolean;
}

const BUILT_IN: readonly unknown[] = [String, Number, Boolean, Date, Array, Object];

/**
 * Checks arguments against the rules of their classes. GraphQL has checked their types, and that none is missing. Nest's
 * own pipe would also convert plain arguments, and turn a null number into 0.
 */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { metatype, type }: ArgumentMetadata): unknown {
    if (type === 'custom' || !metatype || BUILT_IN.includes(metatype) || !isObject(value)) return value;
    const input: unknown = plainToInstance(metatype, value);
    const error = isObject(input) && firstMessage(validateSync(input, { forbidUnknownValues: false }));
    if (!error) return input;
    const { message, exceedsLimit } = parseStoredJson<InputError>(error);
    throw new Failure(exceedsLimit ? 'LIMIT_EXCEEDED' : 'BAD_USER_INPUT', message);
  }
}

function firstMessage(errors: readonly ValidationError[]): string | undefined {
  return errors.flatMap(
    ({ constraints, children }) => Object.values(constraints ?? {})[0] ?? firstMessage(children ?? []) ?? [],
  )[0];
}
