import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
// Missing on plain HTTP or in the oldest browsers, and not noticed by the compatibility plugins.
const UNAVAILABLE = ["randomUUID", "subtle", "clipboard", "replaceChildren", "showModal", "at"];

export default [
  { ignores: [".node/", ".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["benchmarks/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["benchmarks/peers/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },

  { files: ["tests/browser/*.js"], languageOptions: { globals: globals.browser } },

  // Safari 14 and Chrome 87 have all of ES2020; browserslist in package.json covers the web APIs.
  { ...esX.configs["flat/restrict-to-es2020"], files: ["static/**/*.js"] },
  { ...compat.configs["flat/recommended"], files: ["static/**/*.js"] },
  {
    files: ["static/**/*.js"],
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: {
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Text reaches the DOM as text only." })),
        ...UNAVAILABLE.map((property) => ({ property, message: "Not every phone has this." })),
      ],
    },
  },
];
