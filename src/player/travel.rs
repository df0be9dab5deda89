//! Moving through a run's frames, and through the steps of its algorithm.

use super::{Context, Depth, Player, Session, Travel};
use crate::input::{Result, Value};

impl Player {
    pub(super) fn travel(&mut self, travel: Travel, context: Context) -> Result<Depth> {
        let Player { authored, session, view } = self;
        let about = authored.about();
        let now = session.run().state.frame;
        let timing = session.run().timing();
        match travel {
            Travel::Play => view.set_playing(about, true),
            Travel::Pause => view.set_playing(about, false),
            Travel::Step(count) => {
                let count =
                    count.called("the step count").whole_number([0.0, timing.most_steps])?;
                session.step(count as u32);
                if count > 0.0 {
                    view.arrive(about);
                }
            }
            Travel::Seek(frame) => {
                session.seek(&frame)?;
                view.arrive(about);
            }
            Travel::ToLesson => {
                session.run_to_lesson();
                view.arrive(about);
            }
            Travel::ToStill(frame) => run_to_still(session, &frame)?,
            Travel::Toggle => {
                // Otherwise it was going to play anyway.
                if authored.opens_paused() {
                    session.note_exploring();
                }
                view.set_playing(about, !view.is_playing());
            }
            Travel::StepOnce => {
                session.note_exploring();
                session.step(timing.steps_a_press);
                view.arrive(about);
            }
            Travel::Explain(step) => {
                session.note_exploring();
                view.go_to_step(about, step);
            }
            Travel::ExplainNextFrame if about.stepper.is_per_frame() => {
                let explained = session.timeline().explained().state.frame;
                session.step(explained.saturating_add(2) - now);
                view.arrive(about);
            }
            Travel::ExplainNextFrame => {}
            Travel::NextCollision => match session.timeline().next_collision() {
                Ok((frames, step)) => {
                    session.note_exploring();
                    session.step(frames);
                    view.go_to_step(about, Some(step));
                }
                Err(frames) => context.changes.searched = Some(frames),
            },
        }
        Ok(Depth::Edited)
    }
}

fn run_to_still(session: &mut Session, frame: &Value) -> Result<()> {
    let run = session.run();
    let now = f64::from(run.state.frame);
    match frame.called("frame").given() {
        Some(frame) => {
            let frame = frame.whole_number([now, now + run.timing().most_steps])?;
            session.step((frame - now) as u32);
        }
        None if session.began_at_shared_frame() || run.about().is_defined() => {}
        None => session.run_to_lesson(),
    }
    Ok(())
}
