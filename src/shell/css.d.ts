/** The build turns an imported style sheet into its minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** It bundles a module that is imported with `?worker`, and gives the script's text. */
declare module "*?worker" {
  const script: string;
  export default script;
}
