// The shapes of the program's data. Lengths are in px, times in seconds and angles in radians; y points down.

/** A point or a vector. A body has `x` and `y` too, so it stands for its own centre. */
export interface Vec {
  x: number;
  y: number;
}

export interface Circle extends Vec {
  shape: "circle";
  r: number;
}

export interface Box extends Vec {
  shape: "box";
  w: number;
  h: number;
  angle: number;
  r?: undefined;
}

/** Convex. Its vertices are local: turned by `angle`, then moved by `x` and `y`. */
export interface Polygon extends Vec {
  shape: "polygon";
  vertices: [number, number][];
  angle: number;
  r?: undefined;
}

export type Shape = Circle | Box | Polygon;

export interface Body extends Vec {
  vx: number;
  vy: number;
  mass: number;
  /** Nothing can move it. */
  static?: boolean;
}

export type Ball = Body & Circle;

/** A body that can turn, about its `x` and `y`. */
export type Rigid = Body & Shape & { angle: number; omega: number };

export type RigidBox = Rigid & Box;

/** The shortest move that takes b out of a: `depth` px along the unit vector `normal`. */
export interface Contact {
  normal: Vec;
  depth: number;
}

export interface Edge {
  from: Vec;
  to: Vec;
  /** Outwards, if the corners run clockwise on the screen. */
  normal: Vec;
}

/** The stretch of an axis that a shape covers. */
export interface Projection {
  min: number;
  max: number;
}

/** One point at which two bodies touch. */
export interface ContactPoint {
  a: Rigid;
  b: Rigid;
  point: Vec;
  /** From a to b. */
  normal: Vec;
  /** The speed at which the bodies should part here. */
  goal: number;
  /** The impulse along the normal so far, in this round of passes. */
  j: number;
  /** The same, from the round that bounced. */
  jBounce: number;
  /** The impulse across the normal so far. */
  jFriction: number;
}

export interface Rules {
  /** In px/s², downwards. */
  gravity: number;
  restitution: number;
  friction: number;
}

/** Time that has passed and has not been simulated yet. */
export interface Clock {
  owed: number;
}
