//! What a refusal says.

use std::any::Any;
use std::rc::Rc;

pub type Result<T> = std::result::Result<T, Error>;

/// The `code` of the JavaScript `Error`. The shell adds those that concern the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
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
    AuthorCode,
}

/// Boxed, because nearly every function that reads input passes one on.
pub type Error = Box<Refusal>;

/// The message names the thing at fault, its value, and the valid values.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub code: Code,
    pub message: String,
    /// What an author's function threw. Only the page can make anything of it.
    pub cause: Option<Rc<dyn Any>>,
}

impl Code {
    pub fn error(self, message: String) -> Error {
        Box::new(Refusal { code: self, message, cause: None })
    }
}
