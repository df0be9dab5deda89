// An ESLint rule: no global, method or property that a supported browser lacks. It goes by types, and
// through their bases, because `block.checkVisibility` does not name the `Element` that has it.

import { AST_NODE_TYPES as Kind, ESLintUtils, type TSESTree as Tree } from "@typescript-eslint/utils";
import type ts from "typescript";
import { data, objection, type Feature } from "./support.ts";

const OWNERS = Object.assign({}, data.api, data.javascript.builtins, { WebAssembly: data.webassembly.api });

/** MDN's names for a type and all that it extends. */
function namesOf(type: ts.Type): string[] {
  const generic = (type as Partial<ts.TypeReference>).target ?? type;
  const parts = type.isUnionOrIntersection() ? type.types : (generic.getBaseTypes() ?? []);
  const own = (type.getSymbol()?.name ?? "")
    .replace(/^Readonly|Constructor$/, "")
    .replace(/.+Iterator$|^IteratorObject$/, "Iterator");
  return [own, ...parts.flatMap(namesOf)];
}

export const browserApis = ESLintUtils.RuleCreator.withoutDocs({
  meta: { type: "problem", schema: [], messages: { lacking: "{{message}}" } },
  create(context) {
    const services = ESLintUtils.getParserServices(context);
    const { program } = services;
    const checker = program.getTypeChecker();

    function isBuiltIn(symbol: ts.Symbol | undefined): boolean {
      return !!symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));
    }

    function use(node: Tree.Node, name: string, feature: Feature | undefined): void {
      const message = objection(name, feature);
      if (message) context.report({ node, messageId: "lacking", data: { message } });
    }

    function useMember(object: Tree.Node, key: Tree.Node): void {
      if (key.type !== Kind.Identifier) return;
      const { name } = key;
      const type = checker.getApparentType(services.getTypeAtLocation(object).getNonNullableType());
      if (!isBuiltIn(type.getProperty(name))) return;
      // A DOM class has no named type of its own, and MDN marks its static members.
      const asStatic = object.type === Kind.Identifier ? OWNERS[object.name]?.[`${name}_static`] : undefined;
      const inherited = namesOf(type).map((owner) => OWNERS[owner]?.[name]);
      use(key, name, asStatic ?? inherited.find(Boolean));
    }

    return {
      "MemberExpression[computed=false]"(node: Tree.MemberExpression) {
        const { parent } = node;
        // `context.reset?.()` allows for a browser that lacks it.
        const isOptional = parent.type === Kind.CallExpression && parent.optional && parent.callee === node;
        if (!isOptional) useMember(node.object, node.property);
      },
      "ObjectPattern > Property[computed=false]": (node: Tree.Property) => useMember(node.parent, node.key),
      Program() {
        const scopes = context.sourceCode.scopeManager?.scopes ?? [];
        for (const { identifier, isValueReference } of scopes.flatMap(({ references }) => references)) {
          const { name } = identifier;
          if (isValueReference && isBuiltIn(services.getSymbolAtLocation(identifier)))
            use(identifier, name, OWNERS[name] ?? data.api.Window?.[name]);
        }
      },
    };
  },
});
