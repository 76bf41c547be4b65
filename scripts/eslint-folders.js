// An eslint rule that holds the interface's folders apart. See the layers in docs/architecture.md.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const UI = resolve(import.meta.dirname, '../ui');
/** Each may import those after it. */
const LAYERS = ['app', 'screens', 'features', 'editor', 'shared'];
/** Also finds a style sheet's `composes … from`. */
const IMPORT = /(?:from|import)[ (]'((?:\.|@\/)[^']*)'/g;

const partsOf = (folder) => relative(UI, folder).split(sep).filter(Boolean);

/** The folder that an import leads to, as its path's parts below `ui`. */
function targetOf(file, source) {
  const path = source.startsWith('@/') ? join(UI, source.slice(2)) : resolve(dirname(file), source);
  return partsOf(existsSync(path) && statSync(path).isDirectory() ? path : dirname(path));
}

/** An import as a step between two folders with one parent. The files directly in the parent count as one more folder. */
function stepOf(from, to) {
  let depth = 0;
  while (depth < from.length && from[depth] === to[depth]) depth += 1;
  const name = (parts) => [...parts.slice(0, depth), parts[depth] ?? '*'].join('/');
  return [name(from), name(to)];
}

function importsOf(file, text) {
  const from = partsOf(dirname(file));
  return [...text.matchAll(IMPORT)].map((match) => ({ from, to: targetOf(file, match[1]), index: match.index }));
}

/** For each folder, the folders beside it that it imports. */
function readSteps() {
  const steps = new Map();
  for (const layer of LAYERS)
    for (const name of readdirSync(join(UI, layer), { recursive: true })) {
      if (!/\.(tsx?|css)$/.test(name)) continue;
      const file = join(UI, layer, name);
      for (const { from, to } of importsOf(file, readFileSync(file, 'utf8'))) {
        const [start, end] = stepOf(from, to);
        steps.set(start, (steps.get(start) ?? new Set()).add(end));
      }
    }
  return steps;
}

function pathBetween(steps, start, end, seen = new Set()) {
  if (start === end) return [end];
  if (seen.has(start)) return null;
  seen.add(start);
  for (const next of steps.get(start) ?? []) {
    const rest = pathBetween(steps, next, end, seen);
    if (rest) return [start, ...rest];
  }
  return null;
}

/** An editor keeps eslint running while the files change. */
const REREAD_MS = 10_000;
let known = { steps: null, at: -Infinity };

function currentSteps() {
  if (Date.now() - known.at > REREAD_MS) known = { steps: readSteps(), at: Date.now() };
  return known.steps;
}

function faultOf({ from, to }) {
  // Only `bindings.ts` is outside the layers.
  if (to.length === 0) return null;
  if (LAYERS.indexOf(to[0]) < LAYERS.indexOf(from[0])) return `Imports go one way: ${LAYERS.join(' → ')}.`;
  if (from[0] !== to[0]) return null;
  if (from[0] === 'screens' && from[1] !== to[1]) return 'Screens do not import each other. Share it in ui/features.';
  const [start, end] = stepOf(from, to);
  const back = start !== end && pathBetween(currentSteps(), end, start);
  return back && `These folders import each other: ${[start, ...back].join(' → ')}.`;
}

export const folders = {
  create: (context) => ({
    Program() {
      for (const each of importsOf(context.filename, context.sourceCode.text)) {
        const message = faultOf(each);
        if (message) context.report({ loc: context.sourceCode.getLocFromIndex(each.index), message });
      }
    },
  }),
};
