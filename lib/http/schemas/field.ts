import * as z from 'zod/mini';

/** What each request field must be, in words. */
export const EXPECTED = new Map<unknown, string>();

/** The description goes into the OpenAPI document. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

/** `expected` finishes the sentence "… must be" in a refusal. */
export function required<Schema extends z.ZodMiniType>(
  schema: Schema,
  expected: string,
  note: string,
): Schema {
  const field = described(schema, `${note} Must be ${expected}.`);
  EXPECTED.set(field, expected);
  return field;
}

/** A field that a request may leave out. */
export function option<Schema extends z.ZodMiniType>(
  schema: Schema,
  expected: string,
  note: string,
): z.ZodMiniOptional<Schema> {
  return required(z.optional(schema), expected, note);
}

export function choice<const Values extends readonly [string, ...string[]]>(
  values: Values,
  note: string,
): z.ZodMiniOptional<z.ZodMiniEnum<{ [Value in Values[number]]: Value }>> {
  return option(z.enum(values), `one of ${values.join(', ')}`, note);
}
