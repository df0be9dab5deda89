//! `THIRD-PARTY-NOTICES.md`. It is committed, so that a build needs no tool to find licences.

use crate::build;
use crate::shell::{CommandExt, minutes};
use crate::tools::Tools;
use crate::wasm::Variant;
use anyhow::Result;
use std::process::Command;

pub const FILE: &str = "THIRD-PARTY-NOTICES.md";

pub fn update(tools: &mut Tools) -> Result<()> {
    build::build(tools, Variant::Release)?;
    command(tools, "write")?.run(minutes(5))
}

/// The command that fails if the file does not describe the present build.
pub fn check(tools: &mut Tools) -> Result<Command> {
    command(tools, "check")
}

fn command(tools: &mut Tools, action: &str) -> Result<Command> {
    tools.licence_finder()?;
    // A new file among the build's own would make the build stale.
    let mut node = build::node(tools, "target/notices", "notices")?;
    node.args([action, FILE]);
    Ok(node)
}
