// What a program written against one OpenAPI document would find broken in another.

const resolved = (schema, document) =>
  schema?.$ref ? document.components.schemas[schema.$ref.split("/").at(-1)] : (schema ?? {});

const UPPER = ["maxLength", "maximum", "maxItems"];
const LOWER = ["minLength", "minimum", "minItems"];

/** In a request, the new schema must take all that the old one did. In a reply, it must give no less. */
function breaksIn([oldRef, newRef], documents, isRequest, at) {
  const [old, now] = [resolved(oldRef, documents[0]), resolved(newRef, documents[1])];
  const deeper = (pair, name) => breaksIn(pair, documents, isRequest, `${at}.${name}`);
  const [olds, nows] = [old, now].map((schema) => schema.anyOf ?? schema.oneOf ?? [schema]);
  if (olds.length > 1 || nows.length > 1) {
    const lost = olds.filter(
      (each) => !nows.some((other) => deeper([each, other], "").length === 0),
    );
    const isNewlyNull =
      !isRequest &&
      nows.some(({ type }) => type === "null") &&
      !olds.some(({ type }) => type === "null");
    return lost.length > 0 || isNewlyNull ? [`${at} has other forms`] : [];
  }
  if (String(old.type) !== String(now.type) || old.const !== now.const)
    return [`${at} has another type`];
  const breaks = [];
  if (old.enum?.some((value) => !(now.enum ?? [value]).includes(value)))
    breaks.push(`${at} lost a value`);
  if (isRequest) {
    const isTighter =
      UPPER.some((key) => now[key] < (old[key] ?? Infinity)) ||
      LOWER.some((key) => now[key] > (old[key] ?? -Infinity));
    if (isTighter || (now.enum && !old.enum)) breaks.push(`${at} takes less`);
  }
  const [must, may] = isRequest ? [now, old] : [old, now];
  for (const name of must.required ?? [])
    if (!may.required?.includes(name))
      breaks.push(`${at}.${name} is ${isRequest ? "now" : "no longer"} required`);
  for (const [name, schema] of Object.entries(old.properties ?? {}))
    breaks.push(
      ...(now.properties?.[name]
        ? deeper([schema, now.properties[name]], name)
        : [`${at}.${name} is gone`]),
    );
  return old.items ? [...breaks, ...deeper([old.items, now.items], "[]")] : breaks;
}

const jsonOf = (part) => part?.content?.["application/json"]?.schema;

const parametersOf = ({ parameters = [] }) => ({
  type: "object",
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

export function breaksBetween(...documents) {
  return Object.entries(documents[0].paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const [call, now] = [`${method.toUpperCase()} ${path}`, documents[1].paths[path]?.[method]];
      const status = Object.keys(old.responses).find((code) => code < 300);
      if (!now?.responses[status]) return [`${call} is gone`];
      return [
        ...(now.security?.length > old.security?.length ? [`${call} now needs a sign-in`] : []),
        ...breaksIn([old, now].map(parametersOf), documents, true, `${call} parameters`),
        ...breaksIn(
          [old, now].map((each) => jsonOf(each.requestBody)),
          documents,
          true,
          `${call} body`,
        ),
        ...breaksIn(
          [old, now].map((each) => jsonOf(each.responses[status])),
          documents,
          false,
          `${call} reply`,
        ),
      ];
    }),
  );
}
