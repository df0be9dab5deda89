//! A run as plain data: the snapshot, and what a share string holds.

use super::Player;
use crate::demos::Edit;
use crate::input::{Code, Result, Value, limits, read_scene, write_bodies, write_scene};

const LONGEST_MEMO: usize = 1024;

impl Player {
    /// `{demo, frame, params}`.
    pub fn outline(&self) -> Value {
        let mut params = Value::map();
        for (param, &value) in self.demo.params.iter().zip(&self.state.values) {
            params.put(param.name, param.write(value));
        }
        let mut out = Value::map();
        out.put_text("demo", self.demo.id).put_number("frame", f64::from(self.state.frame));
        out.put("params", params);
        out
    }

    pub fn snapshot(&self) -> Value {
        let scene = &self.state.scene;
        let mut out = self.outline();
        out.put_number("width", scene.size.x).put_number("height", scene.size.y);
        out.put("bodies", write_bodies(&scene.bodies));
        out
    }

    /// The setup that [`Player::new`] takes, and with it the frame itself, as `now` and `memo`.
    pub fn save(&self) -> Value {
        let (state, takes) = (&self.state, &self.demo.takes);
        let mut out = self.outline();
        out.put_number("seed", state.seed);
        if let Some(scene) = &self.authored {
            out.put("scene", write_scene(scene, takes));
        }
        out.put("now", write_scene(&state.scene, takes));
        out.put("memo", Value::list(state.memo.len(), &|i| Value::Number(state.memo[i])));
        out
    }

    /// Opens what [`save`](Self::save) gave, checked like any other input.
    pub fn restore(saved: &Value) -> Result<Player> {
        let mut player = Player::new(saved, &mut Vec::new())?;
        let (demo, saved) = (player.demo, saved.called(""));
        let mut state = player.state.clone();
        let now = read_scene(saved.key("now").value, demo.id, &demo.takes, &mut Vec::new())?;
        if demo.takes.surroundings {
            state.scene = now;
        } else {
            state.scene.bodies = now.bodies;
        }
        state.frame = saved.key("frame").whole_number(limits::COUNTER)? as u32;
        state.memo = read_memo(saved.key("memo").value)?;
        (demo.edited)(&mut state, Edit::Restored);
        player.begin_at(state);
        Ok(player)
    }

    /// Replaces the memo, for the demo whose numbers come from the page: `check-your-code`.
    pub fn annotate(&mut self, memo: &Value) -> Result<()> {
        self.state.memo = read_memo(memo)?;
        self.history = super::History::starting_at(&self.state);
        Ok(())
    }
}

fn read_memo(memo: &Value) -> Result<Vec<f64>> {
    let field = memo.called("memo");
    let mut numbers = Vec::new();
    for i in
        0..field.length(LONGEST_MEMO).map_err(|_| field.refuse(Code::BadShare, "it is damaged"))?
    {
        numbers.push(field.item(i).number([f64::MIN, f64::MAX])?);
    }
    Ok(numbers)
}
