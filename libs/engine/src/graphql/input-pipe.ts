import type { Message } from '@debrief/game';
import { Failure, parseStoredJson } from '@debrief/journal';
import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { getMetadataStorage, validateSync, type MetadataStorage, type ValidationError } from 'class-validator';

export interface Complaint {
  readonly message: Message;
  readonly pastLimit: boolean;
}

type Rules = ReturnType<MetadataStorage['getTargetValidationMetadatas']>;

const BUILT_IN: readonly unknown[] = [String, Number, Boolean, Date, Array, Object];

/**
 * Checks arguments against the rules of their classes. GraphQL has checked their types, and that none is missing. Nest's
 * own pipe would also go through every field that is absent, and an action has fifty of which one is set.
 */
export class InputPipe implements PipeTransform {
  constructor() {
    takeGroupsForFields(getMetadataStorage());
  }

  transform(value: unknown, { metatype, type }: ArgumentMetadata): unknown {
    if (type === 'custom' || !metatype || BUILT_IN.includes(metatype) || !isObject(value)) return value;
    const input: unknown = plainToInstance(metatype, value);
    const groups = [...fieldsIn(value, new Set())];
    const complaint = isObject(input) && firstMessage(validateSync(input, { groups, forbidUnknownValues: false }));
    if (!complaint) return input;
    const { message, pastLimit } = parseStoredJson<Complaint>(complaint);
    throw new Failure(pastLimit ? 'LIMIT_EXCEEDED' : 'BAD_USER_INPUT', message);
  }
}

/** Makes `groups` name the fields to check, and searches all classes for the rules of one only once. */
function takeGroupsForFields(storage: MetadataStorage): void {
  const search = storage.getTargetValidationMetadatas.bind(storage);
  const found = new WeakMap<object, Rules>();
  storage.getTargetValidationMetadatas = (target, schema, always, strict, fields) => {
    const rules = found.get(target) ?? search(target, schema, always, strict);
    found.set(target, rules);
    return fields ? rules.filter(({ propertyName }) => fields.includes(propertyName)) : rules;
  };
}

function fieldsIn(value: object, names: Set<string>): Set<string> {
  for (const [name, each] of Object.entries(value)) {
    if (!Array.isArray(value)) names.add(name);
    if (isObject(each)) fieldsIn(each, names);
  }
  return names;
}

function firstMessage(errors: readonly ValidationError[]): string | undefined {
  return errors.flatMap(
    ({ constraints, children }) => Object.values(constraints ?? {})[0] ?? firstMessage(children ?? []) ?? [],
  )[0];
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
