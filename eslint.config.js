import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import { readdirSync } from "node:fs";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];

const LAYER_MAY_USE = {
  domain: [],
  contract: ["domain"],
  server: ["domain", "contract"],
  web: ["domain", "contract"],
  cli: ["domain", "contract", "server"],
};
const LAYERS = Object.keys(LAYER_MAY_USE);

const oneWayZones = Object.entries(LAYER_MAY_USE).flatMap(([layer, allowed]) =>
  LAYERS.filter((other) => other !== layer && !allowed.includes(other)).map((other) => ({
    target: `src/${layer}`,
    from: `src/${other}`,
    message: `${layer} may not import ${other}.`,
  })),
);

const foldersOf = (layer) =>
  readdirSync(new URL(`src/${layer}`, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "testing")
    .map(({ name }) => `src/${layer}/${name}`);

const FEATURES = ["src/contract", "src/cli", ...["domain", "server", "web"].flatMap(foldersOf)];

const frontDoorZones = FEATURES.map((feature) => ({
  target: FEATURES.filter((other) => other !== feature),
  from: feature,
  except: ["./index.ts"],
  message: "Use another feature only through its index.ts.",
}));

const SHARED = ["src/server/platform", "src/web/platform", "src/web/ui"];
const sharedZones = SHARED.map((shared) => ({
  target: shared,
  from: FEATURES.filter((other) => /^src\/(server|web)\//.test(other) && !SHARED.includes(other)),
  message: "Shared code may not import a feature.",
}));

export default defineConfig(
  { ignores: ["dist", "data", "coverage"] },
  js.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { "import-x": importX },
    settings: {
      "import-x/resolver-next": [createNodeResolver()],
      "import-x/extensions": [".ts", ".tsx"],
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": [
        "error",
        {
          basePath: import.meta.dirname,
          zones: [...oneWayZones, ...frontDoorZones, ...sharedZones],
        },
      ],
    },
  },
  {
    files: ["src/{domain,contract,web}/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "import-x/no-nodejs-modules": "error" },
  },
  {
    files: ["src/domain/**/*.ts"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": ["error", "fetch", "process", "window", "console"],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random" },
        { object: "Date", property: "now" },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: "The time is an argument.",
        },
      ],
    },
  },
  {
    files: ["src/web/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        {
          name: "#contract",
          allowTypeImports: true,
          message: "Import types only, so that the schemas stay out of the download.",
        },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "JSXText[value=/[a-zA-Z]/], JSXAttribute[name.name=/^(aria-label|alt|label|placeholder|title)$/] > Literal[value=/[a-zA-Z]/]",
          message: "Interface text belongs in the feature's messages.ts.",
        },
      ],
    },
  },
  { files: TESTS, extends: [tseslint.configs.recommended] },
);
