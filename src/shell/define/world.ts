// The `world` that an author's functions get. Rust sends it once, and then only the bodies' motion for as
// long as nothing else changes. `src/demos/defined/world.rs` is the other side.

import { MOST_DEFINED_BODIES } from "#declared";
import { show } from "../errors.ts";
import { keptData } from "../input/plain.ts";
import { withOnlyItsKeys } from "./names.ts";

export type Named = Record<string, unknown>;

/** As Rust sent it. No author's function ever gets hold of it. */
export interface SentWorld {
  bodies: Named[];
  params: Named;
  values: Named;
  state: unknown;
  area: number[];
}

/** What changes at every frame. `held` is a place among the bodies, and `motion` has six numbers for each. */
export type Moment = [frame: number, held: number | undefined, motion: Float64Array];

/** What goes back to Rust. The bulk of it is numbers, which cross in one piece. */
export interface Packet {
  numbers: Float64Array;
  data: unknown;
}

export interface World {
  bodies: Named[];
  params: object;
  state: unknown;
  frame: number;
  area: number[];
  held: Named | null;
  values: object;
}

const MOTION = ["x", "y", "vx", "vy", "angle", "omega"];

const strictParams = withOnlyItsKeys("the parameter");
const strictValues = withOnlyItsKeys("the base's value");

const isObject = (value: unknown): value is Named => typeof value === "object" && value !== null;

export function paramsFrom(sent: Named): object {
  return strictParams(sent);
}

function bodyFrom(sent: Named, motion: Float64Array, start: number): Named {
  const body = Object.values(sent).some(isObject) ? structuredClone(sent) : { ...sent };
  for (const [index, key] of MOTION.entries()) body[key] = motion[start + index];
  return body;
}

export function worldFrom(sent: SentWorld, [frame, held, motion]: Moment): World {
  const bodies = sent.bodies.map((body, index) => bodyFrom(body, motion, index * MOTION.length));
  return {
    bodies,
    params: strictParams(sent.params),
    state: structuredClone(sent.state),
    frame,
    area: [...sent.area],
    held: bodies[held ?? -1] ?? null,
    values: strictValues(sent.values),
  };
}

/** It goes no further than what was sent does, whatever the author has put in its place. */
function isAsSent(sent: unknown, now: unknown, ignored: string[] = []): boolean {
  if (!isObject(sent) || !isObject(now)) return Object.is(sent, now);
  const keys = Object.keys(sent);
  const isAlike = sent.constructor === now.constructor && sent.length === now.length;
  if (!isAlike || keys.length !== Object.keys(now).length) return false;
  return keys.every((key) => ignored.includes(key) || isAsSent(sent[key], now[key]));
}

function hasOnlyMoved(sent: Named | undefined, body: Named): boolean {
  return !!sent && isAsSent(sent, body, MOTION) && MOTION.every((key) => Number.isFinite(body[key]));
}

/** In a scene a missing number is 0, which here would move the body in silence. */
function whole(body: unknown, index: number, wasThere: boolean): unknown {
  if (!isObject(body) || Array.isArray(body)) return body ?? null;
  const required = wasThere ? MOTION : ["x", "y"].filter((key) => key in body);
  const lost = required.find((key) => body[key] === undefined);
  if (lost) throw new TypeError(`bodies[${index}].${lost} is undefined; use a number.`);
  // The copier takes the very object of a body for a reference to it.
  return { ...body };
}

/** Each body's place before the step. One that is in the list twice is a new one the second time. */
function originsOf(bodies: Named[], before: Named[]): (number | undefined)[] {
  const places = new Map(before.map((body, index) => [body, index]));
  return bodies.map((body) => {
    const origin = places.get(body);
    places.delete(body);
    return origin;
  });
}

/** What a step has changed. `before` are the bodies that it was given. */
export function changesIn({ bodies, state }: World, before: Named[], sent: SentWorld): Packet {
  if (!Array.isArray(bodies))
    throw new TypeError(`world.bodies is ${show(bodies)}; leave a list of bodies there.`);
  if (bodies.length > MOST_DEFINED_BODIES)
    throw new RangeError(`there are ${bodies.length} bodies; use at most ${MOST_DEFINED_BODIES}.`);

  const origins = originsOf(bodies, before);
  const numbers = new Float64Array(bodies.length * MOTION.length).fill(NaN);
  // A body that has only moved is in the numbers, and any other goes back whole.
  const changed = Array.from(bodies, (body, index) => {
    const original = sent.bodies[origins[index] ?? -1];
    if (!hasOnlyMoved(original, body)) return whole(body, index, !!original);
    for (const [place, key] of MOTION.entries()) numbers[index * MOTION.length + place] = body[key] as number;
    return undefined;
  });
  const hasSameBodies =
    bodies.length === before.length &&
    changed.every((body, index) => body === undefined && origins[index] === index);
  const hasSameState = isAsSent(sent.state, state);
  if (hasSameBodies && hasSameState) return { numbers, data: undefined };

  const data = {
    state: hasSameState ? undefined : keptData("state", [state ?? null], bodies)[0],
    ...(!hasSameBodies && { bodies: keptData("bodies", changed, bodies), origins }),
  };
  return { numbers, data };
}
