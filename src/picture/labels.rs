//! Gives each label the place that costs least: near its thing, and covering as little as it can.
//!
//! Costs are in lines of text, so a label moves two lines away to save a cost of 2.

use super::obstacle::Obstacle;
use super::{Align, Color, Font};
use crate::geometry::Aabb;
use glam::{DVec2, dvec2};
use std::f64::consts::TAU;

/// Searching is quadratic, and a crowd of labels has no free places anyway.
const MOST_SEARCHES: usize = 40;
const MOST_OBSTACLES: usize = 200;
/// Between a label and the picture's edge.
const MARGIN: f64 = 3.0;
const COST_OF_COVERING_TEXT: f64 = 100.0;

/// From the top of one line to the top of the next, in lines.
const LEADING: f64 = 1.25;

pub(super) struct Label {
    /// Each with its width.
    pub lines: Vec<(String, f64)>,
    pub line_height: f64,
    pub align: Align,
    pub color: Color,
    pub font: Font,
    pub is_right_to_left: bool,
    /// The width and height of all its text.
    pub size: DVec2,
    pub place: Place,
}

pub(super) fn size_of(lines: &[(String, f64)], line_height: f64) -> DVec2 {
    let width = lines.iter().map(|line| line.1).fold(0.0, f64::max);
    dvec2(width, line_height * (1.0 + LEADING * (lines.len() as f64 - 1.0)))
}

pub(super) enum Place {
    /// Centred here, or as near as keeps it in the picture. The others make way for it.
    At(DVec2),
    /// The same, even at the picture's edge.
    Pinned(DVec2),
    /// Centred as near here as other labels allow, and obstacles too unless it is `on_body`.
    Near { centre: DVec2, on_body: bool },
    /// Just outside a shape, or in its middle where there is no room. Only a polygon has `corners`.
    Beside { bounds: Aabb, corners: Vec<DVec2> },
    /// Just off this point and never on it, as nearly in the direction `way` as there is room.
    Off { point: DVec2, way: DVec2 },
}

struct Candidate {
    centre: DVec2,
    /// Of being there, and not in the best place.
    cost: f64,
    /// How many times over it pays for the obstacles that it covers.
    shyness: f64,
}

impl Label {
    /// The best comes first.
    fn candidates(&self) -> Vec<Candidate> {
        const AROUND: [[f64; 2]; 8] =
            [[0., -1.], [0., 1.], [-1., 0.], [1., 0.], [-1., -1.], [1., -1.], [-1., 1.], [1., 1.]];
        let line = self.line_height;
        let mut all = Vec::new();
        let mut add = |centre, cost, shyness| all.push(Candidate { centre, cost, shyness });
        match self.place {
            Place::At(centre) | Place::Pinned(centre) => add(centre, 0.0, 0.0),
            Place::Near { centre, on_body } => {
                let shyness = if on_body { 0.0 } else { 4.0 };
                add(centre, 0.0, shyness);
                for ring in 1..=12 {
                    for way in AROUND {
                        let lines = DVec2::from(way) * 0.65 * f64::from(ring);
                        add(centre + lines * line, lines.length(), shyness);
                    }
                }
            }
            Place::Beside { bounds, ref corners } => {
                let middle = bounds.min.midpoint(bounds.max);
                let reach = (bounds.size() + self.size) / 2.0 + line * 0.35;
                for (rank, way) in AROUND.into_iter().enumerate() {
                    // A corner of the bounds may be far from the shape.
                    let cost = if rank < 4 { 0.1 * rank as f64 } else { 1.0 };
                    add(middle + DVec2::from(way) * reach, cost, 3.0);
                }
                for &corner in corners {
                    add(self.off(corner, (corner - middle).normalize_or_zero(), 0.4), 0.5, 3.0);
                }
                add(middle, 3.0, 0.0);
            }
            Place::Off { point, way } => {
                // A letter hides little of a body, and is best kept by its point.
                let shyness = (self.size.x / line / 4.0).clamp(0.4, 1.0);
                for gap in [0.5, 1.0, 1.6, 2.3, 3.0, 3.8] {
                    for sixteenths in 0..16 {
                        let turn = DVec2::from_angle(TAU * f64::from(sixteenths) / 16.0);
                        // The far side of a line is better than along it.
                        let detour = 0.4 * turn.y.abs() + 0.15 * (1.0 - turn.x);
                        add(self.off(point, turn.rotate(way), gap), gap + detour, shyness);
                    }
                }
            }
        }
        all
    }

    /// Its centre when it stands `gap` lines from a point, in the direction `way`.
    fn off(&self, point: DVec2, way: DVec2, gap: f64) -> DVec2 {
        // The side or the corner that faces the point is the part that comes nearest to it.
        let facing = (way * 2.0).clamp(DVec2::NEG_ONE, DVec2::ONE) * self.size / 2.0;
        point + facing + way * gap * self.line_height
    }

    fn fitted(&self, centre: DVec2, picture: Aabb) -> Aabb {
        let corner = centre - self.size / 2.0;
        if let Place::Pinned(_) = self.place {
            return Aabb { min: corner, max: corner + self.size };
        }
        let min = corner.min(picture.max - self.size - MARGIN).max(picture.min + MARGIN);
        Aabb { min, max: min + self.size }
    }

    fn cheapest(&self, taken: &[Aabb], obstacles: &[Obstacle], picture: Aabb) -> Aabb {
        let candidates = self.candidates();
        let mut best = self.fitted(candidates[0].centre, picture);
        let mut least = f64::INFINITY;
        let mut reach = best;
        for candidate in &candidates {
            let room = padded(self.fitted(candidate.centre, picture));
            reach = Aabb::around(&[reach.min, reach.max, room.min, room.max]);
        }
        let near = obstacles.iter().filter(|obstacle| obstacle.bounds.overlaps(&reach));
        let near = near.filter(|obstacle| !self.is_about_something_in(obstacle.bounds));
        let near: Vec<_> = near.take(MOST_OBSTACLES).collect();

        for Candidate { centre, mut cost, shyness } in candidates {
            if cost >= least {
                continue;
            }
            let spot = self.fitted(centre, picture);
            let room = padded(spot);
            cost += spot.min.midpoint(spot.max).distance(centre) / self.line_height;
            if taken.iter().any(|text| text.overlaps(&room)) {
                cost += COST_OF_COVERING_TEXT;
            }
            for obstacle in near.iter().filter(|obstacle| obstacle.bounds.overlaps(&room)) {
                cost += shyness * obstacle.cost_of_covering(room);
            }
            if cost < least {
                best = spot;
                least = cost;
            }
        }
        best
    }

    /// No place beside its shape is clear of a shape round that one, so that is no reason to cover its own.
    fn is_about_something_in(&self, outer: Aabb) -> bool {
        let Place::Beside { bounds, .. } = self.place else { return false };
        outer.min.cmplt(bounds.min).all() && outer.max.cmpgt(bounds.max).all()
    }

    /// Where each line goes, if all of the text goes here.
    pub fn line_areas(&self, text: Aabb) -> impl Iterator<Item = Aabb> {
        self.lines.iter().enumerate().map(move |(row, &(_, width))| {
            let left = (self.size.x - width) * self.align.share();
            let min = text.min + dvec2(left, row as f64 * LEADING * self.line_height);
            Aabb { min, max: min + dvec2(width, self.line_height) }
        })
    }

    /// The ends of a line from its point to its text, if that had to stand too far off.
    pub fn leader(&self, text: Aabb) -> Option<[DVec2; 2]> {
        let Place::Off { point, .. } = self.place else { return None };
        let room = padded(text);
        let nearest = point.max(room.min).min(room.max);
        (nearest.distance(point) > 1.2 * self.line_height)
            .then(|| [point.move_towards(nearest, 4.0), nearest])
    }
}

/// Where each label's text goes, inside `picture`.
pub(super) fn place(labels: &[Label], obstacles: &[Obstacle], picture: Aabb) -> Vec<Aabb> {
    let mut places = Vec::new();
    let mut taken = Vec::new();
    let mut movable = Vec::new();
    for (i, label) in labels.iter().enumerate() {
        let centre = match label.place {
            Place::At(centre) | Place::Pinned(centre) | Place::Near { centre, .. } => centre,
            Place::Beside { bounds, .. } => bounds.min.midpoint(bounds.max),
            Place::Off { point, way } => label.off(point, way, 0.5),
        };
        places.push(label.fitted(centre, picture));
        match label.place {
            Place::At(_) | Place::Pinned(_) => taken.push(places[i]),
            _ => movable.push(i),
        }
    }
    for i in movable.into_iter().take(MOST_SEARCHES) {
        places[i] = labels[i].cheapest(&taken, obstacles, picture);
        taken.push(padded(places[i]));
    }
    places
}

/// A text with the space that it needs round it.
fn padded(text: Aabb) -> Aabb {
    let padding = dvec2(2.0, text.size().y * 0.1);
    Aabb { min: text.min - padding, max: text.max + padding }
}
