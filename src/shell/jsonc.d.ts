// The package's entry also builds tables for its formatter, which a bundler cannot shake out.
declare module "jsonc-parser/lib/esm/impl/parser.js" {
  export { visit } from "jsonc-parser";
}
