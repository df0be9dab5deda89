//! `cargo xtask build --only`: a script with some of the demos.

use crate::config::root;
use crate::tools::Tools;
use crate::{build, size};
use anyhow::{Result, bail};
use std::path::Path;

pub const ARTICLE_SCRIPT: &str = "target/article-demos.js";

/// Builds the smaller script of a release, which the package tests and the page benchmark look at.
pub fn build_article_demos(tools: &Tools) -> Result<()> {
    let ids = "correction-compare,ball-stack,aabb-stack,sat-boxes";
    build_only(tools, ids, &root().join(ARTICLE_SCRIPT))
}

pub fn build_only(tools: &Tools, typed: &str, out: &Path) -> Result<()> {
    if out.is_dir() {
        bail!(
            "{} is a folder; give --out the script's own name, such as widgets.js",
            out.display()
        );
    }
    let ids = select(typed, build::demo_ids(tools)?)?;
    let out = std::path::absolute(out)?;
    build::build_some(tools, &ids, &out)?;
    size::print(tools, &out)
}

/// Reads ids that are separated by commas or spaces. Gives at least one, in the order of `known`.
fn select(typed: &str, known: Vec<String>) -> Result<Vec<String>> {
    let words = typed.split([',', ' ']).filter(|word| !word.is_empty());
    let ids: Vec<_> = words.map(|word| word.to_lowercase().replace('_', "-")).collect();
    if let Some(unknown) = ids.iter().find(|id| !known.contains(id)) {
        bail!("there is no demo `{unknown}`; the demos are {}", known.join(", "));
    }
    if ids.is_empty() {
        bail!("--only names no demo; the demos are {}", known.join(", "));
    }
    Ok(known.into_iter().filter(|id| ids.contains(id)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn known() -> Vec<String> {
        ["ball-stack", "sat-axes", "gjk"].map(String::from).into()
    }

    #[test]
    fn ids_are_read_as_people_type_them() {
        assert_eq!(select("GJK, ball_stack,gjk,", known()).unwrap(), ["ball-stack", "gjk"]);
    }

    #[test]
    fn a_wrong_or_missing_id_is_refused_with_the_right_ones() {
        let error = |text| select(text, known()).unwrap_err().to_string();
        let wrong = error("gjk,ball-stak");
        assert!(wrong.starts_with("there is no demo `ball-stak`") && wrong.contains("ball-stack"));
        assert!(error(",").starts_with("--only names no demo"));
    }
}
