import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';
import { folders } from './scripts/eslint-folders.js';

const membersOf = (type) => (type.isUnion() ? type.types : [type]);

/**
 * React calls whatever an effect or a ref returns as its clean-up. `void` does not promise `undefined`:
 * Chromium's `scrollTo` returns a Promise, so `useEffect(() => list.scrollTo(0, 0))` crashes there alone.
 */
const onlyCleanUps = {
  meta: { messages: { leak: 'This hands React the result of a call that is no clean-up. Put the call in braces.' } },
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();
    const isVoid = (type) => type === checker.getVoidType();
    const passesOnVoid = ({ declaration }) =>
      declaration?.body &&
      !declaration.body.statements &&
      membersOf(checker.getTypeAtLocation(declaration.body)).some(isVoid);
    function check(node) {
      const signatures = membersOf(services.getTypeAtLocation(node)).flatMap((type) => type.getCallSignatures());
      if (signatures.some(passesOnVoid)) context.report({ node, messageId: 'leak' });
    }
    return {
      'CallExpression[callee.name=/^use(Layout|Insertion)?Effect$/]': (call) => check(call.arguments[0]),
      'JSXAttribute[name.name="ref"] > JSXExpressionContainer': (value) => check(value.expression),
    };
  },
};

export default defineConfig(
  { ignores: ['target', 'gen', 'ui/dist', 'ui/bindings.ts'] },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [js.configs.recommended, ts.configs.strictTypeChecked, hooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { fumai: { rules: { 'only-clean-ups': onlyCleanUps, folders } } },
    rules: {
      'fumai/only-clean-ups': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: "A book's text is never markup." },
      ],
    },
  },
  { files: ['ui/**/*.{ts,tsx}'], rules: { 'fumai/folders': 'error' } },
  {
    files: ['ui/**/*.{ts,tsx}'],
    ignores: ['ui/shared/shell/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: [{ name: 'react', importNames: ['memo'], message: 'Use `memoized`, which follows the language.' }],
          patterns: [{ group: ['@tauri-apps/*'], message: 'Go through ui/shared/shell.' }],
        },
      ],
    },
  },
);
