// Between the addresses in a page and the files on disk.

import { dirname, relative, resolve, sep } from "node:path";
import { unescape } from "node:querystring";
import { show } from "../shell/errors.ts";
import type { Tag } from "./html.ts";

/** The path in a relative address. Any other address is known only to a server. */
function pathIn(address: string): string | undefined {
  const [path = ""] = address.trim().replaceAll("\\", "/").split(/[?#]/);
  return /^(\/|[a-z][\w+.-]*:)/i.test(path) ? undefined : unescape(path);
}

export class Addresses {
  /** The page's `<base href>`, from which a browser reads its relative addresses. */
  #base: string;
  /** The folder that it names, if that can be known here. */
  #folder: string | undefined;

  constructor(
    readonly page: string,
    tags: Tag[],
  ) {
    const base = tags.find((tag) => tag.name === "base" && tag.getAttribute("href") !== null);
    this.#base = base?.getAttribute("href") ?? "";
    const withoutFile = pathIn(this.#base)?.replace(/[^/]*$/, (last) => (last === ".." ? last : ""));
    this.#folder = withoutFile === undefined ? undefined : resolve(dirname(page), withoutFile);
  }

  /** Why `fileAt` knows no file for this address. */
  whyUnknown(address: string): string {
    if (pathIn(address) === undefined) return `${show(address)} is not a path from the page`;
    return `${show(address)} would be read from <base href=${show(this.#base)}>, which is not a path from the page`;
  }

  fileAt(address: string): string | undefined {
    const path = pathIn(address);
    return this.#folder && path ? resolve(this.#folder, path) : undefined;
  }

  /** The address of a file with this name in the page's own folder. */
  beside(name: string): string {
    const here = dirname(this.page);
    const path = relative(this.#folder ?? here, resolve(here, name));
    return path.split(sep).map(encodeURIComponent).join("/");
  }
}
