// What the learner is told: the likely mistake, and a hint.

import type { Words } from "../words.ts";

export const MESSAGES = {
  "shared-length": {
    ja: "影が重なる長さを深さにしていませんか。片方の影がもう片方に収まると足りません。a.max − b.min と b.max − a.min の小さい方を使いましょう。",
    en: "The depth seems to be the length that the shadows share, which is too little when one lies inside the other. Take the smaller of a.max − b.min and b.max − a.min.",
  },
  "reversed-normal": {
    ja: "深さは合っていますが、法線が逆向きです。法線は a から b へ向けます。中心の位置ではなく、b の影が短く抜けられる側で向きを決めましょう。",
    en: "The depth is right, but the normal is reversed: it must point from a to b. Choose its sign by which way b's shadow gets out sooner, not by the centres.",
  },
  "unnormalised-axes": {
    ja: "軸を正規化する前に重なりを比べていませんか。長い軸ほど重なりが大きく見えます。射影する前に、軸をその長さで割りましょう。",
    en: "The axes seem to be compared before they are normalised, so a long one exaggerates its overlap. Divide each axis by its length before projecting.",
  },
  perpendicular: {
    ja: "軸が辺に垂直になっていないようです。(x, y) に垂直なのは (−y, x) で、(−x, y) は鏡に映した向きです。",
    en: "The axes do not seem to be perpendicular to the edges. The perpendicular of (x, y) is (−y, x); (−x, y) is its mirror image.",
  },
  "constant-start": {
    ja: "2 つを一緒に動かすと答えが変わります。影の min や max を 0 などの定数から始めていませんか。Infinity と −Infinity から始めましょう。",
    en: "The answer changes when both shapes move together. Does a shadow's min or max start at a constant such as 0? Start them at Infinity and −Infinity.",
  },
  "corner-axis": {
    ja: "角の近くで、離れている円を衝突と判定しています。円の中心から最も近い頂点へ向かう軸も試しましょう。",
    en: "A circle near a corner counts as a hit though it is clear. Also try the axis from its centre to the nearest corner.",
  },
  "zero-distance": {
    ja: "法線が NaN か長さ 0 です。中心や頂点が重なるときに、距離 0 で割っていませんか。その場合の向きを別に決めましょう。",
    en: "The normal is NaN or has no length. Do you divide by a distance of zero, as with equal centres or vertices? Choose a direction for that case.",
  },
  "top-left": {
    ja: "x, y を左上の角として扱っていませんか。x, y は中心で、矩形の左端は x − w / 2 です。",
    en: "x, y seems to be taken for the top-left corner. It is the centre: a box's left edge is at x − w / 2.",
  },
  degrees: {
    ja: "角度を度として扱っていませんか。angle はラジアンなので、そのまま Math.cos と Math.sin に渡しましょう。",
    en: "The angle seems to be taken for degrees. It is in radians: give it to Math.cos and Math.sin as it is.",
  },
  "corners-only": {
    ja: "頂点が相手の中にあるかだけを調べていませんか。十字に交わると、どの頂点も中に入りません。軸ごとに影を比べましょう。",
    en: "Only the corners seem to be tested, but shapes can cross with no corner inside. Compare their shadows on each axis.",
  },
  winding: {
    ja: "頂点を逆順にすると答えが変わります。時計回りとは限らず、辺の法線は内向きにもなります。軸の両方の向きを調べましょう。",
    en: "The answer changes when the vertices are reversed. They may run either way, so an edge's normal may point inwards. Try each axis in both directions.",
  },
  touching: {
    ja: "接しているだけの図形を衝突と判定しています。重なりが 0 なら null を返します。< と <= を見直しましょう。",
    en: "Shapes that only touch count as a hit. An overlap of 0 must give null: check each < and <=.",
  },
  "not-unit": {
    ja: "法線の長さが 1 ではありません。法線をその長さで割りましょう。",
    en: "The normal's length is not 1. Divide it by its length.",
  },
  "repeated-vertex": {
    ja: "同じ頂点が続くか、辺の途中に頂点があると答えが変わります。長さ 0 の辺は飛ばしましょう。",
    en: "The answer changes when a vertex is repeated or lies along an edge. Skip any edge of length 0.",
  },
  threw: { ja: "関数が例外を投げました: ", en: "The function threw: " },
  malformed: {
    ja: "null か { normal: [x, y], depth } を返しましょう。3 つの数はどれも有限の値にします。",
    en: "Return null or { normal: [x, y], depth }, with three finite numbers.",
  },
  unknown: {
    ja: "この組で答えが違います。紙の上で計算して比べてみましょう。b を normal × depth だけ動かすと、最短で離れるはずです。",
    en: "The answer is wrong for this pair. Work it out on paper and compare: moving b by normal × depth must be a shortest move that parts them.",
  },
} satisfies Record<string, Words>;

/** The documented codes. */
export type Mistake = keyof typeof MESSAGES;
