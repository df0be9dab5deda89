import css from "@eslint/css";
import js from "@eslint/js";
import type { ESLint } from "eslint";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { browserApis } from "./xtask/lint/browser-apis.ts";
import { browserCss } from "./xtask/lint/browser-css.ts";

// typescript-eslint's type of a rule still lists methods that ESLint has dropped.
const browsers = { rules: { apis: browserApis, css: browserCss } } as unknown as ESLint.Plugin;

export default defineConfig(
  globalIgnores(["target", "pkg", "www/pkg"]),
  {
    files: ["**/*.{js,mjs,cjs,ts,mts,tsx}"],
    extends: [js.configs.recommended],
    rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" },
  },
  {
    files: ["{src,tutorial,www}/**/*.{ts,tsx}", "xtask/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["{src/listing,src/shell,tutorial,www/site}/**/*.{ts,tsx}"],
    plugins: { browsers },
    rules: { "browsers/apis": "error" },
  },
  {
    files: ["{src/listing,src/shell,www/site}/**/*.css"],
    language: "css/css",
    plugins: { browsers, css },
    rules: { "browsers/css": "error" },
  },
  {
    // It is written to merge with React's declarations, which only an author's project has.
    files: ["src/*/react.d.ts"],
    rules: Object.fromEntries(
      ["ban-ts-comment", "no-empty-object-type", "no-unused-vars"].map((rule) => [
        `@typescript-eslint/${rule}`,
        "off",
      ]),
    ),
  },
  {
    // These are type-checked by the package tests, against the installed package.
    files: ["{examples,tests}/**/*.{ts,mts,tsx}"],
    extends: [ts.configs.recommended],
  },
  {
    // xtask/tsconfig.json has this file, where the project service would not look for it.
    files: ["eslint.config.ts"],
    extends: [ts.configs.recommended],
  },
  {
    // Tests and benchmarks run in Node and send functions to a page.
    files: ["**/*.{js,mjs}"],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        CollisionListing: "readonly",
        CollisionWidgets: "readonly",
      },
    },
  },
  {
    // tests/webdriver/support.mjs defines these in every page that it opens.
    files: ["tests/webdriver/*.mjs"],
    languageOptions: { globals: { canvasOf: "readonly", first: "readonly" } },
  },
  {
    // tests/page/support.mjs defines these in every page that it opens.
    files: ["tests/page/*.mjs", "tests/package/only.test.mjs"],
    languageOptions: {
      globals: Object.fromEntries(
        ["all", "canvasOf", "first", "nextFrames", "refusal", "seen", "shownError"].map((name) => [
          name,
          "readonly",
        ]),
      ),
    },
  },
);
