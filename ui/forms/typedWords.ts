/** What stands in a form's boxes, one to a line. */
export function typedWords(json: string) {
  const lines: string[] = [];
  JSON.parse(json, (name, value: unknown) => {
    if (typeof value === 'string' && value && name !== 'version' && name !== 'path') lines.push(value);
    return value;
  });
  return lines.join('\n');
}
