// Rewrites a listing so that it keeps track of its line, and can be stopped. No stack is read, since engines
// write those differently, and a thrown text has none. In outline, a function becomes:
//
//   function fall(ball) {
//     var place = 1, depth = guard.enter(), clock = guard.clock;
//     try {
//       place = 2; while (ball.y < 0) { clock.tick(); … }
//     } catch (error) { throw guard.note(error, place, depth); } finally { guard.leave(depth); }
//   }

import type { AnyNode, Function as FunctionNode, Program } from "acorn";
import { childrenOf } from "./syntax.ts";

/** The name by which the code knows its `Guard`. */
export const GUARD = "$$guard";

/** Where a function's or the top level's code finds its place and its clock, and the line that it has noted last. */
interface Scope {
  place: string;
  clock: string;
  line: number;
}

/** The children of which only the value counts. To wrap another would lose a `this`, or break an assignment. */
const VALUES: Record<string, string[]> = {
  ArrayExpression: ["elements"],
  AssignmentExpression: ["right"],
  BinaryExpression: ["left", "right"],
  CallExpression: ["arguments"],
  ConditionalExpression: ["test", "consequent", "alternate"],
  DoWhileStatement: ["test"],
  IfStatement: ["test"],
  LogicalExpression: ["left", "right"],
  NewExpression: ["arguments"],
  ObjectExpression: ["properties"],
  ReturnStatement: ["argument"],
  SwitchCase: ["test"],
  TemplateLiteral: ["expressions"],
  VariableDeclarator: ["init"],
};
/** These hold a value if they stand where one does. */
const HOLDERS: Record<string, string> = {
  ParenthesizedExpression: "expression",
  Property: "value",
  SpreadElement: "argument",
};
/** These cannot throw, or else would lose their names if they were wrapped. */
const NEVER_WRAPPED = /Literal$|Function|Class|Private/;

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => node.type.includes("Function");
const isStatement = ({ type }: AnyNode): boolean => /(Statement|Declaration)$/.test(type);
const isLoop = ({ type }: AnyNode): boolean => /^(For|While|DoWhile)/.test(type);
const isDirective = (node: AnyNode): boolean => "directive" in node;
const unlabelled = (node: AnyNode): AnyNode =>
  node.type === "LabeledStatement" ? unlabelled(node.body) : node;
const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0;
/** The variable that says whether this loop began late. */
const lateness = (loop: AnyNode): string => `$$late${loop.start}`;

export interface Options {
  placeOf(line: number): number;
  isGuarded: boolean;
}

class Rewriter {
  #written = "";
  #copiedTo = 0;

  constructor(
    readonly code: string,
    readonly options: Options,
  ) {}

  rewrite({ body }: Program): string {
    const scope = { place: `${GUARD}.place`, clock: `${GUARD}.clock`, line: 1 };
    for (const statement of body) this.#statement(statement, scope);
    this.#insert(this.code.length, "");
    return this.#written;
  }

  /** The tree is walked in the order of the text, so each index is at or after the last. */
  #insert(index: number, text: string): void {
    this.#written += this.code.slice(this.#copiedTo, index) + text;
    this.#copiedTo = index;
  }

  #ifGuarded(text: string): string {
    return this.options.isGuarded ? text : "";
  }

  #mark({ place, line }: Scope): string {
    return `${place}=${this.options.placeOf(line)}`;
  }

  /** One of a list of statements. */
  #statement(node: AnyNode, outer: Scope): void {
    if (isDirective(node)) return;
    const scope = { ...outer, line: lineOf(node) };
    const inner = unlabelled(node);
    const start = isLoop(inner) ? this.#ifGuarded(`var ${lateness(inner)}=${scope.clock}.isLate;`) : "";
    this.#insert(node.start, `;${this.#mark(scope)};${start}`);
    this.#visit(inner, scope, false);
  }

  /** One that stands alone, such as the body of an `if`. */
  #inBlock(node: AnyNode, scope: Scope, before = "", after = ""): void {
    this.#insert(node.start, `{${before}`);
    this.#statement(node, scope);
    this.#insert(node.end, `;${after}}`);
  }

  #function(node: AnyNode & FunctionNode): void {
    const { body, params } = node;
    const scope = { place: "$$place", clock: "$$clock", line: lineOf(body) };
    const suspends = node.async || node.generator;
    const start = suspends
      ? `$$depth,$$clock=${GUARD}.ownClock()`
      : `$$depth=${GUARD}.enter(),$$clock=${GUARD}.clock`;
    const opening = `;var ${this.#mark(scope)},${start};try{${this.#ifGuarded("$$clock.tick();")}`;
    const leaving = suspends ? "" : `finally{${GUARD}.leave($$depth)}`;
    const closing = `}catch($$error){throw ${GUARD}.note($$error,$$place,$$depth)}${leaving}`;

    for (const param of params) this.#visit(param, undefined, false);
    if (body.type !== "BlockStatement") {
      this.#insert(body.start, `{${opening}return `);
      this.#visit(body, scope, true);
      return this.#insert(body.end, `${closing}}`);
    }
    this.#insert(body.body.findLast(isDirective)?.end ?? body.start + 1, opening);
    for (const statement of body.body) this.#statement(statement, scope);
    this.#insert(body.end - 1, closing);
  }

  /** A value on a later line than its statement notes its own, and then puts the statement's back. */
  #onItsLine(node: AnyNode, outer: Scope): void {
    const scope = { ...outer, line: lineOf(node) };
    this.#insert(node.start, `[(${this.#mark(scope)},`);
    this.#visit(node, scope, false);
    this.#insert(node.end, `),${this.#mark(outer)}][0]`);
  }

  /** There is no `scope` in a function's parameters, which are worked out before its variables exist. */
  #visit(node: AnyNode, scope: Scope | undefined, isValue: boolean): void {
    if (isFunction(node)) return this.#function(node);
    const isLater = isValue && scope && lineOf(node) > scope.line;
    if (isLater && !(node.type in HOLDERS) && !NEVER_WRAPPED.test(node.type))
      return this.#onItsLine(node, scope);
    if (isLater && node.type === "Property" && node.shorthand)
      this.#insert(node.start, `${this.code.slice(node.start, node.end)}:`);

    const inner =
      node.type === "StaticBlock" ? { place: `${GUARD}.place`, clock: `${GUARD}.clock`, line: 0 } : scope;
    for (const [key, child] of childrenOf(node)) {
      const holdsValue = (isValue && HOLDERS[node.type] === key) || !!VALUES[node.type]?.includes(key);
      if (inner && isStatement(child)) this.#part(node, key, child, inner);
      else this.#visit(child, inner, holdsValue);
    }
  }

  /** A statement that is a part of another. */
  #part(parent: AnyNode, key: string, child: AnyNode, scope: Scope): void {
    if (isLoop(parent) && key === "body") {
      const mark = `${this.#mark(scope)};`;
      return this.#inBlock(
        child,
        scope,
        mark + this.#ifGuarded(`${scope.clock}.tick(${lateness(parent)});`),
        mark,
      );
    }
    if (parent.type === "CatchClause" || key === "finalizer")
      this.#insert(child.start + 1, `${GUARD}.passOnStop();`);
    if (/^(BlockStatement|StaticBlock|SwitchCase)$/.test(parent.type)) this.#statement(child, scope);
    else if (/^(If|With)Statement$/.test(parent.type)) this.#inBlock(child, scope);
    else this.#visit(child, scope, false);
  }
}

export function instrument(code: string, tree: Program, options: Options): string {
  return new Rewriter(code, options).rewrite(tree);
}
