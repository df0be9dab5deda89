// What the learner is told: the likely mistake, and a hint. Code stands between backticks, in the starters' names.

import { words, type Lang, type Words } from "../../words.ts";
import { paragraph, sayAssumed, sayThrown, written, type Subject } from "../checking/examination.ts";
import { conventionsOf, takesLists, type Convention } from "./conventions.ts";
import type { Fault, Terms, Trial } from "./judge.ts";
import type { Pattern } from "./mistakes.ts";
import type { ShapeKind } from "./pairs.ts";
import { holdsCentre } from "./shapes.ts";

/** The documented codes. */
export type Mistake =
  | "shared-length"
  | "one-sided"
  | "negative-depth"
  | "reversed-normal"
  | "unnormalised-axes"
  | "perpendicular"
  | "constant-start"
  | "corner-axis"
  | "zero-distance"
  | "top-left"
  | "degrees"
  | "corners-only"
  | "edges-only"
  | "winding"
  | "touching"
  | "not-unit"
  | "repeated-vertex"
  | "threw"
  | "malformed"
  | "unknown";

interface Case {
  example: Trial;
  pattern: Pattern | undefined;
  handlesCentresInside: boolean;
  shapes: ShapeKind;
  terms: Terms;
  subject: Subject;
  lang: Lang;
}

const NEAREST_POINT = words(
  "円の中心を矩形の範囲にクランプして最も近い点を求め、そこまでの距離を `a.r` と比べましょう。",
  "Clamp the circle's centre to the box to find the nearest point, and compare its distance with `a.r`.",
);

/** The shorter of the two ways out, for this kind of code. */
function wayOut({ shapes, terms }: Case): Words {
  if (shapes === "circles") {
    return words("深さは `a.r + b.r - distance` です。", "The depth is `a.r + b.r - distance`.");
  }
  const code = {
    centre: "(a.w + b.w) / 2 - Math.abs(b.x - a.x)",
    "top-left": "Math.min(a.x + a.w - b.x, b.x + b.w - a.x)",
  }[terms.form as string];
  return shapes === "aabbs" && code
    ? words(
        `x 方向は \`${code}\` とし、y 方向も同じようにします。`,
        `Along x take \`${code}\`, and likewise along y.`,
      )
    : words(
        "軸への射影（影）を A、B として、`Math.min(A.max - B.min, B.max - A.min)` を使いましょう。",
        "With A and B as the projections (shadows) on an axis, take `Math.min(A.max - B.min, B.max - A.min)`.",
      );
}

function orientation({ shapes, terms }: Case): Words {
  if (terms.bToA) {
    return words(
      "ほかの組では b から a へ向いています。影が短く抜けられる側で向きを決めましょう。",
      "Elsewhere it points from b to a. Choose its sign by which way the shadows come apart sooner.",
    );
  }
  if (shapes === "circles") {
    return words(
      "法線は a の中心から b の中心へ、つまり `[b.x - a.x, b.y - a.y]` の向きです。",
      "It must point from a's centre to b's, along `[b.x - a.x, b.y - a.y]`.",
    );
  }
  if (shapes === "circle-box") {
    return words(
      "法線は円 a から矩形 b へ向けます。矩形を押し出す向きで、ボールが跳ね返る向きの逆です。",
      "It must point from the circle a to the box b: the way that the box would be pushed, not the ball.",
    );
  }
  if (shapes !== "polygons" && terms.form !== "centre") {
    return words(
      "法線は a から b へ向けます。角ではなく、2 つの中心を比べて向きを決めましょう。",
      "It must point from a to b. Choose its sign by comparing the two centres, not the corners.",
    );
  }
  return {
    aabbs: words(
      "法線は a から b へ向けます。x 方向なら符号は `b.x < a.x ? -1 : 1` で、y 方向も同じです。",
      "It must point from a to b. Along x its sign is `b.x < a.x ? -1 : 1`, and likewise along y.",
    ),
    boxes: words(
      "法線は a から b へ向けます。`(b.x - a.x) * axis[0] + (b.y - a.y) * axis[1] < 0` のときは軸を反転しましょう。",
      "It must point from a to b. Negate the axis when `(b.x - a.x) * axis[0] + (b.y - a.y) * axis[1] < 0`.",
    ),
    polygons: words(
      "法線は a から b へ向けます。多角形では中心を比べても決まりません。影を A、B として、`A.max - B.min > B.max - A.min` のときは軸を反転しましょう。",
      "It must point from a to b, and a polygon's centre cannot tell which way that is. With A and B as the shadows, negate the axis when `A.max - B.min > B.max - A.min`.",
    ),
  }[shapes];
}

function coincidence({ shapes, example, handlesCentresInside }: Case): Words {
  if (shapes === "circle-box" && holdsCentre(example.pair) && !handlesCentresInside) {
    return words(
      "円の中心が矩形の中や辺の上にあると、最も近い点までの距離が 0 になり、向きも深さも分かりません。その場合は最も近い辺から抜けましょう。x 方向の深さは `a.r + b.w / 2 - Math.abs(b.x - a.x)` で、y 方向と比べて小さい方を使います。",
      "When the circle's centre is in the box or on its edge, the distance to the nearest point is 0, and gives no direction or depth. Leave by the nearest side then: along x the depth is `a.r + b.w / 2 - Math.abs(b.x - a.x)`, likewise along y, and the smaller wins.",
    );
  }
  if ("reading" in example.outcome && example.outcome.reading === false) {
    return words(
      "中心が同じ 2 つを、衝突なしと判定しています。これは最も深い重なりです。法線は `[1, 0]` など、最短で抜けられる向きを 1 つ選びましょう。",
      "Shapes with one centre count as a miss, though they overlap most deeply. Choose a shortest way out for that case, such as `[1, 0]`.",
    );
  }
  if (shapes === "circles") {
    return words(
      "中心が同じとき、法線が NaN か長さ 0 です。距離が 0 なら割らずに、`[1, 0]` など好きな向きを使いましょう。",
      "With equal centres the normal is NaN or has no length. When the distance is 0, do not divide: use any direction, such as `[1, 0]`.",
    );
  }
  return words(
    "法線が NaN か長さ 0 です。中心や頂点が重なるときに、距離 0 で割ったり `Math.sign(0)` を使ったりしていませんか。その場合の向きを別に決めましょう。",
    "The normal is NaN or has no length. Do you divide by a distance of zero, or take `Math.sign(0)`, as with equal centres or vertices? Choose a direction for that case.",
  );
}

const SEEN: Partial<Record<Fault, Words>> = {
  missed: words("2 つは重なっています。", "The shapes overlap."),
  "false-hit": words("2 つは重なっていません。", "The shapes do not overlap."),
  "not-unit": words("法線の長さが 1 ではありません。", "The normal's length is not 1."),
  shallow: words("深さが足りません。", "The depth is too small."),
  deep: words("深さが大きすぎます。", "The depth is too great."),
  direction: words("深さは合っていますが、向きが違います。", "The depth is right, but not the direction."),
};

const PATTERNS: Record<Pattern, Words> = {
  unplaced: words(
    "答えは、`x`、`y`、`angle` を無視した場合と一致します。`vertices` は図形自身の座標なので、先に回転と移動が必要です。",
    "The answers fit shapes whose `x`, `y` and `angle` are ignored. `vertices` are relative to the shape, so turn and move them first.",
  ),
  unturned: words(
    "答えは、`angle` を無視した場合と一致します。",
    "The answers fit shapes whose `angle` is ignored.",
  ),
  "centre-inside": words(
    "間違うのは、円の中心が相手の中にあるときだけです。",
    "It goes wrong only when the circle's centre is in the other shape.",
  ),
  "near-corner": words(
    "間違うのは、円が角の近くにあるときだけです。",
    "It goes wrong only when the circle is off a corner.",
  ),
};

/** Each hint is a few sentences, of which some depend on the case. */
const HINTS: Record<Exclude<Mistake, "threw">, (Words | ((found: Case) => Words | undefined))[]> = {
  "shared-length": [
    words(
      "2 つが重なる長さを深さにしていませんか。片方がもう片方に収まると足りません。",
      "The depth seems to be the length that the two share, which is too little when one lies inside the other.",
    ),
    wayOut,
  ],
  "one-sided": [
    words(
      "重なりを片側からだけ測っていませんか。反対側へ抜ける方が近いこともあります。",
      "The overlap seems to be measured from one side, but the way out on the other side can be shorter.",
    ),
    wayOut,
  ],
  "negative-depth": [
    ({ example }) =>
      example.fault === "false-hit"
        ? words(
            "離れている図形に、負の深さを返しています。深さが 0 以下なら `null` を返しましょう。",
            "Shapes that are apart get a negative depth. Return `null` when the depth is 0 or less.",
          )
        : words(
            "深さが負になっています。深さは正の距離にして、向きは法線で表しましょう。",
            "The depth is negative. Make it a positive distance, and let the normal carry the direction.",
          ),
  ],
  "reversed-normal": [
    words("深さは合っていますが、法線が逆向きです。", "The depth is right, but the normal is reversed."),
    orientation,
  ],
  "unnormalised-axes": [
    words(
      "軸を正規化する前に重なりを比べていませんか。長い軸ほど重なりが大きく見えます。射影する前に、軸をその長さで割りましょう。",
      "The axes seem to be compared before they are normalised, so a long one exaggerates its overlap. Divide each axis by its length before projecting.",
    ),
  ],
  perpendicular: [
    words(
      "軸が辺に垂直になっていないようです。`[x, y]` に垂直なのは `[-y, x]` で、`[-x, y]` は鏡に映した向きです。",
      "The axes do not seem to be perpendicular to the edges. The perpendicular of `[x, y]` is `[-y, x]`; `[-x, y]` is its mirror image.",
    ),
  ],
  "constant-start": [
    words(
      "2 つを一緒に動かすと答えが変わります。射影の min や max を 0 などの定数から始めていませんか。`Infinity` と `-Infinity` から始めましょう。",
      "The answer changes when both shapes move together. Does a projection's min or max start at a constant such as 0? Start them at `Infinity` and `-Infinity`.",
    ),
  ],
  "corner-axis": [
    words(
      "角の近くで、離れている円を衝突と判定しています。",
      "A circle near a corner counts as a hit though it is clear.",
    ),
    ({ shapes }) =>
      shapes === "circle-box"
        ? NEAREST_POINT
        : words(
            "円の中心から最も近い頂点へ向かう軸も試しましょう。",
            "Also try the axis from its centre to the nearest corner.",
          ),
  ],
  "zero-distance": [coincidence],
  "top-left": [
    words("x, y を左上の角として扱っていませんか。", "x, y seems to be taken for the top-left corner."),
    ({ shapes }) => {
      if (shapes === "circles") return words("x, y は円の中心です。", "It is the circle's centre.");
      const left = shapes === "circle-box" ? "`b.x - b.w / 2`" : "`a.x - a.w / 2`";
      return words(
        `x, y は中心で、矩形の左端は ${left} です。`,
        `It is the centre: a box's left edge is at ${left}.`,
      );
    },
  ],
  degrees: [
    words(
      "角度を度として扱っていませんか。`angle` はラジアンなので、そのまま `Math.cos` と `Math.sin` に渡しましょう。",
      "The angle seems to be taken for degrees. It is in radians: give it to `Math.cos` and `Math.sin` as it is.",
    ),
  ],
  "corners-only": [
    ({ shapes }) => {
      if (shapes === "circles") {
        return words(
          "中心が相手の中にあるかだけを調べていませんか。中心の距離を `a.r + b.r` と比べましょう。",
          "Only the centres seem to be tested, but circles can overlap with neither centre inside. Compare their distance with `a.r + b.r`.",
        );
      }
      if (shapes === "circle-box") {
        return words(
          "円の中心や矩形の角が、相手の中にあるかだけを調べていませんか。どちらも入らずに、円が辺に重なることがあります。",
          "Only the circle's centre or the box's corners seem to be tested, but a circle can overlap a side with neither inside.",
        );
      }
      return words(
        "頂点が相手の中にあるかだけを調べていませんか。十字に交わると、どの頂点も中に入りません。軸ごとに射影を比べましょう。",
        "Only the corners seem to be tested, but shapes can cross with no corner inside. Compare their projections on each axis.",
      );
    },
    ({ shapes }) => (shapes === "circle-box" ? NEAREST_POINT : undefined),
  ],
  "edges-only": [
    words(
      "輪郭が交わるかだけを調べていませんか。片方がもう片方にすっぽり入ると、輪郭は交わりません。その場合も衝突です。",
      "Only the outlines seem to be tested, but they do not cross when one shape lies wholly inside the other. That is a hit too.",
    ),
  ],
  winding: [
    words(
      "頂点を逆順にすると答えが変わります。時計回りとは限らず、辺の法線は内向きにもなります。軸の両方の向きを調べましょう。",
      "The answer changes when the vertices are reversed. They may run either way, so an edge's normal may point inwards. Try each axis in both directions.",
    ),
  ],
  touching: [
    words(
      "接しているだけの図形を衝突と判定しています。重なりが 0 なら衝突ではありません。`<` と `<=` を見直しましょう。",
      "Shapes that only touch count as a hit. An overlap of 0 is a miss: check each `<` and `<=`.",
    ),
  ],
  "not-unit": [
    words("法線の長さが 1 ではありません。", "The normal's length is not 1."),
    ({ shapes }) =>
      shapes === "circles"
        ? words(
            "中心の距離で割って、`[dx / distance, dy / distance]` としましょう。",
            "Divide it by the distance between the centres: `[dx / distance, dy / distance]`.",
          )
        : words("法線をその長さで割りましょう。", "Divide it by its length."),
  ],
  "repeated-vertex": [
    words(
      "同じ頂点が続くか、辺の途中に頂点があると答えが変わります。長さ 0 の辺は飛ばしましょう。",
      "The answer changes when a vertex is repeated or lies along an edge. Skip any edge of length 0.",
    ),
  ],
  malformed: [
    ({ example: { outcome } }) => {
      const answer = written("answer" in outcome && outcome.answer).replace(/(?<=^.{160}).+/s, "…");
      return words(`関数は \`${answer}\` を返しました。`, `The function returned \`${answer}\`.`);
    },
    words(
      "`null` か `{ normal: [x, y], depth }` を返しましょう。3 つの数はどれも有限の値にします。",
      "Return `null` or `{ normal: [x, y], depth }`, with three finite numbers.",
    ),
  ],
  unknown: [
    words(
      "この組で答えが違います。紙の上で計算して比べてみましょう。",
      "The answer is wrong for this pair. Work it out on paper and compare.",
    ),
    ({ example }) => SEEN[example.fault!],
    ({ example, terms }) => {
      if (example.fault === "missed" || example.fault === "false-hit") return undefined;
      const moved = terms.bToA ? "a" : "b";
      return words(
        `${moved} を normal × depth だけ動かすと、最短で離れるはずです。`,
        `Moving ${moved} by normal × depth must be a shortest move that parts them.`,
      );
    },
    ({ pattern }) => pattern && PATTERNS[pattern],
  ],
};

export function hint(mistake: Mistake, found: Case): string {
  const { example, subject, lang } = found;
  if ("threw" in example.outcome && mistake === "threw") return sayThrown(example.outcome, subject, lang);
  const parts = HINTS[mistake === "threw" ? "unknown" : mistake];
  return paragraph(lang, ...parts.map((part) => (typeof part === "function" ? part(found) : part)?.[lang]));
}

const CONVENTIONS: Record<Convention, Words> = {
  "yes-or-no": words(
    "答えは衝突の有無だけ（深さと法線は確かめていません）",
    "the answer is yes or no, so no depth or normal was checked",
  ),
  "top-left": words("x, y は左上の角", "x, y is the top-left corner"),
  "b-to-a": words("法線は b から a へ向く", "the normal points from b to a"),
  "touching-hits": words("接しているだけでも衝突", "shapes that only touch are a hit"),
  "vertex-lists": words(
    "引数は、移動と回転を済ませた頂点の配列",
    "the arguments are lists of vertices that are already moved and turned",
  ),
};
const BOX_ALONE = words("矩形の x, y は左上の角", "the box's x, y is its top-left corner");
const UNPLACED = words(
  "コードは頂点の位置を決めるのに `x`、`y`、`angle` を使っていません。`vertices` が図形自身の座標なら、これはバグです。図形を動かしても回しても、判定が変わりません。",
  "The code ignores `x`, `y` and `angle` in placing them. If your `vertices` are relative to their shape, that is a bug: moving or turning a shape will not change what it hits.",
);

export function sayConventions(terms: Terms, shapes: ShapeKind, lang: Lang): string {
  const isBoxAlone = shapes === "circle-box" && terms.form === "turned-corner";
  const kept = conventionsOf(terms).map((name) =>
    name === "top-left" && isBoxAlone ? BOX_ALONE : CONVENTIONS[name],
  );
  return paragraph(lang, sayAssumed(kept, lang), takesLists(terms) && UNPLACED[lang]);
}
