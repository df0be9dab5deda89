export interface Notice {
  name: string;
  version: string;
  /** An SPDX expression. */
  licence: string;
  texts: string[];
}

/** A section of Markdown for each, by name. */
export function sections(notices: Notice[]): string {
  const written = notices.map(({ name, version, licence, texts }) => {
    if (texts.length === 0)
      throw new Error(`${name} ${version} is shipped, but its licence's text was not found.`);
    const blocks = texts.map((text) => `\`\`\`\`text\n${tidy(text)}\n\`\`\`\`\n`);
    return [`### ${name} ${version}\n`, `Licence: ${licence}\n`, ...blocks].join("\n");
  });
  return [...new Set(written)].sort().join("\n");
}

/** Git would change the line ends, and the file would then seem stale. */
const tidy = (text: string): string => text.replace(/[ \t\r]+$/gm, "").replace(/^\n+|\n+$/g, "");
