// An ESLint rule: CSS that a supported browser lacks may stand only inside `@supports`.

import { check, data } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;
/** Functions and units, whichever type of value they belong to. */
const VALUES = Object.assign({}, ...Object.values(types), types);

export default {
  create(context) {
    const around = (node, type) => context.sourceCode.getAncestors(node).filter((it) => it.type === type);
    function use(node, name, feature, how) {
      const isGuarded = around(node, "Atrule").some((rule) => rule.name === "supports");
      if (!isGuarded) check(context, node, name, feature, how);
    }
    return {
      Atrule: (node) => use(node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => use(node, node.name, atRules.media[node.name]),
      "PseudoClassSelector, PseudoElementSelector": (node) =>
        use(node, `:${node.name}`, selectors[node.name]),
      "NestingSelector, Rule Rule": (node) => use(node, "Nesting", selectors.nesting, { whole: true }),
      "Block > Declaration"(node) {
        const { property, value } = node;
        // It is meant only for the browsers that know it.
        if (property.startsWith("-")) return;
        const { children } = context.sourceCode.getParent(node);
        // The data has no prefixes for a property's keywords.
        if (children.some((other) => other.property === `-webkit-${property}`))
          return use(node, property, properties[property], { prefix: "-webkit-" });
        use(node, property, properties[property]);
        for (const word of value.children?.filter(({ type }) => type === "Identifier") ?? [])
          use(word, `${property}: ${word.name}`, properties[property]?.[word.name]);
      },
      Dimension: (node) => use(node, node.unit, types.length[node.unit]),
      Function(node) {
        const isRelative = node.children[0]?.name === "from";
        use(node, `${node.name}()`, VALUES[node.name]);
        if (isRelative) use(node, `${node.name}(from …)`, VALUES[node.name]?.relative_syntax);
      },
    };
  },
};
