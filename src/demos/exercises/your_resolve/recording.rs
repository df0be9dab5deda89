//! Reads what the panel sends of the learner's run.

use super::MOST_BALLS;
use super::example::Example;
use super::pile::{BIN, Ball, FRAMES, ITERATIONS};
use crate::input::{Field, Result, limits};
use glam::dvec2;

/// For how many frames a wrong response stays marked, so that its mark does not flicker.
const MARK_FRAMES: usize = 15;

/// What came of their code. It is never saved, because their code is not.
pub struct Recording {
    pub frames: Vec<Vec<Ball>>,
    /// For each frame, the pairs to which it gave a wrong response.
    wrong: Vec<Vec<[usize; 2]>>,
    /// The pair on which it broke, in the last frame.
    pub broken: Option<[usize; 2]>,
    pub example: Example,
}

impl Recording {
    /// From `{frames, wrong, broken, example}`. A frame is each ball's x, y, vx and vy in the left bin, and
    /// `example` is `{a, b, e, got: {a, b}, right}`.
    pub fn read(message: &Field, start: &[Ball]) -> Result<Recording> {
        let frames = message.key("frames");
        let frames = frames.items(FRAMES + 1)?.map(|frame| read_frame(&frame, start));
        let mut wrong = Vec::new();
        if let Some(lists) = message.key("wrong").given() {
            for list in lists.items(FRAMES + 1)? {
                let mut pairs = Vec::new();
                for pair in list.items(ITERATIONS * MOST_BALLS * MOST_BALLS)? {
                    pairs.push(read_indices(&pair)?);
                }
                wrong.push(pairs);
            }
        }
        Ok(Recording {
            frames: frames.collect::<Result<_>>()?,
            wrong,
            broken: message.key("broken").given().map(|pair| read_indices(&pair)).transpose()?,
            example: read_example(&message.key("example"))?,
        })
    }

    /// Whether their code gave this pair a wrong response at `frame`, or shortly before.
    pub fn was_just_wrong(&self, pair: [usize; 2], frame: usize) -> bool {
        self.wrong.iter().take(frame + 1).rev().take(MARK_FRAMES).any(|pairs| pairs.contains(&pair))
    }
}

fn read_indices(pair: &Field) -> Result<[usize; 2]> {
    Ok(pair.point([0.0, MOST_BALLS as f64])?.to_array().map(|index| index as usize))
}

fn read_frame(frame: &Field, start: &[Ball]) -> Result<Vec<Ball>> {
    let read = |(i, ball): (usize, &Ball)| {
        let [x, y, vx, vy] = [0, 1, 2, 3].map(|k| frame.item(4 * i + k).number(limits::SPEED));
        // A run that breaks stops before the walls have had their turn.
        let position = dvec2(x?, y?).max(BIN.min).min(BIN.max);
        Ok(Ball { position, velocity: dvec2(vx?, vy?), ..*ball })
    };
    start.iter().enumerate().map(read).collect()
}

fn read_example(example: &Field) -> Result<Example> {
    let read_pair = |from: &Field| {
        let [a, b] = ["a", "b"].map(|name| -> Result<Ball> {
            let ball = from.key(name);
            let [vx, vy] = ["vx", "vy"].map(|key| ball.key(key).number(limits::SPEED));
            Ok(Ball {
                position: ball.point(limits::BODY.coordinate)?,
                velocity: dvec2(vx?, vy?),
                radius: ball.key("r").number(limits::BODY.size)?,
                mass: ball.key("mass").number(limits::MASS)?,
            })
        });
        Result::Ok([a?, b?])
    };
    Ok(Example {
        before: read_pair(example)?,
        restitution: example.key("e").number(limits::RESTITUTION)?,
        after: read_pair(&example.key("got")).ok(),
        is_right: Some(example.key("right").switch()?),
    })
}
