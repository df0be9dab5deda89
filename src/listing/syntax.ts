// What acorn tells of a listing. Unlike an engine's own parser, it gives a mistake's line, and the same one everywhere.

import { parse, type AnyNode, type Program } from "acorn";
import { lineAt } from "../shell/editor/code-text.ts";

/** Code that does not parse. The message is acorn's, in English. */
export class BadSyntax extends SyntaxError {
  /** Not a getter, which the `line` that WebKit gives every error would hide. */
  readonly line: number;

  constructor(
    message: string,
    readonly code: string,
    readonly index: number,
  ) {
    super(message);
    // An unclosed bracket is noticed only at the very end, which may be some blank lines on.
    this.line = lineAt(code.trimEnd(), index);
  }
}

/** `others` is the code that shares its scope, whose names it may not declare again. */
export function parseListing(code: string, others = ""): Program {
  const before = others && `${others}\n;`;
  try {
    return parse(before + code, { ecmaVersion: "latest", locations: true, preserveParens: true });
  } catch (error) {
    const { message, pos = 0 } = error as Error & { pos?: number };
    throw new BadSyntax(message.replace(/ \(\d+:\d+\)$/, ""), code, Math.max(pos - before.length, 0));
  }
}

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";

/** Each with its key, in the order of the text. */
export function childrenOf(node: AnyNode): [key: string, child: AnyNode][] {
  const children = Object.entries(node).flatMap(([key, value]: [string, unknown]) =>
    [value]
      .flat()
      .filter(isNode)
      .map((child): [string, AnyNode] => [key, child]),
  );
  return children.sort(([, one], [, other]) => one.start - other.start);
}

/** The names in a pattern, such as `{ x, y: [a = 1] }`. */
function boundBy(pattern: AnyNode): string[] {
  if (pattern.type === "Identifier") return [pattern.name];
  const parts = childrenOf(pattern).filter(([key]) => key !== "key" && key !== "right");
  return parts.flatMap(([, part]) => boundBy(part));
}

/** A `var` belongs to the top level from inside any block, though not from inside a function. */
function declaredBy(node: AnyNode, isInBlock: boolean): string[] {
  if (node.type === "VariableDeclaration")
    return isInBlock && node.kind !== "var" ? [] : node.declarations.flatMap(({ id }) => boundBy(id));
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
    return isInBlock || !node.id ? [] : [node.id.name];
  if (node.type.endsWith("Expression")) return [];
  return childrenOf(node).flatMap(([, child]) => declaredBy(child, true));
}

export function topLevelNames({ body }: Program): string[] {
  return body.flatMap((statement) => declaredBy(statement, false));
}
