import type * as z from 'zod/mini';
import { type ShapeAndSymbols, withoutStatements } from '../library/shape-fields.js';
import { clipped, Problem } from './problem.js';
import { EXPECTED } from './schemas/field.js';

/** These may list cells without being rules. */
const NOT_RULES = ['puzzle', 'board', 'progress', 'candidates', 'seed'];

/** Refuses a field that the schema lacks and that asks for another shape or more rules; drops one that does not. */
export function checkStatements(
  { shape }: z.ZodMiniObject,
  sent: Record<string, unknown>,
  grid?: ShapeAndSymbols,
): Record<string, unknown> {
  return withoutStatements(sent, [...NOT_RULES, ...Object.keys(shape)], grid);
}

/** The fields as the schema types them, or a refusal that names the first one at fault. */
export function checkFields<Schema extends z.ZodMiniObject>(
  schema: Schema,
  sent: Record<string, unknown>,
  grid?: ShapeAndSymbols,
): z.output<Schema> {
  const { shape } = schema;
  const fields = checkStatements(schema, sent, grid);
  const unknown = Object.keys(fields).find((name) => !Object.hasOwn(shape, name));
  if (unknown !== undefined) {
    const detail = `there is no field "${clipped(unknown)}"; this route takes ${Object.keys(shape).join(', ')}`;
    throw new Problem('unknown_field', detail, clipped(unknown));
  }
  const result = schema.safeParse(fields);
  if (result.success) return result.data;

  const name = String(result.error.issues[0].path[0]);
  const value = fields[name];
  const instead =
    typeof value === 'object'
      ? ''
      : `, not ${clipped(typeof value === 'string' ? JSON.stringify(value) : String(value))}`;
  throw new Problem('invalid_option', `${name} must be ${EXPECTED.get(shape[name])}${instead}`, name);
}
