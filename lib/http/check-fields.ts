import type * as z from 'zod/mini';
import { type ShapeAndSymbols, withoutStatements } from '../library/shape-fields.js';
import { clipped, Problem } from './problem.js';
import { EXPECTED } from './schemas/field.js';

/** These may list cells without being rules. */
const NOT_RULES = ['puzzle', 'board', 'progress', 'candidates', 'seed'];

/** The fields that raise no doubt about a puzzle. */
export function knownFields({ shape }: z.ZodMiniObject): string[] {
  return [...NOT_RULES, ...Object.keys(shape)];
}

/** The fields as the schema types them, or a refusal that names the first one at fault. */
export function checkFields<Schema extends z.ZodMiniObject>(
  schema: Schema,
  sent: Record<string, unknown>,
  grid?: ShapeAndSymbols,
): z.output<Schema> {
  const { shape } = schema;
  const fields = withoutStatements(sent, knownFields(schema), grid);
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
