//! Breaking a text into lines.

use super::Font;
use super::svg::usual_width;

/// Japanese begins no line with one of these.
const CLOSERS: &str = "、。，．・：；？！ー）」』】ぁぃぅぇぉっゃゅょァィゥェォッャュョ";

/// Its width is shared among its characters by their usual widths, which is far quicker than measuring
/// each word. `share` is how much of the whole fits on one line.
pub(super) fn wrap(text: &str, share: f64, font: Font) -> Vec<&str> {
    let width = |text: &str| text.chars().map(|c| usual_width(c, font)).sum::<f64>();
    let room = width(text) * share;
    let mut lines = Vec::new();
    let mut rest = text;
    while width(rest) > room && !rest.is_empty() {
        let (line, after) = rest.split_at(line_end(rest, room, font));
        lines.push(line.trim_end());
        rest = after.trim_start();
    }
    lines.extend((!rest.is_empty()).then_some(rest));
    lines
}

/// The last place to break that fits. A word longer than the line is cut, after one character at least.
fn line_end(text: &str, room: f64, font: Font) -> usize {
    let is_square = |c: char| c >= '\u{2e80}';
    let mut used = 0.0;
    let mut last_break = None;
    let mut previous = None;
    for (place, c) in text.char_indices() {
        if let Some(previous) = previous {
            if (c == ' ' || is_square(c) || is_square(previous)) && !CLOSERS.contains(c) {
                last_break = Some(place);
            }
            if used + usual_width(c, font) > room {
                return last_break.unwrap_or(place);
            }
        }
        used += usual_width(c, font);
        previous = Some(c);
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_never_before_a_japanese_stop() {
        let wrap = |text, share| wrap(text, share, Font::Monospace);
        assert_eq!(wrap("one two three", 0.6), ["one two", "three"]);
        assert_eq!(wrap("影が重なる。離れる", 0.6), ["影が重な", "る。離れる"]);
        assert_eq!(wrap("abcde", 0.45), ["ab", "cd", "e"]);
        assert_eq!(wrap("ab", 0.0), ["a", "b"]);
    }
}
