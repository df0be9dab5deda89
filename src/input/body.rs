//! A body, to and from its stored form.

use super::limits::{self, Extent};
use super::{Code, Field, Result, Value, choose};
use crate::geometry::{Polygon, PolygonError, Shape};
use crate::physics::{Body, Mass};
use crate::words::plain;
use glam::{DVec2, dvec2};

const SHAPES: [&str; 3] = ["circle", "box", "polygon"];

pub fn shape_name(shape: &Shape) -> &'static str {
    match shape {
        Shape::Circle { .. } => SHAPES[0],
        Shape::Box { .. } => SHAPES[1],
        Shape::Polygon(_) => SHAPES[2],
    }
}

/// The keys that a body of this shape may have.
pub(super) fn keys(shape: &Shape) -> Vec<&'static str> {
    let own: &[&str] = match shape {
        Shape::Circle { .. } => &["r"],
        Shape::Box { .. } => &["w", "h"],
        Shape::Polygon(_) => &["vertices"],
    };
    let mut keys = vec!["shape", "x", "y", "angle", "vx", "vy", "omega", "hue"];
    keys.extend_from_slice(&["restitution", "friction", "density", "mass", "static"]);
    keys.extend_from_slice(own);
    keys
}

/// A body with only its shape and place read.
pub fn read_shape(field: &Field, extent: &Extent) -> Result<Body> {
    field.entries()?;
    let size = |key| field.key(key).number(extent.size);
    let shape = match choose(&field.key("shape"), &SHAPES, Code::BadValue)? {
        0 => Shape::Circle { radius: size("r")? },
        1 => Shape::Box { size: dvec2(size("w")?, size("h")?) },
        _ => Shape::Polygon(read_polygon(&field.key("vertices"), extent)?),
    };
    let coordinate = |key| field.key(key).number_or(0.0, extent.coordinate);
    let position = dvec2(coordinate("x")?, coordinate("y")?);
    let angle = field.key("angle").number_or(0.0, limits::ANGLE)?;
    Ok(Body { angle, ..Body::new(shape, position) })
}

fn read_polygon(field: &Field, extent: &Extent) -> Result<Polygon> {
    let mut vertices = Vec::new();
    for i in 0..field.length(limits::VERTICES)? {
        vertices.push(field.item(i).point(extent.coordinate)?);
    }
    let refuse = |vertex: usize, fault| {
        let DVec2 { x, y } = vertices.get(vertex).copied().unwrap_or_default();
        Code::BadPolygon.error(
            "{0}: the polygon {1} at vertex {2}, [{3}, {4}]; give three or more corners of a convex outline, in order.",
            &[&field.item(vertex).path(), fault, &plain(vertex as f64), &plain(x), &plain(y)],
        )
    };
    let polygon = Polygon::new(&vertices).map_err(|error| match error {
        PolygonError::NoArea { vertex } | PolygonError::NotFinite { vertex } => {
            refuse(vertex, "has no area")
        }
        PolygonError::Concave { vertex } => refuse(vertex, "is concave"),
        PolygonError::SelfCrossing { vertex } => refuse(vertex, "crosses itself"),
    })?;
    let bounds = Shape::Polygon(polygon.clone()).at(DVec2::ZERO, 0.0).bounds();
    let span = Value::Number((bounds.max - bounds.min).max_element());
    span.called(&(field.path() + "' span")).number(extent.size)?;
    Ok(polygon)
}

pub(super) fn read_body(field: &Field) -> Result<Body> {
    let mut body = read_shape(field, &limits::BODY)?;
    let number = |key, default, range| field.key(key).number_or(default, range);
    body.velocity = dvec2(number("vx", 0.0, limits::SPEED)?, number("vy", 0.0, limits::SPEED)?);
    body.omega = number("omega", 0.0, limits::SPIN)?;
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

pub fn write_bodies(bodies: &[Body]) -> Value {
    Value::list(bodies.len(), &|i| write_body(&bodies[i]))
}

/// Place and motion are always written; the material only where it is not the default.
fn write_body(body: &Body) -> Value {
    let mut out = Value::map();
    out.put_text("shape", shape_name(&body.shape));
    match &body.shape {
        Shape::Circle { radius } => out.put_number("r", *radius),
        Shape::Box { size } => out.put_number("w", size.x).put_number("h", size.y),
        Shape::Polygon(polygon) => out.put("vertices", Value::points(polygon.vertices())),
    };
    let default = Body::circle(1.0, DVec2::ZERO);
    let (mass_key, mass) = match body.mass {
        Mass::Density(density) => ("density", density),
        Mass::Total(mass) => ("mass", mass),
    };
    for (key, number, wanted) in [
        ("x", body.position.x, true),
        ("y", body.position.y, true),
        ("angle", body.angle, true),
        ("vx", body.velocity.x, true),
        ("vy", body.velocity.y, true),
        ("omega", body.omega, true),
        ("restitution", body.restitution, body.restitution != default.restitution),
        ("friction", body.friction, body.friction != default.friction),
        (mass_key, mass, body.mass != default.mass),
        ("hue", body.hue.unwrap_or_default(), body.hue.is_some()),
    ] {
        if wanted {
            out.put_number(key, number);
        }
    }
    if body.is_static {
        out.put("static", Value::Switch(true));
    }
    out
}
