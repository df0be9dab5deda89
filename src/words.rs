//! Text for readers, in both languages, and the little formatting that it needs.
//!
//! `format!` is avoided throughout: its float printing alone would add 10 KB to every download.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Ja,
    En,
}

/// One thing to say. Both fields are required, so a missing translation does not compile.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub ja: &'static str,
    pub en: &'static str,
}

pub const fn words(ja: &'static str, en: &'static str) -> Words {
    Words { ja, en }
}

impl Words {
    pub fn text(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::Ja => self.ja,
            Lang::En => self.en,
        }
    }

    /// Fills in numbers: `{0}` is the first, rounded, and `{1.2}` the second with two decimals.
    pub fn with(&self, lang: Lang, numbers: &[f64]) -> String {
        expand(self.text(lang), &|index, decimals| {
            fixed(numbers.get(index).copied().unwrap_or(f64::NAN), decimals)
        })
    }
}

/// Fills in `{0}`, `{1}` and so on. The pieces themselves are never expanded.
pub fn fill(template: &str, pieces: &[&str]) -> String {
    expand(template, &|index, _| pieces.get(index).copied().unwrap_or_default().into())
}

fn expand(template: &str, piece: &dyn Fn(usize, u32) -> String) -> String {
    let mut text = String::new();
    let mut chars = template.chars();
    while let Some(c) = chars.next() {
        if c != '{' {
            text.push(c);
            continue;
        }
        let mut digits = chars.by_ref().take_while(|&c| c != '}').filter_map(|c| c.to_digit(10));
        let index = digits.next().unwrap_or(0) as usize;
        text += &piece(index, digits.last().unwrap_or(0));
    }
    text
}

/// `x` with exactly this many decimals.
pub fn fixed(x: f64, decimals: u32) -> String {
    if x.is_nan() {
        return "NaN".into();
    }
    let scaled = x.abs() * 10_u64.pow(decimals) as f64 + 0.5;
    if scaled >= 1e18 {
        return scientific(x);
    }
    let mut rest = scaled as u64;
    let negative = x < 0.0 && rest > 0;
    let mut backwards = Vec::new();
    for place in 0.. {
        if place == decimals && place > 0 {
            backwards.push('.');
        }
        backwards.push(char::from(b'0' + (rest % 10) as u8));
        rest /= 10;
        if rest == 0 && place >= decimals {
            break;
        }
    }
    if negative {
        backwards.push('-');
    }
    backwards.iter().rev().collect()
}

/// `x` as someone would type it, for messages.
pub fn plain(x: f64) -> String {
    if x != 0.0 && !(1e-6..1e15).contains(&x.abs()) {
        return scientific(x);
    }
    let mut text = fixed(x, if x.abs() < 1e6 { 9 } else { 2 });
    while text.ends_with('0') {
        text.pop();
    }
    if text.ends_with('.') {
        text.pop();
    }
    text
}

fn scientific(mut x: f64) -> String {
    if !x.is_finite() {
        return (if x.is_nan() {
            "NaN"
        } else if x > 0.0 {
            "Infinity"
        } else {
            "-Infinity"
        })
        .into();
    }
    let mut exponent = 0.0;
    // Just short of 10 and 1, so that rounding on the way cannot leave "10e8".
    while x.abs() >= 9.999_999_999_9 {
        (x, exponent) = (x / 10.0, exponent + 1.0);
    }
    while x.abs() < 0.999_999_999_99 {
        (x, exponent) = (x * 10.0, exponent - 1.0);
    }
    fill(if exponent > 0.0 { "{0}e+{1}" } else { "{0}e{1}" }, &[&plain(x), &plain(exponent)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_take_their_places_and_decimals() {
        let sentence = words("{1.2} と {0}", "{0} and {1.2}");
        assert_eq!(sentence.with(Lang::En, &[2.6, -0.125]), "3 and -0.13");
        assert_eq!(sentence.with(Lang::Ja, &[2.6, -0.001]), "0.00 と 3");
    }

    #[test]
    fn a_piece_with_braces_stays_as_it_is() {
        assert_eq!(fill("{0} {1}", &["{1}", "b"]), "{1} b");
    }

    #[test]
    fn plain_numbers_read_as_javascript_prints_them() {
        let numbers = [0.0, 100.0, -0.016, 1e9, 1e21, -2.5e-9, f64::NAN, f64::NEG_INFINITY, 1e308];
        let expected =
            ["0", "100", "-0.016", "1000000000", "1e+21", "-2.5e-9", "NaN", "-Infinity", "1e+308"];
        assert_eq!(numbers.map(plain), expected);
    }
}
