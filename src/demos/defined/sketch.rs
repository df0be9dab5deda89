//! What an author's `draw` made with its pen, and the values that it returned; or one step of their
//! `explain`.

use super::Packet;
use super::marks::{Mark, in_language};
use crate::demos::{About, Explanation, Report, State, Units};
use crate::input::Value;
use crate::picture::{Layer, Picture};
use crate::words::{Lang, words};

/// A description that lists more than this helps nobody.
const MOST_DESCRIBED: usize = 100;

#[derive(Default)]
pub(super) struct Sketch {
    marks: Vec<Mark>,
    /// `values` for a frame. For a step, its `index`, `step` and `caption`, and the `count` of steps.
    data: Value,
}

impl Sketch {
    pub fn unpack(Packet { numbers, data }: Packet, units: Units) -> Sketch {
        let marks = Mark::unpack_all(&numbers, &data.called("").key("labels"), units);
        Sketch { marks, data }
    }

    /// Those that go under the bodies, or else the rest.
    pub fn draw(&self, is_ground: bool, layers: &[Layer], units: Units, picture: &mut Picture) {
        for mark in self.marks.iter().filter(|mark| mark.is_ground() == is_ground) {
            match mark.layer(layers) {
                Some(layer) => {
                    picture.layer(layer, |picture| mark.draw(layer.color, units, picture))
                }
                None => mark.draw(None, units, picture),
            }
        }
    }

    /// Gives the author's values, and adds the texts and labels that are shown to the description.
    pub fn report(&self, about: &About, state: &State, report: &mut Report) {
        let lang = report.lang;
        let data = self.data.called("");
        let values = data.key("values");
        // The base has given its own already.
        for &quantity in &about.values[report.values.len()..] {
            report.value(quantity, in_language(values.key(quantity.name).value, lang).clone());
        }
        let shows_labels = report.layers.shows(Layer::LABELS);
        let of_bodies = (0..state.metadata.len()).filter(|_| shows_labels);
        let of_bodies = of_bodies.filter_map(|body| Some(state.label(body)?.0.text(lang)));
        let is_shown =
            |mark: &&Mark| mark.layer(about.layers).is_none_or(|layer| report.layers.shows(layer));
        let of_marks = self.marks.iter().filter(is_shown).filter_map(|mark| mark.text(lang));
        let texts: Vec<_> = of_bodies.chain(of_marks).take(MOST_DESCRIBED).collect();
        let sentence = texts.join(if lang == Lang::Ja { "、" } else { "; " });
        report.add(sentence.replace('\n', " "));
    }

    pub fn explanation<'a>(&self, about: &About<'a>, lang: Lang) -> Explanation {
        let data = self.data.called("");
        let place = |key| data.key(key).number_or(0.0, [0.0, f64::MAX]).unwrap_or(0.0) as usize;
        let none = words("ここでは手順がありません。", "There are no steps to take here.");
        let caption = in_language(data.key("caption").value, lang).called("").text();
        Explanation {
            index: place("index"),
            count: place("count"),
            step: about.stepper.steps[place("step")].to_owned().into(),
            caption: caption.unwrap_or(none.text(lang)).into(),
            ..Explanation::default()
        }
    }
}
