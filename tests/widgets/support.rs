pub use crate::driving::Drive;
use collision_widgets::DVec2;
pub use collision_widgets::demos::all as every_demo;
use collision_widgets::demos::{Explanation, Kind, ParamSpec, Setting};
use collision_widgets::geometry::Aabb;
use collision_widgets::input::{Result, Value};
use collision_widgets::physics::Body;
use collision_widgets::picture::{Color, Drawing, Mark, Screen, Style, Unmeasured};
pub use collision_widgets::player::{Action, Edition, Gesture, Travel};
use collision_widgets::player::{Command, Description, Found, Player, Snapshot, Written};
use collision_widgets::words::Lang;

pub fn map(entries: &[(&str, Value)]) -> Value {
    Value::map(entries.iter().cloned())
}

pub fn number(x: impl Into<f64>) -> Value {
    Value::Number(x.into())
}

/// From `mount`'s options. It is paused, so that a drag carries a body at once.
pub fn mount(demo: &str, options: &Value, warnings: &mut Vec<String>) -> Result<Player> {
    let description = Description::read(&Written::Options(demo.into(), options.clone()), warnings)?;
    let mut player = Player::open(description, false);
    player.time(Travel::Pause);
    Ok(player)
}

pub fn try_open(demo: &str, options: &[(&str, Value)]) -> Result<Player> {
    mount(demo, &map(options), &mut Vec::new())
}

pub fn open(demo: &str, options: &[(&str, Value)]) -> Player {
    try_open(demo, options).unwrap()
}

pub fn start(demo: &str, seed: u32, params: &[(&str, Value)]) -> Player {
    open(demo, &[("seed", number(seed)), ("params", map(params))])
}

pub fn scene(bodies: impl IntoIterator<Item = Value>) -> Value {
    map(&[("bodies", Value::list(bodies))])
}

/// Opens what `Drive::save` gave.
pub fn reopen(demo: &str, saved: &Value) -> Result<Player> {
    try_open(demo, &[("shared", saved.clone())])
}

pub fn set(player: &mut Player, name: &str, value: impl Into<Value>) {
    player.take(Action::Author(Edition::Param(name.into(), value.into())));
}

pub fn view(player: &mut Player, key: &str, value: impl Into<Value>) {
    player.take(Action::Author(Edition::View(map(&[(key, value.into())]))));
}

/// Each end of its range, or each choice.
pub fn extremes(param: &ParamSpec) -> Vec<Value> {
    let settings = match param.kind {
        Kind::Switch => vec![Setting::Switch(false), Setting::Switch(true)],
        Kind::Number { range, .. } | Kind::Whole { range } => range.map(Setting::Number).into(),
        Kind::Choice { names, .. } => (0..names.len()).map(Setting::Choice).collect(),
    };
    settings.into_iter().map(|setting| param.write(setting)).collect()
}

pub fn bodies(player: &Player) -> &[Body] {
    &player.state().scene.bodies
}

pub fn run(player: &mut Player, steps: u32) {
    (0..steps).for_each(|_| player.step());
}

pub fn value(player: &Player, name: &str) -> Value {
    player.summary(Lang::En).values.called("").key(name).value.clone()
}

/// A value that is a number; `None` if it is null.
pub fn amount(player: &Player, name: &str) -> Option<f64> {
    match value(player, name) {
        Value::Number(x) => Some(x),
        Value::Null => None,
        other => panic!("{name} is {other}"),
    }
}

pub fn snapshot(player: &Player) -> Snapshot {
    player.session().run().snapshot(player.summary(Lang::En).values)
}

pub fn description(player: &Player) -> String {
    player.summary(Lang::En).description
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Carries whatever is at `from` to `to`, as a pointer does while paused.
pub fn carry(player: &mut Player, from: DVec2, to: DVec2) {
    assert_eq!(player.press(from, 1.0), Found::Movable, "nothing is at {from}");
    player.command(Command::Drag { to, paused: true });
    player.command(Command::Release);
}

/// From a point to the nearest part of an area.
pub fn distance(point: DVec2, area: Aabb) -> f64 {
    point.distance(point.clamp(area.min, area.max))
}

/// Every number in a text.
pub fn numbers(text: &str) -> Vec<f64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
    words.filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}

pub struct Random(oorandom::Rand64);

impl Random {
    pub fn new(seed: u128) -> Random {
        Random(oorandom::Rand64::new(seed))
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.0.rand_float()
    }

    pub fn point(&mut self, corner: DVec2) -> DVec2 {
        DVec2::new(self.between(0.0, corner.x), self.between(0.0, corner.y))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..count as u64) as usize
    }
}

/// What a player draws.
#[derive(Debug, PartialEq)]
pub struct Seen(pub Drawing);

impl Seen {
    pub fn of(player: &Player, lang: Lang) -> Seen {
        Seen::at_width(player, lang, 600.0)
    }

    pub fn at_width(player: &Player, lang: Lang, width: f64) -> Seen {
        let screen = Screen { zoom: width / player.layout().area.size().x, ..Screen::plain(lang) };
        Seen(player.shown().show(screen, &Unmeasured).0)
    }

    pub fn labels(&self) -> Vec<(&str, Aabb, Color)> {
        let marks = self.0.marks.iter();
        marks
            .filter_map(|mark| {
                if let Mark::Text { text, area, color, .. } = mark {
                    Some((&**text, *area, *color))
                } else {
                    None
                }
            })
            .collect()
    }

    pub fn texts(&self) -> Vec<&str> {
        self.labels().into_iter().map(|label| label.0).collect()
    }

    /// Where the first label that starts like this is.
    pub fn place_of(&self, start: &str) -> Aabb {
        self.labels().into_iter().find(|label| label.0.starts_with(start)).expect(start).1
    }

    pub fn says(&self, text: &str) -> bool {
        self.texts().iter().any(|drawn| drawn.contains(text))
    }

    /// The numbers of the first label that starts like this.
    pub fn numbers_after(&self, start: &str) -> Option<Vec<f64>> {
        self.texts().into_iter().find_map(|text| text.strip_prefix(start)).map(numbers)
    }

    pub fn circles(&self) -> Vec<(DVec2, f64, Style)> {
        let marks = self.0.marks.iter();
        marks
            .filter_map(|mark| {
                if let &Mark::Circle { centre, radius, style } = mark {
                    Some((centre, radius, style))
                } else {
                    None
                }
            })
            .collect()
    }

    /// Where each arrow of this colour starts, and what it spans. An arrow is a line and then a triangle.
    pub fn arrows(&self, color: Color) -> Vec<(DVec2, DVec2)> {
        let arrow = |marks: &[Mark]| match marks {
            [Mark::Path { points: shaft, .. }, Mark::Path { points: head, style, .. }]
                if shaft.len() == 2 && head.len() == 3 && *style == color.fill() =>
            {
                Some((shaft[0], head[0] - shaft[0]))
            }
            _ => None,
        };
        self.0.marks.windows(2).filter_map(arrow).collect()
    }
}

/// Every step of the algorithm in the present frame.
pub fn steps(player: &mut Player) -> Vec<Explanation> {
    let mut step = |index| {
        player.go_to_step(Some(index));
        player.summary(Lang::En).explanation
    };
    let count = step(0).map_or(0, |first| first.count);
    let all = (0..count).map(|index| step(index).unwrap()).collect();
    player.go_to_step(None);
    all
}
