import js from "@eslint/js";
import globals from "globals";

const workers = ["web/worker.js", "web/service-worker.js"];

export default [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script", globals: { Go: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { ignores: workers, languageOptions: { globals: globals.browser } },
  { files: ["web/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
];
