import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node and hand functions to the browser.
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["assets/**"], languageOptions: { globals: globals.serviceworker } },
];
