import type * as z from 'zod/mini';
import { clipped, Problem } from './problem.js';
import { EXPECTED } from './schemas/field.js';

/** The fields as the schema types them, or a refusal that names the first one at fault. */
export function checkFields<Schema extends z.ZodMiniObject>(
  schema: Schema,
  fields: Record<string, unknown>,
): z.output<Schema> {
  const { shape } = schema;
  const unknown = Object.keys(fields).find((name) => !Object.hasOwn(shape, name));
  if (unknown !== undefined) {
    const detail = `there is no field "${clipped(unknown)}"; this route takes ${Object.keys(shape).join(', ')}`;
    throw new Problem('unknown_field', detail, clipped(unknown));
  }
  const result = schema.safeParse(fields);
  if (result.success) return result.data;

  const name = String(result.error.issues[0].path[0]);
  const value = fields[name];
  const sent =
    typeof value === 'object'
      ? ''
      : `, not ${clipped(typeof value === 'string' ? JSON.stringify(value) : String(value))}`;
  throw new Problem('invalid_option', `${name} must be ${EXPECTED.get(shape[name])}${sent}`, name);
}
