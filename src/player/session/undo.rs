//! What the reader has built and then lost from the stage.

use super::Run;
use crate::player::Start;
use std::collections::VecDeque;

const MOST_STEPS: usize = 20;
const MEMORY_CAP: usize = 16 << 20;

/// The newest frame of a run, and the start that it had.
pub struct Work {
    pub run: Run,
    pub start: Start,
}

/// The next to come back is last.
#[derive(Default)]
pub struct Undo(VecDeque<Work>);

impl Undo {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The oldest goes when there is too much. The newest stays, however big.
    pub fn keep(&mut self, work: Work) {
        self.0.push_back(work);
        while self.0.len() > MOST_STEPS || (self.0.len() > 1 && self.bytes() > MEMORY_CAP) {
            self.0.pop_front();
        }
    }

    pub fn take(&mut self) -> Option<Work> {
        self.0.pop_back()
    }

    /// For what an undo takes off the stage. It comes round after the rest, so that undoing goes
    /// further and further back, and yet loses nothing.
    pub fn keep_behind(&mut self, work: Work) {
        self.0.push_front(work);
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(|work| work.run.bytes()).sum()
    }
}
