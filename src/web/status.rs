//! What the shell needs to know of a figure. Tsify generates the TypeScript of each struct here.

use crate::demos::{Effect, Explanation, Handle, Kind, Setting};
use crate::input::Value;
use crate::player::{Player, Start, Summary, Target, Theme};
use crate::words::Lang;
use serde::Serialize;
use tsify::Tsify;

/// How it is shown. This is cheap, and changes only when somebody acts.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Presentation<'a> {
    /// The part of the stage that the canvas shows, in picture pixels.
    area: Area,
    stage_width: f64,
    lang: Option<&'a str>,
    theme: Option<Theme>,
    playing: bool,
    /// Whether the author meant it to stand still until the reader plays it.
    opens_paused: bool,
    /// Whether steps will come by themselves.
    running: bool,
    /// The controls in view, and those that are folded away.
    controls: Vec<&'a str>,
    folded: Vec<&'a str>,
    /// What the reader may do just now.
    handles: Vec<&'a str>,
    /// Whether a click on empty space adds a body.
    editable: bool,
    /// Whether a step of the algorithm is drawn in place of the frame.
    stepping: bool,
    /// Whether the author's view names a step.
    opens_on_step: bool,
    shows_selection: bool,
    rate: f64,
}

#[derive(Serialize, Tsify)]
pub struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

/// How it stands at this frame.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Status<'a> {
    frame: u32,
    /// The frames that the clock shows.
    clock: u32,
    oldest: u32,
    newest: u32,
    cut_short: bool,
    #[tsify(type = "Record<string, number | boolean | string>")]
    params: Value,
    /// The parameters that something else decides just now, and the values in force.
    #[tsify(type = "Record<string, number | boolean | string>")]
    overruled: Value,
    /// What a reset goes back to: the demo's own start, the author's scene, or the reader's.
    #[tsify(type = r#""own" | "authored" | "loaded""#)]
    start: &'static str,
    /// The parameters that choose among the demo's own starts.
    picks_start: Vec<&'a str>,
    /// Whether the reader has handled the bodies since the start.
    arranged: bool,
    /// Whether the reader has made it differ from what the author wrote.
    changed: bool,
    can_undo: bool,
    /// Whether the run began at a shared frame.
    shared: bool,
    #[tsify(type = "Record<string, number | boolean | string | null>")]
    values: &'a Value,
    title: String,
    description: &'a str,
    /// The place in its list of the selected body or knob, from 1, and where it is.
    selection: Option<Selection>,
    step: Option<Step<'a>>,
}

#[derive(Serialize, Tsify)]
pub struct Selection {
    #[tsify(type = r#""body" | "knob""#)]
    kind: &'static str,
    number: u32,
    x: f64,
    y: f64,
}

/// The step of the algorithm that is drawn.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Step<'a> {
    index: u32,
    count: u32,
    /// The frame that it sets out from, if each frame has its own steps.
    frame: Option<u32>,
    name: &'a str,
    caption: &'a str,
    snippets: &'a [&'a str],
    printed: bool,
    fault: Option<&'static str>,
}

impl<'a> Presentation<'a> {
    pub fn of(player: &'a Player) -> Self {
        let authored = player.authored();
        let shown = player.shown();
        let area = shown.layout().area;
        let [controls, folded] = authored.view.controls.split(authored.about());
        let handles = authored.about().handling.handles.iter();
        Presentation {
            area: Area {
                x: area.min.x,
                y: area.min.y,
                width: area.size().x,
                height: area.size().y,
            },
            stage_width: shown.stage_width(),
            lang: authored.lang.as_deref(),
            theme: authored.theme,
            playing: player.view().is_playing(),
            opens_paused: authored.opens_paused(),
            running: shown.is_running(),
            controls,
            folded,
            handles: handles.filter(|&&kind| shown.allows(kind)).map(|kind| kind.name()).collect(),
            editable: shown.edits_on_picture(),
            stepping: player.view().step().is_some(),
            opens_on_step: authored.view.step.is_some(),
            shows_selection: player.view().shows_selection(),
            rate: shown.rate(),
        }
    }
}

impl<'a> Status<'a> {
    pub fn of(player: &'a Player, summary: &'a Summary, lang: Lang) -> Self {
        let session = player.session();
        let shown = player.shown();
        let run = session.run();
        let state = &run.state;
        let [oldest, newest] = session.timeline().remembered();

        let params = run.about().params;
        let layers = shown.layers();
        let overruled = params.iter().map(|param| {
            let layer = run.about().layers.iter().find(|layer| layer.name == param.name);
            let by_view = layer.filter(|layer| {
                matches!(param.kind, Kind::Switch) && player.authored().view.decides(layer.name)
            });
            let setting = (param.overruled)(state)
                .or(by_view.map(|&layer| Setting::Switch(layers.shows(layer))));
            (param.name, setting.map(|setting| param.write(setting)).into())
        });
        let step = |explanation: &'a Explanation| Step {
            index: explanation.index as u32,
            count: explanation.count as u32,
            frame: shown.explained_frame(),
            name: &explanation.step,
            caption: &explanation.caption,
            snippets: &explanation.snippets,
            printed: explanation.is_as_printed,
            fault: explanation.fault.map(|words| words.text(lang)),
        };
        let selection = shown.selection().map(|Target { handle, index, middle, .. }| {
            let kind = if let Handle::Body(_) = handle { "body" } else { "knob" };
            Selection { kind, number: index as u32 + 1, x: middle.x, y: middle.y }
        });
        Status {
            frame: state.frame,
            clock: run.timing().clock.unwrap_or(state.frame),
            oldest,
            newest,
            cut_short: session.timeline().remembers_less(),
            params: run.params(),
            overruled: Value::map(overruled),
            start: match session.start() {
                _ if player.has_authors_start() => "authored",
                Start::Loaded(_) => "loaded",
                _ => "own",
            },
            picks_start: params
                .iter()
                .filter(|param| param.effect == Effect::PicksStart)
                .map(|param| param.name)
                .collect(),
            arranged: state.is_arranged(),
            changed: player.is_changed(),
            can_undo: session.can_undo(),
            shared: session.began_at_shared_frame(),
            values: &summary.values,
            title: shown.title(lang),
            description: &summary.description,
            selection,
            step: summary.explanation.as_ref().map(step),
        }
    }
}
