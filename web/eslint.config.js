import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["*.js"], ignores: ["eslint.config.js"], languageOptions: { sourceType: "script" } },
  { files: ["background/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/*.js", "extras/build.js"], languageOptions: { globals: globals.node } },
];
