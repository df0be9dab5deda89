//! Showing a run: its picture, its sentence, and the inside of its algorithm.

use super::Player;
use crate::demos::Explained;
use crate::picture::{Color, Picture, Style};
use crate::words::Lang;

impl Player {
    /// Draws the frame, with a ring round the `selected` body.
    pub fn draw(&self, picture: &mut Picture, selected: Option<usize>) {
        picture.surface.clear(picture.size);
        (self.demo.draw)(&self.state, picture);
        if let Some(body) = selected.and_then(|i| self.state.scene.bodies.get(i)) {
            let bounds = body.placed().bounds();
            let ring = Style { width: 2.0, ..Color::INK.dashes() };
            picture.rectangle(bounds.min - 4.0, bounds.max + 4.0, ring);
        }
    }

    pub fn describe(&self, lang: Lang) -> String {
        (self.demo.describe)(&self.state, lang)
    }

    /// Draws one of the things that the algorithm did. For a moving demo that is within the step
    /// that made this frame, or the next one where there is none to go back to. Also returns the
    /// frame at which the step began.
    pub fn explain(&self, index: usize, picture: &mut Picture) -> Option<(Explained, u32)> {
        let explain = self.demo.explain?;
        let earlier = self.history.before_step_to(self.demo, self.state.frame);
        let state = earlier.as_ref().unwrap_or(&self.state);
        picture.surface.clear(picture.size);
        Some((explain(self.demo, state, index, picture), state.frame))
    }
}
