/** An input's fields that may be left out, or be null. */
export type Optional<Fields> = { readonly [Field in keyof Fields]?: Fields[Field] | null };

/** One function for each field of a `@oneOf` input. */
export type OneOfCases<Inputs, Subject, Result> = {
  readonly [Name in keyof Inputs]: (subject: Subject, input: Inputs[Name]) => Result;
};

/** The fields of a `@oneOf` input, read from its cases. A case that takes no input is a flag. */
export type InputsOf<Cases> = {
  -readonly [Name in keyof Cases]: Cases[Name] extends (subject: never, ...input: infer Input) => unknown
    ? Input extends []
      ? boolean
      : NonNullable<Input[0]>
    : never;
};

/** Runs the case of the field that is set; undefined if none is. A flag that is false is not set. */
export function matchOneOf<Inputs, Subject, Result>(
  choice: Partial<Inputs>,
  cases: OneOfCases<Inputs, Subject, Result>,
  subject: Subject,
): Result | undefined {
  for (const name in choice) {
    const input = choice[name];
    if (input != null && input !== false && name in cases) return cases[name](subject, input);
  }
  return undefined;
}
