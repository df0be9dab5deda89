// The bundler puts this in place of JSON5's tables of Unicode's letters, which the engine has already.

/** As a literal, a pattern would load Unicode's tables while the script is parsed. */
function lettersOf(property: string): Pick<RegExp, "test"> {
  return { test: (character) => new RegExp(`\\p{${property}}`, "u").test(character) };
}

export const ID_Start = lettersOf("ID_Start");
export const ID_Continue = lettersOf("ID_Continue");
export const Space_Separator = /[\u1680\u2000-\u200a\u202f\u205f\u3000]/;
