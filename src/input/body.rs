//! A body, to and from its stored form.

use super::limits::{self, Extent};
use super::{Code, Field, Metadata, Result, Value, choose};
use crate::geometry::{Polygon, PolygonError, Shape};
use crate::physics::{Body, Mass};
use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum ShapeKind {
    #[default]
    Circle,
    Box,
    Polygon,
}

impl ShapeKind {
    pub const ALL: [ShapeKind; 3] = [Self::Circle, Self::Box, Self::Polygon];

    pub fn of(shape: &Shape) -> ShapeKind {
        match shape {
            Shape::Circle { .. } => Self::Circle,
            Shape::Box { .. } => Self::Box,
            Shape::Polygon(_) => Self::Polygon,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Circle => "circle",
            Self::Box => "box",
            Self::Polygon => "polygon",
        }
    }

    pub fn read(field: &Field) -> Result<ShapeKind> {
        Ok(Self::ALL[choose(field, &Self::ALL.map(Self::name), Code::BadValue)?])
    }

    /// The keys that give its size.
    pub(super) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Circle => &["r"],
            Self::Box => &["w", "h"],
            Self::Polygon => &["vertices"],
        }
    }
}

/// What people write for a key that a body must have.
const SYNONYMS: [(&str, &[&str]); 5] = [
    ("shape", &["type", "kind"]),
    ("r", &["radius"]),
    ("w", &["width"]),
    ("h", &["height"]),
    ("vertices", &["points", "verts", "corners"]),
];

/// A key that a body must have. If it has another word for it, the message says which to write.
fn required<'a>(body: &'a Field, key: &'a str) -> Result<Field<'a>> {
    let field = body.key(key);
    let mut synonyms = SYNONYMS.iter().filter(|(own, _)| *own == key).flat_map(|entry| entry.1);
    match synonyms.find(|synonym| field.is_missing() && !body.key(synonym).is_missing()) {
        Some(typed) => {
            Err(field.refuse(Code::BadValue, &format!("write \"{key}\" for \"{typed}\"")))
        }
        None => Ok(field),
    }
}

/// The keys that every body may have, besides those of its size.
pub const COMMON_KEYS: [&str; 16] = [
    "shape",
    "x",
    "y",
    "label",
    "angle",
    "vx",
    "vy",
    "omega",
    "hue",
    "restitution",
    "friction",
    "density",
    "mass",
    "static",
    "locked",
    "color",
];

/// Every key that a body of some shape may have.
pub fn body_keys() -> Vec<&'static str> {
    [&COMMON_KEYS[..], &ShapeKind::ALL.map(ShapeKind::keys).concat()].concat()
}

/// The keys that [`read_shape`] reads.
pub fn shape_keys() -> Vec<&'static str> {
    let sizes = ShapeKind::ALL.map(ShapeKind::keys).concat();
    [&["shape"], &sizes[..], &["x", "y", "angle"]].concat()
}

/// The keys that [`read_shape`] looks for only to say what to write instead.
pub fn shape_synonyms() -> Vec<&'static str> {
    SYNONYMS.iter().flat_map(|(_, synonyms)| *synonyms).copied().collect()
}

/// A body with only its shape and place read.
pub fn read_shape(field: &Field, extent: &Extent) -> Result<Body> {
    field.entries()?;
    let size = |key| required(field, key)?.number(extent.size);
    let shape = match ShapeKind::read(&required(field, "shape")?)? {
        ShapeKind::Circle => Shape::Circle { radius: size("r")? },
        ShapeKind::Box => Shape::Box { size: dvec2(size("w")?, size("h")?) },
        ShapeKind::Polygon => Shape::Polygon(read_polygon(&required(field, "vertices")?, extent)?),
    };
    let coordinate = |key| field.key(key).number_or(0.0, extent.coordinate);
    let position = dvec2(coordinate("x")?, coordinate("y")?);
    let angle = field.key("angle").number_or(0.0, extent.angle)?;
    Ok(Body { angle, ..Body::new(shape, position) })
}

fn read_polygon(field: &Field, extent: &Extent) -> Result<Polygon> {
    let points = field.items(limits::VERTICES)?.map(|vertex| vertex.point(extent.coordinate));
    let vertices = points.collect::<Result<Vec<_>>>()?;
    let polygon = Polygon::new(&vertices).map_err(|error| {
        let (vertex, fault) = match error {
            PolygonError::NoArea { vertex } | PolygonError::NotFinite { vertex } => {
                (vertex, "has no area")
            }
            PolygonError::Concave { vertex } => (vertex, "is concave"),
            PolygonError::SelfCrossing { vertex } => (vertex, "crosses itself"),
        };
        let [x, y] =
            vertices.get(vertex).copied().unwrap_or_default().to_array().map(Value::Number);
        Code::BadPolygon.error(format!(
            "{}: the polygon {fault} at vertex {vertex}, [{x}, {y}]; \
             give three or more corners of a convex outline, in order.",
            field.item(vertex).path()
        ))
    })?;
    Value::Number(polygon.size()).called(&(field.path() + "' span")).number(extent.size)?;
    Ok(polygon)
}

pub fn read_body(field: &Field, extent: &Extent) -> Result<Body> {
    let mut body = read_shape(field, extent)?;
    let number = |key, default, range| field.key(key).number_or(default, range);
    body.velocity = dvec2(number("vx", 0.0, extent.speed)?, number("vy", 0.0, extent.speed)?);
    body.omega = number("omega", 0.0, extent.spin)?;
    body.restitution = number("restitution", body.restitution, limits::RESTITUTION)?;
    body.friction = number("friction", body.friction, limits::FRICTION)?;
    body.is_static = field.key("static").switch_or(false)?;
    body.mass = match (field.key("mass"), field.key("density")) {
        (mass, density) if mass.is_missing() => {
            Mass::Density(density.number_or(1.0, limits::MASS)?)
        }
        (mass, density) if density.is_missing() => Mass::Total(mass.number(limits::MASS)?),
        (mass, _) => return Err(mass.refuse(Code::BadValue, "give mass or density, not both")),
    };
    if !field.key("hue").is_missing() {
        body.hue = Some(number("hue", 0.0, limits::HUE)?);
    }
    Ok(body)
}

pub fn write_bodies(bodies: &[Body], metadata: &[Metadata]) -> Value {
    Value::list(
        bodies.iter().zip(metadata).map(|(body, metadata)| write_body(body, metadata, false)),
    )
}

/// Place and motion are always written. The material is written where it is not the default, or
/// else `in_full`, with a mass for a density.
pub fn write_body(body: &Body, metadata: &Metadata, in_full: bool) -> Value {
    let mut entries = vec![("shape", ShapeKind::of(&body.shape).name().into())];
    match &body.shape {
        Shape::Circle { radius } => entries.push(("r", (*radius).into())),
        Shape::Box { size } => entries.extend([("w", size.x.into()), ("h", size.y.into())]),
        Shape::Polygon(polygon) => {
            entries.push(("vertices", Value::list(polygon.vertices().iter().copied())));
        }
    }
    let default = Body::circle(1.0, DVec2::ZERO);
    let material = |value: Value, is_default: bool| {
        if in_full || !is_default { value } else { Value::Missing }
    };
    let mass = match body.mass {
        _ if in_full => ("mass", written_mass(body).into()),
        Mass::Density(density) => ("density", material(density.into(), body.mass == default.mass)),
        Mass::Total(mass) => ("mass", mass.into()),
    };
    entries.extend([
        ("x", body.position.x.into()),
        ("y", body.position.y.into()),
        ("angle", body.angle.into()),
        ("vx", body.velocity.x.into()),
        ("vy", body.velocity.y.into()),
        ("omega", body.omega.into()),
        ("restitution", material(body.restitution.into(), body.restitution == default.restitution)),
        ("friction", material(body.friction.into(), body.friction == default.friction)),
        mass,
        ("hue", body.hue.into()),
        ("static", material(body.is_static.into(), !body.is_static)),
    ]);
    entries.extend(metadata.entries());
    Value::map(entries)
}

/// Its whole mass, as a number that can be read back.
pub fn written_mass(body: &Body) -> f64 {
    body.total_mass().clamp(limits::MASS[0], limits::MASS[1])
}
