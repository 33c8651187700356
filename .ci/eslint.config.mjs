import js from "@eslint/js";
import globals from "globals";

const workers = ["web/worker.js", "web/service-worker.js", "web/judge/*.js"];

export default [
  { ignores: ["web/definitions.js", "web/words.js", "web/*/built"] },
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script", globals: { Go: "readonly", brotliStream: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { ignores: workers, languageOptions: { globals: globals.browser } },
  {
    files: ["web/guard.js"],
    languageOptions: { ecmaVersion: 5, globals: { Promise: "readonly" } },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["web/worker.js", "web/judge/*.js"], languageOptions: { globals: globals.worker } },
  { files: ["web/judge/*.js"], ignores: ["web/judge/worker.js"], languageOptions: { sourceType: "module", globals: { File: "off" } } },
  { files: ["web/brotli/*.js"], languageOptions: { sourceType: "module" } },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
];
