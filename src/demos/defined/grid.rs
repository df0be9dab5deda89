//! The pen's `grid`: lines at each multiple of a spacing, and the axes with as many numbers as fit.

use crate::demos::Units;
use crate::geometry::Aabb;
use crate::input::Value;
use crate::picture::{Color, Picture, Style};
use crate::words::rounded;
use glam::DVec2;

/// In picture pixels. Lines any closer would merge, so only every second or fifth is drawn.
const CLOSEST_LINES: f64 = 5.0;

pub(super) struct Grid {
    /// In the author's units.
    pub spacing: f64,
    pub line: Style,
    /// Of the axes and their numbers.
    pub color: Color,
    pub units: Units,
}

impl Grid {
    pub fn draw(&self, picture: &mut Picture) {
        let area = picture.area;
        let spacing = self.widened(self.spacing, |_| CLOSEST_LINES);
        for axis in 0..2 {
            for place in self.multiples(spacing, axis, area) {
                let [from, to] = self.across(place, axis, area);
                picture.line(
                    from,
                    to,
                    if place == 0.0 { self.color.line(1.25) } else { self.line },
                );
            }
        }
        let origin = self.units.point_in_pixels(DVec2::ZERO);
        for axis in 0..2 {
            let other = 1 - axis;
            if (area.min[other]..=area.max[other]).contains(&origin[other]) {
                self.draw_numbers(spacing, axis, picture);
            }
        }
    }

    fn draw_numbers(&self, spacing: f64, axis: usize, picture: &mut Picture) {
        let area = picture.area;
        let gap = picture.text_size() * 0.3;
        let size_of = |place| picture.size_of_text(&number(place));
        // The longest number is at one end or the other, or next to it.
        let room = |spacing| {
            let places = self.multiples(spacing, axis, area);
            let ends = places.iter().take(2).chain(places.iter().rev().take(2));
            ends.map(|&place| size_of(place)[axis]).fold(0.0, f64::max) + 3.0 * gap
        };
        let mut numbers = Vec::new();
        for place in self.multiples(self.widened(spacing, room), axis, area) {
            let half = size_of(place) / 2.0;
            let tick = self.units.point_in_pixels(DVec2::AXES[axis] * place);
            // Below the x axis and left of the y axis, unless that is off the picture.
            let aside = [DVec2::Y, DVec2::NEG_X][axis] * (half + gap);
            let fits = |at: &DVec2| {
                at.clamp(area.min + half, (area.max - half).max(area.min + half)) == *at
            };
            let centre = [tick + aside, tick - aside].into_iter().find(fits);
            // At the origin it would lie across the other axis.
            numbers.extend(centre.filter(|_| place != 0.0).map(|centre| (number(place), centre)));
        }
        for (text, centre) in numbers {
            picture.text_in_ground(text, centre, self.color);
        }
    }

    /// The least of 1, 2, 5, 10, 20 and so on times `spacing` that is as many pixels as it needs.
    fn widened(&self, spacing: f64, needs: impl Fn(f64) -> f64) -> f64 {
        let mut wide = spacing;
        for factor in [2.0, 2.5, 2.0].into_iter().cycle() {
            if self.units.length_in_pixels(wide) >= needs(wide) {
                break;
            }
            wide *= factor;
        }
        wide
    }

    /// Those that are in the picture.
    fn multiples(&self, spacing: f64, axis: usize, area: Aabb) -> Vec<f64> {
        let span = Aabb::around(&[area.min, area.max].map(|at| self.units.point_in_units(at)));
        let first = (span.min[axis] / spacing).ceil() as i64;
        let last = (span.max[axis] / spacing).floor() as i64;
        (first..=last).map(|count| count as f64 * spacing).collect()
    }

    /// The ends of the line that crosses an axis at this place.
    fn across(&self, place: f64, axis: usize, area: Aabb) -> [DVec2; 2] {
        let at = self.units.point_in_pixels(DVec2::splat(place));
        [area.min, area.max].map(|mut end| {
            end[axis] = at[axis];
            end
        })
    }
}

/// Rounding removes what multiplying tenths leaves behind.
fn number(place: f64) -> String {
    Value::Number(rounded(place, 9)).to_string()
}
