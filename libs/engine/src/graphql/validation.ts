import { isLine, isLongerThan, NAME_LENGTH, NOTE_LENGTH, type Message } from '@debrief/game';
import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ArgsType, Field, ID, Int, type FieldOptions } from '@nestjs/graphql';
import { Transform, Type } from 'class-transformer';
import {
  ArrayMaxSize,
  IsArray,
  IsOptional,
  Length,
  Max,
  Min,
  ValidateBy,
  ValidateNested,
  type ValidationOptions,
} from 'class-validator';
import { say } from '../locales/say';
import { Nullable } from './fields';
import type { InputError } from './input-pipe';

const ID_LENGTH = 128;
const LIST_LENGTH = 200;

/** class-validator carries only a string, so an error travels through it as JSON. */
function withMessage(
  message: (field: string) => Message,
  exceedsLimit: (value: unknown, field: string) => boolean = () => false,
): ValidationOptions {
  return {
    message: ({ property, value }) =>
      JSON.stringify({ message: message(property), exceedsLimit: exceedsLimit(value, property) } satisfies InputError),
  };
}

function trimmed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(trimmed);
  return typeof value === 'string' ? value.trim() : value;
}

function isLonger(value: unknown, most: number): boolean {
  if (Array.isArray(value)) return value.some((each) => isLonger(each, most));
  return typeof value === 'string' && isLongerThan(value, most);
}

function isText(value: unknown, most: number): boolean {
  if (Array.isArray(value)) return value.every((each) => each === null || isText(each, most));
  return typeof value === 'string' && isLine(value, most);
}

/** One visible line of text, trimmed; or lists of them. */
export function IsName(): PropertyDecorator {
  return IsLine('input.name', NAME_LENGTH);
}

export function IsNote(): PropertyDecorator {
  return IsLine('input.note', NOTE_LENGTH);
}

function IsLine(key: 'input.name' | 'input.note', most: number): PropertyDecorator {
  return applyDecorators(
    IsOptional(),
    Transform(({ value }) => trimmed(value)),
    ValidateBy(
      { name: 'isLine', validator: { validate: (value) => isText(value, most) } },
      withMessage(
        () => say(key, { most }),
        (value) => isLonger(value, most),
      ),
    ),
  );
}

export function IsBetween(least: number, most: number): PropertyDecorator {
  const isLargePage = (value: unknown, field: string): boolean => field === 'first' && Number(value) > most;
  const options = withMessage((field) => say('input.range', { field, least, most }), isLargePage);
  return applyDecorators(IsOptional(), Min(least, options), Max(most, options));
}

export function IsShortList(most = LIST_LENGTH): PropertyDecorator {
  const options = withMessage(
    (field) => say('input.list', { field, most }),
    () => true,
  );
  return applyDecorators(IsOptional(), ArrayMaxSize(most, options));
}

/** Nest cannot declare `[[String]!]`, so the schema lets an inner list be null. */
export function IsListOfLists(): PropertyDecorator {
  return IsArray({ ...withMessage((field) => say('input.lists', { field })), each: true });
}

export function IsId(): PropertyDecorator {
  const options = withMessage(
    (field) => say('input.id', { field, most: ID_LENGTH }),
    (value) => isLonger(value, ID_LENGTH),
  );
  return applyDecorators(IsOptional(), Length(1, ID_LENGTH, { ...options, each: true }));
}

/** A field that holds another input type, validated in its turn. */
export function Nested(type: () => Class, options?: FieldOptions): PropertyDecorator {
  return applyDecorators(Field(type, options), IsOptional(), ValidateNested(), Type(type));
}

/** An optional field that holds another input type. */
export function OptionalNested(input: () => Class, description?: string): PropertyDecorator {
  return Nested(input, { nullable: true, description });
}

export function NestedList(type: () => Class, most?: number, options?: FieldOptions): PropertyDecorator {
  const list = (): [Class] => [type()];
  return applyDecorators(Field(list, options), IsShortList(most), ValidateNested(), Type(type));
}

export function OptionalNestedList(type: () => Class, most: number): PropertyDecorator {
  return NestedList(type, most, { nullable: true });
}

/** An optional whole number in a range. */
export function Count(least: number, most: number, description?: string): PropertyDecorator {
  return applyDecorators(
    Nullable(() => Int, description),
    IsBetween(least, most),
  );
}

export function Flag(description?: string): PropertyDecorator {
  return Nullable(() => Boolean, description);
}

@ArgsType()
export class CommandArgs {
  @Nullable(() => ID, 'Sent again, the command returns its first result and writes nothing.')
  @IsId()
  commandId?: string | null;
}

@ArgsType()
export class SquadCommandArgs extends CommandArgs {
  @Field(() => ID) squadId!: string;
}

@ArgsType()
export class CampaignCommandArgs extends CommandArgs {
  @Field(() => ID) campaignId!: string;
  @Nullable(() => Int, 'A CONFLICT unless the campaign is at this version.') expectedVersion?: number | null;
}
