// Names a mistake from behaviour alone: which pairs go wrong, which do not, and what was answered instead.

import { collide } from "../../collide.ts";
import type { Point, Shape } from "../../types.ts";
import type { Fault, Trial } from "./judge.ts";
import type { Mistake } from "./messages.ts";
import { isMessy } from "./pairs.ts";
import {
  both,
  circle,
  corners,
  cross,
  edgeAxes,
  halfSize,
  holdsCentre,
  isNested,
  length,
  overlaps,
  radius,
  signedDepth,
  unit,
  type Pair,
} from "./shapes.ts";

type Test = (trial: Trial) => unknown;

/** A mistake, and which failures are examples of it. */
export type Diagnosis = [mistake: Mistake, shows: Test];

/** Whether the trials as a whole bear a mistake out. `random` leaves out the chosen pairs, with their ties. */
type Evidence = (random: Trial[], all: Trial[]) => boolean;

function is(...faults: Fault[]): Test {
  return ({ fault }) => faults.includes(fault!);
}

const near = (p: number, q: number) => Math.abs(p - q) < 1e-3;
const isWrong: Test = (trial) => trial.fault;
const isRight: Test = (trial) => !trial.fault;
const isTurned: Test = ({ pair }) => pair.some((shape) => shape.angle);
const isMisjudged = is("missed", "false-hit");
/** An axis left out can add a hit or add depth, but never take either away. */
const lacksAnAxis = is("false-hit", "deep");

/** There are such trials, and every one passes the test. */
function every(trials: Trial[], such: Test, test: Test): boolean {
  return trials.some(such) && trials.every((trial) => !such(trial) || test(trial));
}

/** Whether the code says "hit" for just those pairs that pass the test. */
function hitsJustWhen(trials: Trial[], hits: (pair: Pair) => unknown): boolean {
  return trials.every(({ pair, miss, fault }) => fault !== "threw" && !hits(pair) === !!miss);
}

/** Whether hit and miss are as they would be if each shape were changed in this way. */
function fitsChanged(trials: Trial[], change: (shape: Shape) => Shape): boolean {
  return trials.some(isMisjudged) && hitsJustWhen(trials, (pair) => collide(...both(pair, change)));
}

/** Whether a corner of one shape lies in the other. */
const pokes = (one: Shape, other: Shape): boolean =>
  corners(one).some((corner) => collide(other, circle(1e-3, ...corner)));

const isCross: Test = ({ pair: [a, b] }) => collide(a, b) && !pokes(a, b) && !pokes(b, a);

/** The normal lies along a shortest way out, whatever its length and sign. */
const choseWell: Test = ({ hit, pair }) => near(signedDepth(pair, [unit(hit!.normal)]), signedDepth(pair));

const rightInOneWinding: Evidence = (random) =>
  [0, 2].some((count) => every(random, ({ reversals }) => reversals === count, isRight));

/** Far more than an iteration that ends early could be out by. */
const isGross: Test = ({ fault, hit, pair }) =>
  fault && (hit ? hit.depth - signedDepth(pair) : -signedDepth(pair)) > 1;

// A projection that starts at a constant only grows, so it loses no hit and no depth.
const rightOnlyNearTheOrigin: Evidence = (random) =>
  every(random, isWrong, lacksAnAxis) &&
  every(random, ({ centred }) => centred, isRight) &&
  random.some(
    (trial) => isGross(trial) && random.some((twin) => twin.family === trial.family && !twin.fault),
  );

function fromCorner(shape: Shape): Shape {
  const [x, y] = halfSize(shape);
  return { ...shape, x: shape.x + x, y: shape.y + y };
}

// Code that places a box by its corner mostly still places a circle by its centre.
const fitsShiftedShapes: Evidence = (random) => {
  const upright = random.filter((trial) => !isTurned(trial));
  const boxFromCorner = (shape: Shape) => (radius(shape) ? shape : fromCorner(shape));
  return fitsChanged(upright, fromCorner) || fitsChanged(upright, boxFromCorner);
};

// Radians taken for degrees barely turn a shape. Only the depth tells that from no turn at all.
const fitsOtherAngles: Evidence = (random) =>
  random.some((trial) => isTurned(trial) && isMisjudged(trial)) &&
  [Math.PI / 180, 180 / Math.PI].some((factor) =>
    every(random, isTurned, ({ pair, hit }) => {
      const turned = both(pair, (shape) => ({ ...shape, angle: shape.angle * factor }));
      const depth = signedDepth(turned);
      return hit ? [depth, overlaps(turned)(hit.normal)[2]].some((d) => near(d, hit.depth)) : depth < 1e-3;
    }),
  );

const hitsOnlyByCorners: Evidence = (random) =>
  hitsJustWhen(random, ([a, b]) => pokes(a, b) || pokes(b, a)) ||
  hitsJustWhen(random, ([a, b]) => pokes(a, b)) ||
  hitsJustWhen(random, ([a, b]) => pokes(b, a));

const missesOnlyTheNested: Evidence = (random) =>
  !random.some(is("false-hit")) &&
  every(random, ({ pair }) => isNested(pair), is("missed")) &&
  every(random, is("missed"), ({ pair }) => isNested(pair));

const depthOnEdges = (pair: Pair): number => signedDepth(pair, edgeAxes(pair).map(unit));

const isAtACorner: Test = ({ pair }) =>
  pair.filter(radius).length === 1 && depthOnEdges(pair) > signedDepth(pair);

const lacksTheCornerAxis: Evidence = (random) => {
  // Code for polygons may try some other axis in its place. Code for a box has a test of its own, or none.
  const boxes = random.filter(({ pair }) => pair[1].shape === "box");
  return (
    every(random, isWrong, (trial) => isAtACorner(trial) && lacksAnAxis(trial)) &&
    hitsJustWhen(boxes, (pair) => depthOnEdges(pair) > 0)
  );
};

// A shape turned the wrong way mirrors its axes too, but then the depths are not the real shapes'.
const mirrorsEdges: Evidence = (random) =>
  every(random, isWrong, (trial) => {
    const { hit, pair } = trial;
    return hit && lacksAnAxis(trial) && overlaps(pair)(hit.normal).some((depth) => near(depth, hit.depth));
  }) &&
  random.filter(isWrong).some(({ hit, pair }) => {
    const isAxis = (normal: Point) =>
      edgeAxes(pair).some((axis) => Math.abs(cross(normal, unit(axis))) < 1e-6);
    const [x, y] = hit!.normal;
    return !isAxis([x, y]) && (isAxis([y, x]) || isAxis([-x, y]));
  });

/** The two ways out along the answer's own normal. */
const waysOut = ({ hit, pair }: Trial) => overlaps(pair)(hit!.normal).slice(0, 2);

const tookTheLongWay: Test = (trial) =>
  is("deep")(trial) && near(trial.hit!.depth, Math.max(...waysOut(trial)));

// Such code still takes the least of what it measures, so it is never deeper than the long way on any axis.
const measuresOneSide: Evidence = (random) =>
  random.some(tookTheLongWay) &&
  every(random, isWrong, (trial) => {
    const { hit, pair } = trial;
    if (!hit || !waysOut(trial).some((depth) => near(depth, hit.depth))) return false;
    const longWays = edgeAxes(pair).map((axis) => Math.max(...overlaps(pair)(unit(axis))));
    return hit.depth < Math.min(...longWays) + 1e-3;
  });

const isSkewed: Test = (trial) => is("deep", "not-unit")(trial) && !choseWell(trial);
const hasEqualEdges: Test = ({ pair }) =>
  new Set(edgeAxes(pair).map((axis) => length(axis).toFixed(3))).size < 2;

/** An edge of the chosen axis is shorter (`sign` 1) or longer (-1) than one of the best axis. */
function choseByLength({ hit, pair }: Trial, sign: number): boolean {
  const lengthsAlong = (normal: Point) =>
    edgeAxes(pair)
      .filter((axis) => Math.abs(cross(unit(axis), unit(normal))) < 1e-4)
      .map((axis) => sign * length(axis));
  return Math.min(...lengthsAlong(hit!.normal)) < Math.max(...lengthsAlong(collide(...pair)!.normal));
}

const favoursShortEdges: Evidence = (random, all) =>
  every(random, isWrong, is("deep", "shallow", "not-unit")) &&
  [1, -1].some((sign) => every(random, isSkewed, (trial) => choseByLength(trial, sign))) &&
  every(all, (trial) => trial.hit && hasEqualEdges(trial), choseWell);

const isNegative: Test = ({ fault, hit }) => fault && hit && hit.depth < -1e-3;

const signsItsDepth: Evidence = (random) =>
  !random.some(is("missed")) &&
  every(random, is("false-hit", "shallow", "deep"), ({ hit, pair }) => {
    const expected = collide(...pair);
    return hit && (expected ? near(-hit.depth, expected.depth) : hit.depth < 0);
  });

/** Mistakes that only the pattern over many pairs gives away. */
const PATTERNS: [...Diagnosis, Evidence][] = [
  ["winding", isWrong, rightInOneWinding],
  ["constant-start", isWrong, rightOnlyNearTheOrigin],
  ["top-left", isMisjudged, fitsShiftedShapes],
  ["degrees", (trial) => isTurned(trial) && isMisjudged(trial), fitsOtherAngles],
  ["edges-only", (trial) => is("missed")(trial) && isNested(trial.pair), missesOnlyTheNested],
  ["corners-only", (trial) => is("missed")(trial) && isCross(trial), hitsOnlyByCorners],
  ["corner-axis", is("false-hit"), lacksTheCornerAxis],
  ["perpendicular", lacksAnAxis, mirrorsEdges],
  ["one-sided", tookTheLongWay, measuresOneSide],
  ["unnormalised-axes", isSkewed, favoursShortEdges],
  ["negative-depth", isNegative, signsItsDepth],
];

/** A messy polygon could have gone wrong for that reason alone, so it makes a poor example. */
function tidy(shows: Test): Test {
  return (trial) => shows(trial) && !isMessy(trial.pair);
}

function isSharedLength(wanted: Fault): Test {
  return (trial) => {
    const { fault, hit, pair } = trial;
    return (
      fault === wanted && near(hit!.depth, overlaps(pair)(hit!.normal)[2]) && !failsOnACoincidence(trial)
    );
  };
}

const hasOneCentre = ([a, b]: Pair) => a.x === b.x && a.y === b.y;

/** Dividing by its length would make it a right normal, but for its sign. */
const isUnscaled: Test = (trial) => {
  const { hit, pair } = trial;
  return is("not-unit")(trial) && choseWell(trial) && near(hit!.depth, signedDepth(pair));
};

const failsOnACoincidence: Test = ({ fault, family, hit, outcome, pair }) => {
  // The nearest point of the other shape is then the centre itself.
  if (holdsCentre(pair)) {
    const reach = radius(pair[0]) + radius(pair[1]);
    if (fault === "nan" || fault === "missed" || (hit && near(hit.depth, reach))) return true;
  }
  // Random reals never coincide, so a NaN among them has another cause.
  if (family || fault !== "missed") return !family && fault === "nan";
  const isEmptyPush = "reading" in outcome && outcome.reading;
  return isEmptyPush || hasOneCentre(pair);
};

/** Mistakes that one answer gives away. */
const SLIPS: Diagnosis[] = [
  ["shared-length", tidy(isSharedLength("shallow"))],
  // With its centre on an edge, a circle that is given its radius and any fixed normal may seem only reversed.
  ["reversed-normal", tidy((trial) => is("reversed")(trial) && !failsOnACoincidence(trial))],
  ["not-unit", tidy(isUnscaled)],
  ["zero-distance", tidy(failsOnACoincidence)],
  ["touching", tidy(is("touch"))],
  // The shared length on the wrong axis can happen to equal the right depth.
  ["shared-length", tidy(isSharedLength("direction"))],
  ["repeated-vertex", ({ pair }) => isMessy(pair)],
];

const isUnexplained: Test = (trial) => !SLIPS.some(([, shows]) => shows(trial));

const LAST_RESORTS: Diagnosis[] = [
  ["threw", is("threw")],
  ["malformed", ({ fault, family }) => fault === "malformed" || (fault === "nan" && family)],
  ["unknown", isUnexplained],
];

/** The likeliest mistake behind trials that include a failure. Some failure always shows it. */
export function diagnose(trials: Trial[]): Diagnosis {
  const failures = trials.filter(isWrong);
  const random = trials.filter((trial) => trial.family);
  // Nothing can be told from the rest of a yes-or-no function's answers.
  const isBareYes: Test = ({ fault, outcome }) =>
    fault === "malformed" && "reading" in outcome && outcome.reading;
  if (failures.some(isBareYes)) return ["malformed", isBareYes];
  for (const [mistake, symptom, evidence] of random.some(isWrong) ? PATTERNS : []) {
    const shows = tidy((trial) => trial.fault !== "touch" && symptom(trial));
    if (failures.some(shows) && evidence(random, trials)) return [mistake, shows];
  }
  // One wrong answer can resemble a slip by chance, so slips are named only if they explain every failure.
  return (failures.some(isUnexplained) ? LAST_RESORTS : SLIPS).find(([, shows]) => failures.some(shows))!;
}

/** Whether it finds the way out of a box for every centre that lies well inside one. */
export function handlesCentresInside(trials: Trial[]): boolean {
  return every(trials, ({ family, pair }) => family && holdsCentre(pair), isRight);
}

/** What the failures have in common, when no mistake can be named. */
export type Pattern = "unplaced" | "unturned" | "centre-inside" | "near-corner";

export function patternIn(trials: Trial[]): Pattern | undefined {
  const random = trials.filter((trial) => trial.family);
  const arePolygons = random.every(({ pair }) => pair.every(({ shape }) => shape === "polygon"));
  if (arePolygons && fitsChanged(random, (shape) => ({ ...shape, x: 0, y: 0, angle: 0 }))) return "unplaced";
  if (fitsChanged(random, (shape) => ({ ...shape, angle: 0 }))) return "unturned";
  if (every(trials, isWrong, ({ pair }) => holdsCentre(pair))) return "centre-inside";
  return every(trials, isWrong, isAtACorner) ? "near-corner" : undefined;
}
