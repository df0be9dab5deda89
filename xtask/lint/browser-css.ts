// An ESLint rule: CSS that a supported browser lacks may stand only inside `@supports`.

import type { CSSRuleDefinition, CSSSyntaxElement as Node } from "@eslint/css";
import { data, objection, type Feature, type Use } from "./support.ts";

type NodeOf<Type> = Extract<Node, { type: Type }>;

const { properties, selectors, types, "at-rules": atRules } = data.css;
/** Functions and units, whichever type of value they belong to. */
const VALUES = Object.assign({}, ...Object.values(types ?? {}), types) as Feature;

const childrenOf = (node: Node | undefined): Node[] => (node && "children" in node && node.children) || [];

export const browserCss: CSSRuleDefinition = {
  create(context) {
    const { sourceCode } = context;

    function use(node: Node, name: string, feature: Feature | undefined, how?: Use): void {
      const isGuarded = sourceCode
        .getAncestors(node)
        .some((it) => it.type === "Atrule" && it.name === "supports");
      const message = !isGuarded && objection(name, feature, how);
      if (message) context.report({ node, message });
    }

    function useDeclaration(node: NodeOf<"Declaration">): void {
      const { property, value } = node;
      // It is meant only for the browsers that know it.
      if (property.startsWith("-")) return;
      const feature = properties?.[property];
      const siblings = childrenOf(sourceCode.getParent(node));
      // The data has no prefixes for a property's keywords.
      if (siblings.some((it) => it.type === "Declaration" && it.property === `-webkit-${property}`))
        return use(node, property, feature, { prefix: "-webkit-" });
      use(node, property, feature);
      for (const word of childrenOf(value).filter((it) => it.type === "Identifier"))
        use(word, `${property}: ${word.name}`, feature?.[word.name]);
    }

    return {
      Atrule: (node) => use(node, `@${node.name}`, atRules?.[node.name]),
      Feature: (node) => use(node, node.name, atRules?.media?.[node.name]),
      PseudoClassSelector: (node) => use(node, `:${node.name}`, selectors?.[node.name]),
      PseudoElementSelector: (node) => use(node, `:${node.name}`, selectors?.[node.name]),
      "NestingSelector, Rule Rule": (node: Node) => use(node, "Nesting", selectors?.nesting, { whole: true }),
      "Block > Declaration": useDeclaration,
      Dimension: (node) => use(node, node.unit, types?.length?.[node.unit]),
      Function(node) {
        const [first] = node.children;
        const isRelative = first?.type === "Identifier" && first.name === "from";
        use(node, `${node.name}()`, VALUES[node.name]);
        if (isRelative) use(node, `${node.name}(from …)`, VALUES[node.name]?.relative_syntax);
      },
    };
  },
};
