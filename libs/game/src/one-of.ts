/** One function for each field of a `@oneOf` input. */
export type Cases<Inputs, Result> = { readonly [Name in keyof Inputs]: (input: Inputs[Name]) => Result };

/** Runs the case of the field that is set; undefined if none is. */
export function whichever<Inputs, Result>(choice: Partial<Inputs>, cases: Cases<Inputs, Result>): Result | undefined {
  for (const name in cases) {
    const input = choice[name];
    if (input != null) return cases[name](input);
  }
  return undefined;
}
