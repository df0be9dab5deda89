//! A scene, to and from its stored form. `docs/scenes.md` describes the format.

use super::body::{COMMON_KEYS, read_body};
use super::{
    BodyId, Code, Field, Metadata, OwnKeys, Result, ShapeKind, Value, check_data_size, limits,
    name, write_bodies,
};
use crate::physics::{Body, Scene};
use glam::{DVec2, dvec2};
use std::ops::RangeInclusive;

const VERSION: f64 = 1.0;
const SURROUNDINGS: [&str; 4] = ["width", "height", "gravity", "sleep"];
/// A slip repeated on a thousand bodies should not flood the console.
const MOST_WARNINGS: usize = 10;

/// A scene as a figure holds it.
#[derive(Clone, Default)]
pub struct FigureScene {
    pub scene: Scene,
    /// One for each body.
    pub metadata: Vec<Metadata>,
}

/// What a body may have besides its shape, position and label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Angle,
    Velocity,
    Spin,
    Hue,
    Material,
}

impl Property {
    pub const ALL: [Property; 5] =
        [Self::Angle, Self::Velocity, Self::Spin, Self::Hue, Self::Material];

    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Angle => &["angle"],
            Self::Velocity => &["vx", "vy"],
            Self::Spin => &["omega"],
            Self::Hue => &["hue"],
            Self::Material => &["restitution", "friction", "density", "mass", "static"],
        }
    }

    fn clear(self, body: &mut Body) {
        match self {
            Self::Angle => body.angle = 0.0,
            Self::Velocity => body.velocity = DVec2::ZERO,
            Self::Spin => body.omega = 0.0,
            Self::Hue => body.hue = None,
            Self::Material => {
                let Body { restitution, friction, mass, is_static, .. } =
                    Body::circle(1.0, DVec2::ZERO);
                *body = Body { restitution, friction, mass, is_static, ..body.clone() };
            }
        }
    }
}

/// What a demo can use of a scene.
#[derive(Clone)]
pub struct SceneSpec {
    pub shapes: &'static [ShapeKind],
    pub count: RangeInclusive<usize>,
    pub properties: &'static [Property],
    /// Whether it reads `width`, `height`, `gravity` and `sleep`.
    pub surroundings: bool,
    /// Whether a body's unknown keys are its own data, and so no slip.
    pub own_keys: bool,
}

impl SceneSpec {
    pub const EVERYTHING: SceneSpec = SceneSpec {
        surroundings: true,
        ..SceneSpec::bodies(&ShapeKind::ALL, 0..=limits::BODIES, &Property::ALL)
    };

    /// Bodies alone, on the demo's own stage.
    pub const fn bodies(
        shapes: &'static [ShapeKind],
        count: RangeInclusive<usize>,
        properties: &'static [Property],
    ) -> SceneSpec {
        SceneSpec { shapes, count, properties, surroundings: false, own_keys: false }
    }
}

/// Reads a scene for `reader`, a demo's id. Keys that will have no effect are added to `warnings`.
pub fn read_scene(
    value: &Value,
    reader: &str,
    spec: &SceneSpec,
    warnings: &mut Vec<String>,
) -> Result<FigureScene> {
    check_outline(value)?;
    let root = value.called("");
    let mut keys = KeyCheck { reader, warnings };
    let ignored = if spec.surroundings { &[][..] } else { &SURROUNDINGS };
    keys.check(&root, &[&["version", "bodies"][..], &SURROUNDINGS].concat(), ignored, &[])?;
    let mut scene = if spec.surroundings { read_surroundings(&root)? } else { Scene::default() };

    let unused: Vec<_> =
        Property::ALL.into_iter().filter(|it| !spec.properties.contains(it)).collect();
    let ignored: Vec<_> = unused.iter().flat_map(|property| property.keys()).copied().collect();

    let bodies = root.key("bodies");
    let mut metadata = Vec::new();
    if !bodies.is_missing() {
        for field in bodies.items(limits::BODIES)? {
            let mut body = read_body(&field, &limits::BODY)?;
            let kind = ShapeKind::of(&body.shape);
            if !spec.shapes.contains(&kind) {
                let names: Vec<_> = spec.shapes.iter().map(|kind| kind.name()).collect();
                let advice = format!("{reader} takes only \"{}\"", names.join("\" or \""));
                return Err(field.key("shape").refuse(Code::BadScene, &advice));
            }
            let own_keys =
                if spec.own_keys { OwnKeys::read(&field, kind)? } else { OwnKeys::default() };
            keys.check(
                &field,
                &[&COMMON_KEYS, kind.keys()].concat(),
                &ignored,
                own_keys.entries(),
            )?;
            unused.iter().for_each(|property| property.clear(&mut body));
            let id = BodyId(scene.bodies.len());
            metadata.push(Metadata::read(id, &field, own_keys, &mut |warning| keys.warn(warning))?);
            scene.bodies.push(body);
        }
    }
    if !spec.count.contains(&scene.bodies.len()) {
        let most = spec.count.end();
        let (code, limit) = if spec.count.start() == most {
            (Code::BadScene, "exactly")
        } else {
            (Code::OverLimit, "at most")
        };
        let noun = if *most == 1 { "body" } else { "bodies" };
        return Err(bodies.refuse(code, &format!("{reader} takes {limit} {most} {noun}")));
    }
    check_data_size(metadata.iter().map(|body| body.own_keys.bytes).sum())?;
    Ok(FigureScene { scene, metadata })
}

/// Refuses what is not a scene of this version, and what would open as an empty one by mistake.
fn check_outline(value: &Value) -> Result<()> {
    let whole = value.called("scene");
    let root = value.called("");
    if let Value::List(_) = value {
        return Err(whole.refuse(Code::BadValue, "use an object, and write {\"bodies\": [...]}"));
    }
    let entries = whole.entries()?;
    let version = root.key("version");
    if version.number_or(VERSION, [1.0, limits::COUNTER[1]])? != VERSION {
        let advice = "this release reads scenes of version 1, so update collision-widgets";
        return Err(version.refuse(Code::BadScene, advice));
    }
    if root.key("bodies").is_missing() { check_no_stray_bodies(value, entries) } else { Ok(()) }
}

/// Refuses bodies that are anywhere but under `bodies`, which would give an empty stage.
fn check_no_stray_bodies(value: &Value, entries: &[(String, Value)]) -> Result<()> {
    let misspelt = entries.iter().find(|(typed, value)| {
        matches!(value, Value::List(_) | Value::Map(_))
            && name::nearest(typed, &["bodies"]).is_some()
    });
    if let Some((typed, _)) = misspelt {
        return Err(Code::BadScene.error(format!(
            "The scene has no bodies, and \"{typed}\" is unknown. Did you mean \"bodies\"?"
        )));
    }
    let is_body = |value: &Value| !value.called("").key("shape").is_missing();
    let holds_bodies = |value: &Value| match value {
        Value::List(items) => items.iter().any(|item| matches!(item, Value::Map(_))),
        _ => is_body(value) || !value.called("").key("bodies").is_missing(),
    };
    let fault = match entries.iter().find(|(_, value)| holds_bodies(value)) {
        _ if is_body(value) => "it is one bare body".into(),
        Some((typed, _)) => format!("{} is unknown", Value::from(&**typed)),
        None => return Ok(()),
    };
    Err(Code::BadScene.error(format!(
        "The scene has no bodies, and {fault}; write {{\"bodies\": [...]}} as the whole scene."
    )))
}

fn read_surroundings(root: &Field) -> Result<Scene> {
    let mut scene = Scene::default();
    let side = |key, default| root.key(key).number_or(default, limits::SCENE_SIDE);
    scene.size = dvec2(side("width", scene.size.x)?, side("height", scene.size.y)?);
    scene.sleep = root.key("sleep").switch_or(scene.sleep)?;
    if !root.key("gravity").is_missing() {
        scene.gravity = root.key("gravity").point(limits::GRAVITY)?;
    }
    Ok(scene)
}

struct KeyCheck<'a> {
    reader: &'a str,
    warnings: &'a mut Vec<String>,
}

impl KeyCheck<'_> {
    fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }

    /// Refuses a key that is given twice, and warns of each that is unknown or ignored. `own` are
    /// passed over.
    fn check(
        &mut self,
        field: &Field,
        known: &[&str],
        ignored: &[&str],
        own: &[(String, Value)],
    ) -> Result<()> {
        let mut seen = Vec::new();
        let mut own = own.iter().peekable();
        for (typed, value) in field.entries()? {
            if own.next_if(|(key, _)| key == typed).is_some() {
                continue;
            }
            let key = known.iter().find(|key| name::same(typed, key));
            if let Some(key) = key.filter(|key| seen.contains(key)) {
                return Err(field
                    .key(key)
                    .refuse(Code::BadScene, "it is given twice, so drop one"));
            }
            seen.extend(key);
            let path = || field.key(typed).path();
            match key {
                _ if self.warnings.len() >= MOST_WARNINGS => {}
                None => {
                    let suggestion = name::suggestion(typed, known);
                    self.warnings.push(format!("{} is unknown, and ignored.{suggestion}", path()));
                }
                Some(key) if ignored.contains(key) && !is_at_rest(key, value) => {
                    self.warnings.push(format!("{} is ignored by {}.", path(), self.reader));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }
}

/// Every snapshot has these zeros, and passing a snapshot back is no slip.
fn is_at_rest(key: &str, value: &Value) -> bool {
    matches!(key, "angle" | "vx" | "vy" | "omega") && matches!(value, Value::Number(0.0))
}

/// Writes only what a demo with this `spec` reads back.
pub fn write_scene(scene: &Scene, metadata: &[Metadata], spec: &SceneSpec) -> Value {
    let mut entries = vec![("version", VERSION.into())];
    if spec.surroundings {
        entries.extend([
            ("width", scene.size.x.into()),
            ("height", scene.size.y.into()),
            ("gravity", scene.gravity.into()),
            ("sleep", scene.sleep.into()),
        ]);
    }
    entries.push(("bodies", write_bodies(&scene.bodies, metadata)));
    Value::map(entries)
}
