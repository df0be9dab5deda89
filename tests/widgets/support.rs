use collision_widgets::DVec2;
use collision_widgets::demos::Explained;
use collision_widgets::input::Value;
use collision_widgets::physics::Body;
use collision_widgets::picture::{Color, Picture, Style, Surface};
use collision_widgets::player::{Command, Player};
use collision_widgets::words::Lang;

pub fn map(entries: &[(&str, Value)]) -> Value {
    Value::Map(entries.iter().map(|(key, value)| (key.to_string(), value.clone())).collect())
}

pub fn number(x: impl Into<f64>) -> Value {
    Value::Number(x.into())
}

pub fn start(demo: &str, seed: u32, params: &[(&str, Value)]) -> Player {
    let setup =
        map(&[("demo", Value::text(demo)), ("seed", number(seed)), ("params", map(params))]);
    Player::new(&setup, &mut Vec::new()).unwrap()
}

pub fn bodies(player: &Player) -> &[Body] {
    &player.state().scene.bodies
}

pub fn run(player: &mut Player, steps: u32) {
    (0..steps).for_each(|_| player.step());
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Carries whatever is at `from` to `to`, as a pointer does while paused.
pub fn carry(player: &mut Player, from: DVec2, to: DVec2) {
    let handle = player.handle_at(from, 1.0).expect("there is something to grab");
    player.command(Command::Grab { handle, at: from });
    player.command(Command::Drag { to, paused: true });
    player.command(Command::Release);
}

/// A surface that writes down what it is asked to draw.
#[derive(Default, Debug, PartialEq)]
pub struct Recording {
    pub marks: Vec<(Vec<DVec2>, Style)>,
    pub texts: Vec<String>,
}

impl Surface for Recording {
    fn circle(&mut self, centre: DVec2, radius: f64, style: Style) {
        self.marks.push((vec![centre, DVec2::splat(radius)], style));
    }

    fn path(&mut self, points: &[DVec2], _: bool, style: Style) {
        self.marks.push((points.to_vec(), style));
    }

    fn block(&mut self, min: DVec2, size: DVec2, color: Color) {
        self.marks.push((vec![min, size], color.fill()));
    }

    fn text(&mut self, text: &str, _: DVec2, _: f64, _: f64, _: Color) {
        self.texts.push(text.into());
    }
}

impl Recording {
    fn picture(&mut self, player: &Player, lang: Lang) -> Picture<'_> {
        Picture { surface: self, size: player.state().scene.size, lang, on_light: false, zoom: 1.0 }
    }

    pub fn of(player: &Player, lang: Lang) -> Recording {
        let mut recording = Recording::default();
        player.draw(&mut recording.picture(player, lang), None);
        recording
    }

    pub fn says(&self, text: &str) -> bool {
        self.texts.iter().any(|drawn| drawn.contains(text))
    }
}

/// Every step of the algorithm in the present frame.
pub fn steps(player: &Player, lang: Lang) -> Vec<Explained> {
    let step = |index| player.explain(index, &mut Recording::default().picture(player, lang));
    let count = step(0).map_or(0, |(first, _)| first.count);
    (0..count).map(|index| step(index).unwrap().0).collect()
}
