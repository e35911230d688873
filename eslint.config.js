import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "dist", "**/generated", "**/*.d.ts", "**/.venv"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/src/**", "web/engine/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: build elements with h().",
        })),
      ],
    },
  },
  // The package runs without a page, so it sees only what browsers and Node share.
  { files: ["client/src/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["client/src/browser.js"], languageOptions: { globals: globals.worker } },
  { files: ["client/src/node.js", "client/test/**"], languageOptions: { globals: globals.node } },
  { files: ["web/worker/**"], languageOptions: { globals: globals.serviceworker } },
  // Tests hand functions to the page, so they see both worlds.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
