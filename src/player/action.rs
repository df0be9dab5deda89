//! All that can be done to a player, and its report of what that changed.

use super::{Emphasis, Gesture, Written};
use crate::input::Value;

#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Action {
    /// Changes what the author wrote, and so what the reader's way back leads to.
    Author(Edition),
    Time(Travel),
    /// The reader's pointer, keys or tools.
    Hand(Gesture),
    /// Back to frame 0, keeping the seed, the parameters and the start.
    Reset,
    /// Back to what the author wrote.
    Revert,
    Undo,
    /// The reader sets a parameter: its name, and its value.
    Adjust(Value, Value),
    /// The reader chooses how fast it plays.
    Rate(f64),
    /// The reader makes this scene the start.
    Load(Value),
    /// The reader has followed a link, with the data of this share string.
    Link(Value),
    /// A message from the demo's panel. The demo's file says what it may hold.
    Tell(Value),
    /// What the prose asks for, in place of whatever it asked for before.
    Emphasise(Emphasis),
}

#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Edition {
    /// All of it afresh: for another demo, or one that has been defined again.
    Rewrite(Written),
    /// One attribute's name and value, which is null once it is removed.
    Attribute(String, Value),
    /// A parameter's name and value.
    Param(Value, Value),
    /// Some of the view's options. If one is refused, none changes.
    View(Value),
}

#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Travel {
    Play,
    Pause,
    /// This many steps.
    Step(Value),
    Seek(Value),
    /// On to a frame that makes the demo's point by itself.
    ToLesson,
    /// On to this frame for a still. By default that is a shared frame, a defined demo's first, or
    /// else the lesson.
    ToStill(Value),
    /// The reader's Play button.
    Toggle,
    /// The reader's Step button: on to the next frame that differs.
    StepOnce,
    /// Draws this step of the algorithm, from 0, or with none the frame itself.
    Explain(Option<usize>),
    /// On to the first step of the frame after the one that is being explained.
    ExplainNextFrame,
    /// On to the step in which two bodies next meet.
    NextCollision,
}

/// How deep a change goes. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    #[default]
    Shown,
    Edited,
    Restarted,
    Opened,
}

#[derive(Debug, Default, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Changes {
    /// The run was altered or moved on, other than by playback or by the demo's own panel.
    pub edited: bool,
    /// Another run has begun.
    pub restarted: bool,
    /// It was opened from a description, perhaps as another demo.
    pub opened: bool,
    /// The canvas shows another part of the stage.
    pub area: bool,
    pub controls: bool,
    /// Its own language or theme.
    pub look: bool,
    /// It has stopped, or stopped for another reason, or recovered.
    pub failure: bool,
    /// About a scene that was accepted.
    pub warnings: Vec<String>,
    /// Where no next collision was found, how many frames were looked at.
    pub searched: Option<u32>,
}
