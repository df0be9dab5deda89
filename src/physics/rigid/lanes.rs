//! Arithmetic on four numbers at once, and a quick length for one vector.

use glam::{DVec2, dvec2};
use wide::f32x4;

/// One instruction, where `DVec2::length` calls libm's square root, which is software in
/// WebAssembly. Both round exactly, so they give the same bits.
pub fn length(vector: DVec2) -> f64 {
    vector.length_squared().sqrt()
}

/// `f32x4::splat`, which a build that favours size turns into a loop. So does `lanes * number`.
pub const fn splat(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// One body's velocity, or its displacement: x, y, the angular part, and a spare lane.
pub type Motion = f32x4;

pub fn motion(linear: DVec2, angular: f64) -> Motion {
    f32x4::from_array([linear.x as f32, linear.y as f32, angular as f32, 0.0])
}

/// The linear and angular parts.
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

// Left as calls, these pass their lanes through memory, and a step takes a fifth longer.
impl Motions {
    #[inline(always)]
    pub fn gather(from: &[Motion], [i, j, k, l]: [u32; 4]) -> Self {
        let rows = [from[i as usize], from[j as usize], from[k as usize], from[l as usize]];
        let [x, y, angular, _] = f32x4::transpose(rows);
        Motions { x, y, angular }
    }

    #[inline(always)]
    pub fn scatter(self, to: &mut [Motion], [i, j, k, l]: [u32; 4]) {
        [to[i as usize], to[j as usize], to[k as usize], to[l as usize]] =
            f32x4::transpose([self.x, self.y, self.angular, f32x4::ZERO]);
    }
}
