// Collision functions as learners write them: several styles, each right unless it is given a mistake.

const dot = (p, q) => p[0] * q[0] + p[1] * q[1];
const sub = (p, q) => [p[0] - q[0], p[1] - q[1]];
const times = (p, k) => [p[0] * k, p[1] * k];
const cross = (p, q) => p[0] * q[1] - p[1] * q[0];
const mean = (points) => [0, 1].map((k) => points.reduce((sum, p) => sum + p[k], 0) / points.length);
const edges = (points) => points.map((p, i) => [p, points[(i + 1) % points.length]]);

export function outline(s, bug) {
  if (s.shape === "circle") return [[s.x, s.y]];
  const angle =
    s.angle *
    ({ degrees: Math.PI / 180, "to-degrees": 180 / Math.PI, "no-angle": 0, mirrored: -1 }[bug] ?? 1);
  const from = bug === "top-left" ? 0 : -0.5;
  const own = s.vertices ?? [0, 1, 1, 0].map((u, i) => [(from + u) * s.w, (from + (i >> 1)) * s.h]);
  const [c, n] = [Math.cos(angle), Math.sin(angle)];
  return own.map(([u, v]) => [s.x + c * u - n * v, s.y + n * u + c * v]);
}

function holds(points, p) {
  const sides = edges(points).map(([from, to]) => cross(sub(to, from), sub(p, from)));
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

function outlinesMeet(A, B) {
  const straddles = ([p, q], ends) =>
    ends.map((end) => cross(sub(q, p), sub(end, p))).reduce((one, other) => one * other) <= 0;
  return edges(A).some((e) => edges(B).some((f) => straddles(e, f) && straddles(f, e)));
}

/** Two shadows on every axis. Takes every kind of shape. */
export const shadows = (bug) => (a, b) => {
  const [A, B] = [outline(a, bug), outline(b, bug)];
  if (bug === "corners" && !A.some((p) => holds(B, p)) && !B.some((p) => holds(A, p))) return null;
  if (bug === "edges" && !outlinesMeet(A, B)) return null;
  const axes = [];
  for (const [shape, own, other] of bug === "one-shape"
    ? [[a, A, B]]
    : [
        [a, A, B],
        [b, B, A],
      ]) {
    if (shape.shape !== "circle") {
      for (const [x, y] of edges(own).map(([p, q]) => sub(q, p)))
        axes.push(bug === "perpendicular" ? [-x, y] : bug === "swapped" ? [y, x] : [-y, x]);
    } else if (bug === "centre-axis") {
      axes.push(sub(mean(other), own[0]));
    } else if (bug !== "no-corner-axis") {
      const toCorners = other.map((p) => sub(p, own[0])).sort((p, q) => dot(p, p) - dot(q, q));
      axes.push(dot(toCorners[0], toCorners[0]) ? toCorners[0] : [0, 1]);
    }
  }
  let best = null;
  for (const raw of axes) {
    const length = Math.hypot(...raw);
    if (!length && bug !== "zero-axis") continue;
    const axis = bug?.startsWith("raw") ? raw : times(raw, 1 / (length || 1));
    const [p, q] = [
      [A, a.r ?? 0],
      [B, b.r ?? 0],
    ].map(([points, r]) => {
      let [min, max] = {
        zeros: [0, 0],
        "min-value": [Number.MAX_VALUE, Number.MIN_VALUE],
        nines: [9999, -9999],
      }[bug] ?? [Infinity, -Infinity];
      for (const point of points)
        [min, max] = [Math.min(min, dot(point, axis) - r), Math.max(max, dot(point, axis) + r)];
      return { min, max };
    });
    const [forward, backward] = [p.max - q.min, q.max - p.min];
    const gap = Math.min(forward, backward);
    if (bug === "touch" ? gap < 0 : gap <= 0) return null;
    const depth =
      {
        shared: Math.min(p.max, q.max) - Math.max(p.min, q.min),
        "forward-only": forward,
        "by-left-ends": p.min < q.min ? forward : backward,
      }[bug] ?? gap;
    const ahead =
      {
        unoriented: true,
        "forward-only": true,
        "by-left-ends": p.min < q.min,
        origins: dot([b.x - a.x, b.y - a.y], axis) >= 0,
        means: dot(sub(mean(B), mean(A)), axis) >= 0,
      }[bug] ?? forward < backward;
    const better =
      !best ||
      (bug === "greatest"
        ? depth > best.depth
        : bug === "last-tie"
          ? depth <= best.depth
          : depth < best.depth);
    if (better) best = { normal: times(axis, ahead ? 1 : -1), depth };
  }
  if (bug === "signed") return { normal: times(best.normal, -1), depth: -best.depth };
  if (bug !== "raw-until-the-end") return best;
  const length = Math.hypot(...best.normal);
  return { normal: times(best.normal, 1 / length), depth: best.depth / length };
};

/** The other shape's deepest corner behind each outward face. Takes boxes and polygons. */
export const faces = (bug) => (a, b) => {
  let best = { depth: Infinity };
  for (const [own, other, sign] of [
    [outline(b, bug), outline(a, bug), -1],
    [outline(a, bug), outline(b, bug), 1],
  ]) {
    const area = edges(own).reduce((sum, [p, q]) => sum + cross(sub(p, own[0]), sub(q, own[0])), 0);
    const winding = { clockwise: 1, anticlockwise: -1 }[bug] ?? Math.sign(area);
    for (const [p, q] of edges(own)) {
      const raw = times([q[1] - p[1], p[0] - q[0]], winding);
      const length = Math.hypot(...raw);
      if (!length) continue;
      const overlap = Math.max(...other.map((corner) => dot(sub(p, corner), raw)));
      if (bug === "touch" ? overlap < 0 : overlap <= 0) return null;
      const depth = bug === "raw" ? overlap : overlap / length;
      if (depth < best.depth)
        best = { normal: times(raw, (bug === "unoriented" ? 1 : sign) / length), depth };
    }
  }
  return best;
};

/** The nearest point of the outline for a circle, and `faces` otherwise. */
export const nearestPoint = (bug) => (a, b) => {
  if (a.shape !== "circle" && b.shape !== "circle") return faces()(a, b);
  const [ball, points, sign] = a.shape === "circle" ? [a, outline(b), -1] : [b, outline(a), 1];
  const centre = [ball.x, ball.y];
  const found = edges(points).map(([p, q]) => {
    const edge = sub(q, p);
    const t = Math.max(0, Math.min(1, dot(sub(centre, p), edge) / dot(edge, edge)));
    const out = times(
      [edge[1], -edge[0]],
      ({ clockwise: 1, anticlockwise: -1 }[bug] ?? Math.sign(cross(edge, sub(mean(points), p)))) /
        Math.hypot(...edge),
    );
    return { away: sub(sub(centre, p), times(edge, t)), out, height: dot(sub(centre, p), out) };
  });
  const face = found.reduce((p, q) => (q.height > p.height ? q : p));
  const { away } = found.reduce((p, q) => (dot(q.away, q.away) < dot(p.away, p.away) ? q : p));
  const byFace = bug === "faces-only" || (bug === "zero" ? face.height < 0 : face.height <= 0);
  const distance = byFace ? face.height : Math.hypot(...away);
  if (distance >= ball.r) return null;
  return {
    normal: times(byFace ? face.out : times(away, 1 / distance), bug === "unoriented" ? 1 : sign),
    depth: ball.r - distance,
  };
};

/** The centres' distance against half sizes, on four axes. Takes boxes. */
export const halfSizes = (bug) => (a, b) => {
  const frame = (s) => {
    const angle = bug === "degrees" ? (s.angle / 180) * Math.PI : s.angle;
    return [
      [Math.cos(angle), Math.sin(angle)],
      [-Math.sin(angle), Math.cos(angle)],
    ];
  };
  const centre = (s) => (bug === "top-left" ? [s.x + s.w / 2, s.y + s.h / 2] : [s.x, s.y]);
  const reach = (s, axis) =>
    (s.w * Math.abs(dot(frame(s)[0], axis)) + s.h * Math.abs(dot(frame(s)[1], axis))) / 2;
  const axes = [...frame(a), ...frame(b)].map(([x, y]) => (bug === "perpendicular" ? [-x, y] : [x, y]));
  const ways = axes.map((axis) => {
    const apart = dot(sub(centre(b), centre(a)), axis);
    const [ra, rb] = [reach(a, axis), reach(b, axis)];
    const depth = Math.min(ra + rb - Math.abs(apart), bug === "shared" ? 2 * Math.min(ra, rb) : Infinity);
    return {
      normal: times(axis, bug === "sign" ? Math.sign(apart) : apart < 0 && bug !== "unoriented" ? -1 : 1),
      depth,
    };
  });
  const [best] = ways.sort((p, q) => p.depth - q.depth);
  return best.depth > 0 || (bug === "touch" && best.depth === 0) ? best : null;
};

/** Four ways out of two ranges. Takes upright boxes. */
export const ranges = (bug) => (a, b) => {
  const [p, q] = [a, b].map(({ x, y, w, h }) => {
    const [left, top] = bug === "top-left" ? [x, y] : [x - w / 2, y - h / 2];
    return { left, top, right: left + w, bottom: top + h };
  });
  const within = (x, y) => x >= p.left && x <= p.right && y >= p.top && y <= p.bottom;
  if (bug === "corners" && ![q.left, q.right].some((x) => within(x, q.top) || within(x, q.bottom)))
    return null;
  const depths = [p.bottom - q.top, q.bottom - p.top, p.right - q.left, q.right - p.left];
  const least = Math.min(...depths);
  if (bug === "touch" ? least < 0 : least <= 0) return null;
  const depth = bug === "one-side" ? Math.min(depths[0], depths[2]) : least;
  const normal = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ][depths.indexOf(depth)];
  return { normal: bug === "backwards" ? times(normal, -1) : normal, depth };
};

/** Takes circles. */
export const distance = (bug) => (a, b) => {
  const corner = bug === "top-left" ? b.r - a.r : 0;
  const between = [b.x - a.x + corner, b.y - a.y + corner];
  const [squared, reach] = [dot(between, between), a.r + b.r];
  if (bug !== "never-null" && (bug === "touch" ? squared > reach ** 2 : squared >= reach ** 2)) return null;
  const d = Math.sqrt(squared);
  if ((bug === "skip" && !d) || (bug === "rims" && d < Math.abs(a.r - b.r))) return null;
  if (bug === "angle") {
    const turn = Math.atan2(between[1], between[0]);
    return { normal: Float32Array.of(Math.cos(turn), Math.sin(turn)), depth: reach - d };
  }
  if (!d && bug !== "zero" && bug !== "or-one") return { normal: [0.6, -0.8], depth: reach };
  const divisor = { "or-one": d || 1, backwards: -d, long: 1 }[bug] ?? d;
  return { normal: between.map((x) => x / divisor), depth: bug === "separation" ? d - reach : reach - d };
};

/** The formulas of the AABB article, whose x and y are a corner unless `centred`. */
export const articleAabb = (centred) => (a, b) => {
  const along = (at, size) => {
    const [p, q] = [a, b].map((s) => s[at] - (centred ? s[size] / 2 : 0));
    return { sign: p < q ? -1 : 1, depth: Math.min(p + a[size], q + b[size]) - Math.max(p, q) };
  };
  const [x, y] = [along("x", "w"), along("y", "h")];
  if (Math.min(x.depth, y.depth) <= 0) return null;
  return x.depth < y.depth
    ? { normal: [x.sign, 0], depth: x.depth }
    : { normal: [0, y.sign], depth: y.depth };
};

/** The formulas of the SAT article: the shared length, then `oriented` by the centres or not at all. */
export const articleSat = (oriented) => (a, b) => {
  const [A, B] = [outline(a), outline(b)];
  const ways = [...edges(A), ...edges(B)].map(([p, q]) => {
    const normal = times([p[1] - q[1], q[0] - p[0]], 1 / (Math.hypot(...sub(q, p)) || 1));
    const [s, t] = [A, B].map((points) => points.map((point) => dot(point, normal)));
    const depth = Math.min(Math.max(...s), Math.max(...t)) - Math.max(Math.min(...s), Math.min(...t));
    return { normal: times(normal, oriented && dot([b.x - a.x, b.y - a.y], normal) < 0 ? -1 : 1), depth };
  });
  const [best] = ways.sort((p, q) => p.depth - q.depth);
  return best.depth > 0 ? best : null;
};

/** A `resolve` in the articles' style. It is right by default, and each option brings in one habit. */
export const response =
  ({ bounces = true, corrects = true, percent = 0.8, slop = 0, bug } = {}) =>
  (a, b, e) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const d = Math.hypot(dx, dy);
    const divisor = { "or-tiny": d || 0.001, unguarded: d, "plus-tiny": d + 1e-4 }[bug] ?? d;
    const n = d || bug === "or-tiny" || bug === "unguarded" ? [dx / divisor, dy / divisor] : [0, -1];
    const share =
      { halves: 0.5, swapped: a.mass / (a.mass + b.mass), "only-a": 1 }[bug] ?? b.mass / (a.mass + b.mass);
    const part = (keys, total) =>
      keys.forEach((key, k) => {
        a[key] -= n[k] * total * share * (bug === "inwards" ? -1 : 1);
        b[key] += n[k] * total * (1 - share) * (bug === "inwards" ? -1 : 1);
      });
    const closing = dot([a.vx - b.vx, a.vy - b.vy], n);
    if (bug === "early-return" && closing <= 0) return;
    const applies = { backwards: closing < 0, always: true }[bug] ?? closing > 0;
    if (bounces && applies) part(["vx", "vy"], closing * ({ "just-e": e, elastic: 2 }[bug] ?? 1 + e));
    if (corrects) part(["x", "y"], percent * Math.max(a.r + b.r - d - slop, 0));
  };
