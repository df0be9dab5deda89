//! What a refusal says.

use crate::words::fill;

pub type Result<T> = std::result::Result<T, Error>;

/// The kinds of refusal that come from Rust. The shell adds those that concern the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    UnknownDemo,
    UnknownParameter,
    BadValue,
    OutOfRange,
    BadPolygon,
    BadScene,
    BadShare,
    OverLimit,
    WrongMethod,
    NotRemembered,
}

impl Code {
    /// The `code` of the JavaScript `Error`.
    pub fn name(self) -> &'static str {
        match self {
            Code::UnknownDemo => "unknown-demo",
            Code::UnknownParameter => "unknown-parameter",
            Code::BadValue => "bad-value",
            Code::OutOfRange => "out-of-range",
            Code::BadPolygon => "bad-polygon",
            Code::BadScene => "bad-scene",
            Code::BadShare => "bad-share",
            Code::OverLimit => "over-limit",
            Code::WrongMethod => "wrong-method",
            Code::NotRemembered => "not-remembered",
        }
    }
}

/// The message names the thing at fault, its value, and what would do.
#[derive(Debug)]
pub struct Error {
    pub code: Code,
    pub message: String,
}

impl Code {
    pub fn error(self, template: &str, pieces: &[&str]) -> Error {
        Error { code: self, message: fill(template, pieces) }
    }
}
