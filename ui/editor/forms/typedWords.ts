/** Fields that hold an id, and nothing that was typed. */
const UNTYPED = ['version', 'path', 'genre'];

/** What stands in a form's boxes, one to a line. */
export function typedWords(json: string) {
  const lines: string[] = [];
  JSON.parse(json, (name, value: unknown) => {
    if (typeof value === 'string' && value && !UNTYPED.includes(name)) lines.push(value);
    return value;
  });
  return lines.join('\n');
}
