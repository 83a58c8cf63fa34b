import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "output/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 100 }],
      "max-lines-per-function": ["error", { max: 70 }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Notes and titles must stay text; build elements with dom.js.",
        })),
      ],
    },
  },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/review/page/player/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{
        group: ["../*", "!../dom.js", "!../notices.js", "!../words.js"],
        message: "The player must work with no server; take what it needs from its Host.",
      }] }],
    },
  },
  {
    files: ["src/review/page/{player,site}/**", "src/review/page/{dom,keys,notices,words}.js"],
    rules: {
      "no-restricted-syntax": ["error", {
        selector: "ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportExpression, " +
          "ImportDeclaration[specifiers.length=0], " +
          "ExportDefaultDeclaration, ExportAllDeclaration, ExportSpecifier, " +
          "ExportNamedDeclaration > [kind=let], ExportNamedDeclaration > [declarations.length>1]",
        message: "publish/web/bundle.c joins these modules, and knows only the plainest forms.",
      }],
    },
  },
  {
    files: ["tests/**"],
    languageOptions: { globals: globals.node },
    rules: { "max-lines-per-function": "off" }, // a suite is one function
  },
  { files: ["tests/**/form-filler.js"], languageOptions: { globals: globals.browser } },
];
