// One adapter per engine: { name, create(scene) -> { step(), bodies(), free() } }.
// step() advances 1/60 s. bodies() gives [{ x, y, angle }] in pixels, in scene order.
// Solver settings are each engine's defaults; sleeping and damping are off.

const DT = 1 / 60;
const SCALE = 50; // pixels per metre: gravity becomes 10 m/s^2 and bodies about 0.4 m
const WALL = 100; // wall thickness in pixels
const DEFAULTS = {
  angle: 0,
  vx: 0,
  vy: 0,
  omega: 0,
  static: false,
  bullet: false,
  friction: 0.4,
  restitution: 0,
  density: 1,
};

/** Calls add() on the scene's bodies and four walls; returns the handles of the bodies. */
function populate({ width, height, bodies }, add) {
  const walls = [
    { x: width / 2, y: -WALL / 2, w: width + 2 * WALL, h: WALL },
    { x: width / 2, y: height + WALL / 2, w: width + 2 * WALL, h: WALL },
    { x: -WALL / 2, y: height / 2, w: WALL, h: height },
    { x: width + WALL / 2, y: height / 2, w: WALL, h: height },
  ];
  for (const wall of walls) add({ ...DEFAULTS, shape: "box", static: true, ...wall });
  return bodies.map((body) => add({ ...DEFAULTS, ...body }));
}

const metres = (x, y) => ({ x: x / SCALE, y: y / SCALE });
const pose = (p, angle) => ({ x: p.x * SCALE, y: p.y * SCALE, angle });

/** Matter.js works in pixels and milliseconds. Its circles are 10- to 26-sided polygons. */
async function matter(name) {
  const { Bodies, Body, Composite, Engine } = (await import("matter-js")).default;
  function create(scene) {
    const [x, y] = scene.gravity;
    const engine = Engine.create({ enableSleeping: false, gravity: { x, y, scale: 1e-6 } });
    const handles = populate(scene, (b) => {
      const { angle, friction, restitution } = b;
      const options = {
        angle,
        friction,
        restitution,
        frictionAir: 0,
        density: b.density / 1000,
        isStatic: b.static,
      };
      const body =
        b.shape === "circle"
          ? Bodies.circle(b.x, b.y, b.r, options)
          : b.shape === "box"
            ? Bodies.rectangle(b.x, b.y, b.w, b.h, options)
            : Bodies.fromVertices(b.x, b.y, [b.vertices.map(([x, y]) => ({ x, y }))], options);
      Body.setVelocity(body, { x: b.vx * DT, y: b.vy * DT }); // per 1/60 s
      Body.setAngularVelocity(body, b.omega * DT);
      Composite.add(engine.world, body);
      return body;
    });
    return {
      step: () => Engine.update(engine, 1000 * DT),
      bodies: () => handles.map((h) => ({ x: h.position.x, y: h.position.y, angle: h.angle })),
      free: () => Engine.clear(engine),
    };
  }
  return { name, create };
}

/** Planck, a JavaScript port of Box2D v2: 8 velocity and 3 position iterations. */
async function planck(name) {
  const { World, Circle, Box, Polygon } = await import("planck");
  function create(scene) {
    const world = new World({ gravity: metres(...scene.gravity), allowSleep: false });
    const handles = populate(scene, (b) => {
      const body = world.createBody({
        type: b.static ? "static" : "dynamic",
        position: metres(b.x, b.y),
        angle: b.angle,
        linearVelocity: metres(b.vx, b.vy),
        angularVelocity: b.omega,
        bullet: b.bullet,
      });
      const shape =
        b.shape === "circle"
          ? new Circle(b.r / SCALE)
          : b.shape === "box"
            ? new Box(b.w / 2 / SCALE, b.h / 2 / SCALE)
            : new Polygon(b.vertices.map((v) => metres(...v)));
      body.createFixture(shape, { density: b.density, friction: b.friction, restitution: b.restitution });
      return body;
    });
    return {
      step: () => world.step(DT, 8, 3),
      bodies: () => handles.map((h) => pose(h.getPosition(), h.getAngle())),
      free() {},
    };
  }
  return { name, create };
}

/** Rapier (Rust, WebAssembly): 4 solver iterations. */
async function rapier(name, packageName) {
  const { init, World, RigidBodyDesc, ColliderDesc } = (await import(packageName)).default;
  await init();
  function create(scene) {
    const world = new World(metres(...scene.gravity));
    world.timestep = DT;
    const handles = populate(scene, (b) => {
      const body = world.createRigidBody(
        (b.static ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic())
          .setTranslation(b.x / SCALE, b.y / SCALE)
          .setRotation(b.angle)
          .setLinvel(b.vx / SCALE, b.vy / SCALE)
          .setAngvel(b.omega)
          .setCanSleep(false)
          .setCcdEnabled(b.bullet),
      );
      const shape =
        b.shape === "circle"
          ? ColliderDesc.ball(b.r / SCALE)
          : b.shape === "box"
            ? ColliderDesc.cuboid(b.w / 2 / SCALE, b.h / 2 / SCALE)
            : ColliderDesc.convexHull(Float32Array.from(b.vertices.flat(), (v) => v / SCALE));
      world.createCollider(
        shape.setDensity(b.density).setFriction(b.friction).setRestitution(b.restitution),
        body,
      );
      return body;
    });
    return {
      step: () => world.step(),
      bodies: () => handles.map((h) => pose(h.translation(), h.rotation())),
      free: () => world.free(),
    };
  }
  return { name, create };
}

/**
 * Box2D v3 (C, WebAssembly): 4 sub-steps, one thread. In a browser the package picks its
 * "deluxe" (SIMD) build only on cross-origin-isolated pages; all other pages get "compat".
 */
async function box2d(name, flavour) {
  const url = new URL(`${flavour}/Box2D.${flavour}.mjs`, import.meta.resolve("box2d3-wasm"));
  const B = await (await import(url)).default({ pthreadCount: 0 });
  function create(scene) {
    const temporaries = []; // wrapped C++ values must be deleted by hand
    const temp = (value) => (temporaries.push(value), value);
    const vec = (x, y) => temp(new B.b2Vec2(x / SCALE, y / SCALE));
    const worldDef = temp(B.b2DefaultWorldDef());
    worldDef.gravity = vec(...scene.gravity);
    worldDef.enableSleep = false;
    const world = B.b2CreateWorld(worldDef);
    const handles = populate(scene, (b) => {
      const body = B.b2CreateBody(
        world,
        Object.assign(temp(B.b2DefaultBodyDef()), {
          type: b.static ? B.b2BodyType.b2_staticBody : B.b2BodyType.b2_dynamicBody,
          position: vec(b.x, b.y),
          rotation: Object.assign(temp(new B.b2Rot()), { c: Math.cos(b.angle), s: Math.sin(b.angle) }),
          linearVelocity: vec(b.vx, b.vy),
          angularVelocity: b.omega,
          isBullet: b.bullet,
        }),
      );
      const material = Object.assign(temp(B.b2DefaultSurfaceMaterial()), {
        friction: b.friction,
        restitution: b.restitution,
      });
      const def = Object.assign(temp(B.b2DefaultShapeDef()), { density: b.density, material });
      if (b.shape === "circle") {
        B.b2CreateCircleShape(
          body,
          def,
          Object.assign(temp(new B.b2Circle()), { center: vec(0, 0), radius: b.r / SCALE }),
        );
      } else if (b.shape === "box") {
        B.b2CreatePolygonShape(body, def, temp(B.b2MakeBox(b.w / 2 / SCALE, b.h / 2 / SCALE)));
      } else {
        const hull = temp(B.b2ComputeHull(b.vertices.map((v) => vec(...v))));
        B.b2CreatePolygonShape(body, def, temp(B.b2MakePolygon(hull, 0)));
      }
      return body;
    });
    for (const value of temporaries) value.delete();
    return {
      step: () => B.b2World_Step(world, DT, 4),
      bodies: () =>
        handles.map((h) => {
          const p = B.b2Body_GetPosition(h);
          const q = B.b2Body_GetRotation(h);
          const result = pose(p, Math.atan2(q.s, q.c));
          p.delete();
          q.delete();
          return result;
        }),
      free: () => B.b2DestroyWorld(world),
    };
  }
  return { name, create };
}

/** This project's `World`, from the module that `cargo xtask build` ships. */
async function ours(name) {
  const { World } = await import("../../www/pkg/collision-widgets.mjs");
  function create({ width, height, gravity, bodies }) {
    // It has no bullet flag: every body is swept.
    const unflagged = bodies.map((body) =>
      Object.fromEntries(Object.entries(body).filter(([key]) => key !== "bullet")),
    );
    const world = new World({ width, height, gravity, sleep: false, bodies: unflagged });
    return { step: () => world.step(), bodies: () => world.bodies(), free: () => world.destroy() };
  }
  return { name, create };
}

const LOADERS = {
  "box2d-simd": (name) => box2d(name, "deluxe"),
  "box2d-compat": (name) => box2d(name, "compat"),
  "collision-widgets": ours,
  "rapier-0.21": (name) => rapier(name, "@dimforge/rapier2d-compat"),
  "rapier-0.19-simd": (name) => rapier(name, "@dimforge/rapier2d-simd-compat"),
  planck,
  matter,
};

export const ENGINES = Object.keys(LOADERS);

/** Loads the named adapters (all of them by default). */
export async function loadEngines(names = ENGINES) {
  const engines = [];
  for (const name of names) {
    if (!ENGINES.includes(name))
      throw new Error(`Unknown engine "${name}"; choose from ${ENGINES.join(", ")}`);
    engines.push(await LOADERS[name](name));
  }
  return engines;
}
