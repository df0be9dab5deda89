//! A scene, to and from its stored form. `docs/scenes.md` describes the format.

use super::body::{self, read_body, shape_name};
use super::{Code, Field, Result, Value, limits, name, write_bodies};
use crate::physics::Scene;
use crate::words::{fill, plain};
use glam::dvec2;

const VERSION: f64 = 1.0;
const KEYS: [&str; 6] = ["version", "bodies", "width", "height", "gravity", "sleep"];
/// A slip repeated on a thousand bodies should not flood the console.
const MOST_WARNINGS: usize = 10;

/// What a demo can use of a scene.
#[derive(Clone, Copy)]
pub struct Takes {
    /// The one shape that it needs, if it cannot take them all.
    pub shape: Option<&'static str>,
    /// The fewest and the most bodies.
    pub count: [usize; 2],
    /// Whether it reads `width`, `height`, `gravity` and `sleep`.
    pub surroundings: bool,
    /// The keys of a body that mean nothing to it, separated by spaces.
    pub ignores: &'static str,
}

impl Takes {
    pub const EVERYTHING: Takes =
        Takes { shape: None, count: [0, limits::BODIES], surroundings: true, ignores: "" };

    /// Whether this key of a body means anything to the demo.
    pub fn reads(&self, key: &str) -> bool {
        !lists(self.ignores, key)
    }
}

/// Reads a scene for `reader`, a demo's id. Keys that will have no effect are added to `warnings`.
pub fn read_scene(
    value: &Value,
    reader: &str,
    takes: &Takes,
    warnings: &mut Vec<String>,
) -> Result<Scene> {
    let whole = value.called("scene");
    whole.entries()?;
    let root = value.called("");
    let version = root.key("version");
    if version.number_or(VERSION, [1.0, limits::COUNTER[1]])? != VERSION {
        let advice = "this release reads scenes of version 1, so update collision-widgets";
        return Err(version.refuse(Code::BadScene, advice));
    }
    let ignored = if takes.surroundings { "" } else { "width height gravity sleep" };
    let mut sifter = Sifter { reader, warnings };
    let used = sifter.sift(&root, &KEYS, ignored)?;
    let used = used.called("");

    let mut scene = Scene::default();
    let side = |key, default| used.key(key).number_or(default, limits::SCENE_SIDE);
    scene.size = dvec2(side("width", scene.size.x)?, side("height", scene.size.y)?);
    scene.sleep = used.key("sleep").switch_or(scene.sleep)?;
    if !used.key("gravity").is_missing() {
        scene.gravity = used.key("gravity").point(limits::GRAVITY)?;
    }

    let bodies = root.key("bodies");
    let count = if bodies.is_missing() { 0 } else { bodies.length(limits::BODIES)? };
    for i in 0..count {
        let field = bodies.item(i);
        let shape = read_body(&field)?.shape;
        if let Some(needed) = takes.shape.filter(|&needed| needed != shape_name(&shape)) {
            let advice = fill("{0} takes only \"{1}\"", &[reader, needed]);
            return Err(field.key("shape").refuse(Code::BadScene, &advice));
        }
        let used = sifter.sift(&field, &body::keys(&shape), takes.ignores)?;
        scene.bodies.push(read_body(&used.called(""))?);
    }
    let [fewest, most] = takes.count;
    if count < fewest || count > most {
        let (code, advice) = match fewest {
            _ if fewest == most => (Code::BadScene, "{0} takes exactly {1} bodies"),
            _ => (Code::OverLimit, "{0} takes at most {1} bodies"),
        };
        return Err(bodies.refuse(code, &fill(advice, &[reader, &plain(most as f64)])));
    }
    Ok(scene)
}

struct Sifter<'a> {
    reader: &'a str,
    warnings: &'a mut Vec<String>,
}

impl Sifter<'_> {
    /// The entries of an object that will be used. Each of the others earns a warning.
    fn sift(&mut self, field: &Field, known: &[&str], ignored: &str) -> Result<Value> {
        let mut used = Value::map();
        for (typed, value) in field.entries()? {
            let Some(&key) = known.iter().find(|key| name::same(typed, key)) else {
                let template = "{0} is unknown, and ignored.{2}";
                self.warn(template, field, typed, known);
                continue;
            };
            if !used.called("").key(key).is_missing() {
                let advice = "it is given twice, so drop one";
                return Err(field.key(key).refuse(Code::BadScene, advice));
            }
            if !lists(ignored, key) {
                used.put(key, value.clone());
            } else if !is_at_rest(key, value) {
                self.warn("{0} is ignored by {1}.", field, typed, known);
            }
        }
        Ok(used)
    }

    fn warn(&mut self, template: &str, field: &Field, key: &str, known: &[&str]) {
        if self.warnings.len() < MOST_WARNINGS {
            let suggestion = name::suggestion(key, known);
            self.warnings.push(fill(template, &[&field.key(key).path(), self.reader, &suggestion]));
        }
    }
}

fn lists(keys: &str, key: &str) -> bool {
    keys.as_bytes().split(|&c| c == b' ').any(|listed| listed == key.as_bytes())
}

/// Every snapshot has these zeros, and passing a snapshot back is no slip.
fn is_at_rest(key: &str, value: &Value) -> bool {
    matches!(key, "angle" | "vx" | "vy" | "omega") && matches!(value, Value::Number(0.0))
}

/// Writes only what a demo with these `takes` reads back.
pub fn write_scene(scene: &Scene, takes: &Takes) -> Value {
    let mut out = Value::map();
    out.put_number("version", VERSION);
    if takes.surroundings {
        out.put_number("width", scene.size.x).put_number("height", scene.size.y);
        out.put("gravity", Value::point(scene.gravity)).put("sleep", Value::Switch(scene.sleep));
    }
    out.put("bodies", write_bodies(&scene.bodies));
    out
}
