import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, LANGUAGES: "readonly" } },
    // One statement for one thought.
    rules: {
      curly: ["error", "multi-line"],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-restricted-syntax": [
        "error",
        "VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]",
      ],
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-expressions": "error",
      "no-void": "error",
      "one-var": ["error", "never"],
    },
  },
  { files: ["offline/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**/*.js", "build/*.js", "**/*.cjs"], languageOptions: { globals: globals.node } },
];
