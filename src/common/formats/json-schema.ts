import * as z from 'zod';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Mends what zod cannot tell about schemas that take values as people type them. */
function amend({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema }): void {
  const { def } = zodSchema._zod;
  // A `dictionary` is a map to us and an object in the file.
  if (def.type === 'map')
    Object.assign(jsonSchema, { type: 'object', additionalProperties: cleanFormOf(def.valueType) });
  if (def.type === 'object') {
    jsonSchema.required = Object.keys(def.shape).filter((key) => def.shape[key]?._zod.def.type !== 'optional');
  }
  const examples = z.globalRegistry.get(zodSchema)?.examples;
  if (Array.isArray(examples)) jsonSchema.examples = examples;
}

function cleanFormOf(schema: z.core.$ZodType): JsonSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override: amend,
  });
  return described;
}

/** Describes a file's clean form to editors, in draft 7, which they all read. The referee itself reads more loosely. */
export function jsonSchemaOf(title: string, file: z.ZodType, expect?: z.ZodType): object {
  const { properties, ...rest } = cleanFormOf(file);
  const expected = expect && { expect: { ...(properties?.expect as object), ...cleanFormOf(expect) } };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title,
    ...rest,
    properties: { ...properties, ...expected },
  };
}
