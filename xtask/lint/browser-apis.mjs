// An ESLint rule: no global, method or property that a supported browser lacks. It goes by types, and
// through their bases, because `block.checkVisibility` does not name the `Element` that has it.

import { check, data } from "./support.mjs";

const OWNERS = { ...data.api, ...data.javascript.builtins, WebAssembly: data.webassembly.api };

/** MDN's names for a type and all that it extends. */
function namesOf(type) {
  const parts = type.isUnionOrIntersection() ? type.types : ((type.target ?? type).getBaseTypes() ?? []);
  const own = type.symbol?.name
    .replace(/^Readonly|Constructor$/, "")
    .replace(/.+Iterator$|^IteratorObject$/, "Iterator");
  return [own, ...parts.flatMap(namesOf)];
}

export default {
  create(context) {
    const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

    function useMember(node, object, name) {
      const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
      if (!isBuiltIn(type.getProperty(name))) return;
      // A DOM class has no named type of its own, and MDN marks its static members.
      const candidates = [
        OWNERS[object.name]?.[`${name}_static`],
        ...namesOf(type).map((it) => OWNERS[it]?.[name]),
      ];
      check(context, node, name, candidates.find(Boolean));
    }

    return {
      "MemberExpression[computed=false]"(node) {
        // `context.reset?.()` allows for a browser that lacks it.
        const isOptional = node.parent.optional && node.parent.callee === node;
        if (!isOptional) useMember(node.property, node.object, node.property.name);
      },
      "ObjectPattern > Property[computed=false][key.name]": (node) =>
        useMember(node.key, node.parent, node.key.name),
      Program() {
        const { scopes } = context.sourceCode.scopeManager;
        for (const { identifier, isValueReference } of scopes.flatMap(({ references }) => references)) {
          const { name } = identifier;
          if (isValueReference && isBuiltIn(getSymbolAtLocation(identifier)))
            check(context, identifier, name, OWNERS[name] ?? data.api.Window[name]);
        }
      },
    };
  },
};
