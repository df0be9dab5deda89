//! Arithmetic on four numbers at once, and a few helpers for one.

use glam::{DVec2, dvec2};
use wide::f32x4;

/// Unlike `f64::max`, this is not a function call in WebAssembly. A NaN `a` gives `b`.
#[inline(always)]
pub fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// See [`greater`].
#[inline(always)]
pub fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// One instruction, where `DVec2::length` calls libm's square root, which is software in
/// WebAssembly. Both round exactly, so they give the same bits.
#[inline(always)]
pub fn length(vector: DVec2) -> f64 {
    vector.length_squared().sqrt()
}

/// `value`, kept between `-limit` and `limit`.
#[inline(always)]
pub fn within(value: f64, limit: f64) -> f64 {
    lesser(greater(value, -limit), limit)
}

/// `f32x4::splat`, which a build that favours size turns into a loop. So does `lanes * number`.
#[inline(always)]
pub const fn splat(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// One body's velocity, or its displacement: x, y, the angular part, and a spare lane.
pub type Motion = f32x4;

#[inline(always)]
pub fn motion(linear: DVec2, angular: f64) -> Motion {
    f32x4::from_array([linear.x as f32, linear.y as f32, angular as f32, 0.0])
}

/// The linear and angular parts.
#[inline(always)]
pub fn parts(motion: Motion) -> (DVec2, f64) {
    let [x, y, angular, _] = motion.to_array();
    (dvec2(x.into(), y.into()), angular.into())
}

/// The motions of four bodies, one in each lane.
#[derive(Clone, Copy)]
pub struct Motions {
    pub x: f32x4,
    pub y: f32x4,
    pub angular: f32x4,
}

impl Motions {
    #[inline(always)]
    pub fn gather(from: &[Motion], [i, j, k, l]: [u32; 4]) -> Self {
        let rows = [from[i as usize], from[j as usize], from[k as usize], from[l as usize]];
        let [x, y, angular, _] = transpose(rows);
        Motions { x, y, angular }
    }

    #[inline(always)]
    pub fn scatter(self, to: &mut [Motion], [i, j, k, l]: [u32; 4]) {
        [to[i as usize], to[j as usize], to[k as usize], to[l as usize]] =
            transpose([self.x, self.y, self.angular, f32x4::ZERO]);
    }
}

/// `f32x4::transpose`, which a build that favours size would not inline.
#[inline(always)]
fn transpose([a, b, c, d]: [f32x4; 4]) -> [f32x4; 4] {
    let (ac_low, bd_low) = (a.interleave_low(c), b.interleave_low(d));
    let (ac_high, bd_high) = (a.interleave_high(c), b.interleave_high(d));
    [
        ac_low.interleave_low(bd_low),
        ac_low.interleave_high(bd_low),
        ac_high.interleave_low(bd_high),
        ac_high.interleave_high(bd_high),
    ]
}
