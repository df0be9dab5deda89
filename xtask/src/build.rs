//! From Rust and TypeScript to `www/pkg/`.

use crate::config::{read, root};
use crate::shell::{CommandExt, minutes};
use crate::step::Step;
use crate::tools::Tools;
use crate::wasm::{self, Variant};
use crate::{files, snippets};
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Everything that the build reads.
pub const SOURCES: &[&str] = &[
    "src",
    "wasm",
    "tutorial",
    "www/site",
    "www/index.html",
    "www/embed.html",
    "xtask",
    ".cargo",
    "Cargo.toml",
    "Cargo.lock",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "wasm-pack.toml",
];
/// The part of it that the tutorial's pages are made from.
pub const TUTORIAL_SOURCES: &[&str] = &["tutorial", "xtask"];
/// Where the modules that the shell imports as `#name` are generated. `tsconfig.json` points here.
const GENERATED: &str = "target/generated";
/// The same for a build of some demos, which must leave the whole build as it is.
const GENERATED_FOR_SOME: &str = "target/only";
pub const SCRIPT: &str = "www/pkg/collision-widgets.js";
pub const LISTING_SCRIPT: &str = "www/pkg/collision-listing.js";
const MODULE: &str = "www/pkg/collision-widgets.mjs";
const STILLS: &str = "www/pkg/stills";

/// Brings all of `www/pkg/` and the tutorial's pages up to date.
pub fn build(tools: &Tools, variant: Variant) -> Result<()> {
    wasm::compile(tools, GENERATED, variant)?;
    let step = Step {
        stamp: &format!("{GENERATED}/.build-stamp"),
        settings: "",
        inputs: &files::under(SOURCES),
        outputs: &[GENERATED, "www", "www/pkg"],
    };
    step.run_if_stale(|| {
        bundle(tools)?;
        build_tutorial(tools)?;
        // The command replaces no still that it cannot prove its own, such as an older build's.
        if root().join(STILLS).exists() {
            fs::remove_dir_all(root().join(STILLS))?;
        }
        last_steps(tools)?.iter_mut().try_for_each(|command| command.run(minutes(5)))
    })
}

/// Builds as much as a page needs to run. [`last_steps`] complete the build.
pub fn build_scripts(tools: &Tools) -> Result<()> {
    wasm::compile(tools, GENERATED, Variant::Release)?;
    bundle(tools)
}

/// Writes the chapters' pages, without their stills and opening values.
pub fn build_tutorial(tools: &Tools) -> Result<()> {
    node(tools, GENERATED, "tutorial")?.run(minutes(1))
}

/// The commands that write the stills, the type declarations and the editor's data.
pub fn last_steps(tools: &Tools) -> Result<Vec<Command>> {
    let types = node(tools, GENERATED, "types")?;
    let editor_data = node(tools, GENERATED, "editor-data")?;
    Ok(vec![stills(tools)?, types, editor_data])
}

/// The package's own command, on the site's pages.
fn stills(tools: &Tools) -> Result<Command> {
    let mut command = tools.shell.command("node www/pkg/command.cjs stills")?;
    for entry in fs::read_dir(root().join("www"))? {
        let path = entry?.path();
        // What embed.html shows depends on its address.
        if path.extension().is_some_and(|it| it == "html") && !path.ends_with("embed.html") {
            command.arg(files::name(&path));
        }
    }
    for definitions in files::ending_in(".js", &["www/pkg/tutorial"]) {
        command.arg("--script").arg(files::name(&definitions));
    }
    Ok(command)
}

/// The ids that the whole build's wasm declares, in its order.
pub fn demo_ids(tools: &Tools) -> Result<Vec<String>> {
    wasm::compile(tools, GENERATED, Variant::Release)?;
    generate(tools, GENERATED, &[])?;
    Ok(serde_json::from_str(&read(&root().join(GENERATED).join("ids.json"))?)?)
}

/// Writes a classic script with only these demos.
pub fn build_some(tools: &Tools, ids: &[String], out: &Path) -> Result<()> {
    let folder = GENERATED_FOR_SOME;
    wasm::compile(tools, folder, Variant::Only(ids))?;
    generate(tools, folder, ids)?;
    let script = root().join(folder).join("script.js");
    node(tools, folder, "bundle")?.arg(folder).arg(&script).run(minutes(5))?;
    check_script(&script)?;
    files::replace(out, &script).with_context(|| format!("cannot write {}", out.display()))
}

fn bundle(tools: &Tools) -> Result<()> {
    generate(tools, GENERATED, &[])?;
    node(tools, GENERATED, "bundle")?.run(minutes(5))?;
    check_self_contained(MODULE, &read(&root().join(MODULE))?)?;
    check_ascii(LISTING_SCRIPT, &read(&root().join(LISTING_SCRIPT))?)?;
    check_script(&root().join(SCRIPT))
}

/// Writes the shell's other `#name` modules. `only` has the demos' ids, unless all are built.
fn generate(tools: &Tools, folder: &str, only: &[String]) -> Result<()> {
    let snippets = snippets::collect()?;
    fs::write(root().join(folder).join("snippets.json"), serde_json::to_string(&snippets)?)?;
    node(tools, folder, "generate")?.arg(folder).args(only).run(minutes(1))
}

/// The command that runs `xtask/{name}.ts`. Node 20 cannot run TypeScript, so it is translated first.
pub fn node(tools: &Tools, folder: &str, name: &str) -> Result<Command> {
    let script = format!("{folder}/{name}.mjs");
    let options = "--bundle --packages=external --platform=node --format=esm --log-level=warning";
    let translate = format!("esbuild xtask/{name}.ts {options} --outfile={script}");
    tools.shell.command(&translate)?.run(minutes(1))?;
    tools.shell.command(&format!("node {script}"))
}

fn check_script(path: &Path) -> Result<()> {
    let name = files::name(path);
    let script = read(path)?;
    check_ascii(&name, &script)?;
    check_self_contained(&name, &script)
}

/// A classic script is decoded in its page's encoding, and only ASCII reads the same in all of them.
fn check_ascii(file: &str, code: &str) -> Result<()> {
    if let Some(at) = code.find(|letter: char| !letter.is_ascii()) {
        let excerpt: String = code[at..].chars().take(40).collect();
        bail!("{file} is not ASCII at `{excerpt}`; write it with \\u escapes");
    }
    Ok(())
}

/// wasm-bindgen's loader for a separate .wasm file must be shaken out: bundlers trip over it.
fn check_self_contained(file: &str, code: &str) -> Result<()> {
    match ["import.meta", "core_bg.wasm", "instantiateStreaming"]
        .iter()
        .find(|trace| code.contains(*trace))
    {
        Some(trace) => {
            bail!("{file} holds `{trace}`; import only `initSync` and named exports from #core")
        }
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_passes_only_when_escaped() {
        assert!(check_ascii("a.js", r"/\u885d/").is_ok());
        assert!(check_ascii("a.js", "/衝突/").unwrap_err().to_string().contains("`衝突/`"));
    }

    #[test]
    fn the_loader_for_a_separate_wasm_file_is_refused() {
        assert!(check_self_contained("a.mjs", "new WebAssembly.Module(bytes)").is_ok());
        assert!(check_self_contained("a.mjs", "new URL('x.wasm', import.meta.url)").is_err());
    }
}
