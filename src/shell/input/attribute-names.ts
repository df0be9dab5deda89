// Whose an attribute is. One rule: it is the figure's, unless it is HTML's own, or else looks like a
// framework's and that figure's demo has no parameter of its name.

/** HTML's global attributes and handlers, and what the element itself gives a meaning to. No parameter has one. */
const RESERVED =
  /^((data|aria)-.*|on(click|change|input|load|error|update|check|focus|blur|scroll|(key|mouse|pointer|touch|drag)[a-z]+)|id|class(name)?|style|title|role|slot|part|exportparts|hidden|inert|dir|is|key|ref|name|nonce|popover|tabindex|accesskey|translate|draggable|spellcheck|contenteditable|inputmode|enterkeyhint|auto(focus|capitalize|correct)|item(id|prop|ref|scope|type)|align|width|height)$/i;
/** What frameworks, site generators and newer browsers put on any element. */
const LIKELY_OTHERS =
  /^(on|item|auto[fc]|_|(x|v|ng|hx|astro|phx)-|(writingsuggestions|elementtiming|markdown|xmlns|)$)|[:@.#*[(]/;

export function isReserved(name: string): boolean {
  return RESERVED.test(name);
}

/** `name` is in lower case, as attributes are. `params` are those of the element's own demo. */
export function belongsToFigure(name: string, params: readonly { name: string }[]): boolean {
  if (isReserved(name)) return false;
  return !LIKELY_OTHERS.test(name) || params.some((param) => param.name.toLowerCase() === name);
}
