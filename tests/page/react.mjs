// React as a host: MDX rendered on a server, and then hydrated in a page.

import { compile, evaluate } from "@mdx-js/mdx";
import { build } from "esbuild";
import { createElement } from "react";
import * as runtime from "react/jsx-runtime";
import { renderToString } from "react-dom/server";

export async function renderOnServer(mdx) {
  const { default: Content } = await evaluate(mdx, runtime);
  return `<div id="root">${renderToString(createElement(Content))}</div>`;
}

/** Runs a module in the page, with the packages that it imports. */
export async function runBundled(page, contents) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
}

/** Hydrates a page that holds what `renderOnServer` gave. Returns React's errors. */
export async function hydrate(page, mdx) {
  await runBundled(
    page,
    `${await compile(mdx)}
    import { useEffect } from "react";
    import { hydrateRoot } from "react-dom/client";
    const errors = [];
    function App() {
      useEffect(() => void (window.hydrationErrors = errors));
      return _jsx(MDXContent, {});
    }
    hydrateRoot(document.getElementById("root"), _jsx(App, {}), {
      onRecoverableError: (error) => errors.push(error.message),
    });`,
  );
  return (await page.waitForFunction(() => window.hydrationErrors)).jsonValue();
}
