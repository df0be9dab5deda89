//! Every check of the project, in named suites.

use crate::shell::{CommandExt, describe, minutes};
use crate::tools::{Tools, WASM};
use crate::wasm::Variant;
use crate::{browsers, build, dist, files, notices, size};
use anyhow::{Context, Result, bail};
use std::fmt;
use std::process::Command;

const PRETTIER_FILES: &str = "**/*.{ts,mts,tsx,js,mjs,css,json}";
/// The crate in `wasm/` would only repeat the real one.
const CARGO_TEST: &str = "cargo test --workspace --exclude collision-widgets-wasm --no-fail-fast";
const NODE_TEST: &str = "node --test --test-reporter=spec";

#[derive(Debug)]
pub struct Suite {
    pub name: &'static str,
    pub needs_build: bool,
    /// Installs what it needs, and gives its commands, which may run side by side.
    pub prepare: fn(&mut Tools) -> Result<Vec<Command>>,
}

/// Commands start in this order. The suites with the longest come first, so that no core idles at the end.
pub const SUITES: &[Suite] = &[
    Suite { name: "native", needs_build: false, prepare: native },
    Suite { name: "chrome", needs_build: false, prepare: chrome },
    Suite { name: "package", needs_build: true, prepare: package },
    Suite { name: "page", needs_build: true, prepare: page },
    Suite { name: "node", needs_build: true, prepare: |tools| node_tests(tools, "tests/node") },
    Suite { name: "lint", needs_build: true, prepare: lint },
    Suite { name: "firefox", needs_build: true, prepare: firefox },
    Suite { name: "webkit", needs_build: true, prepare: webkit },
    Suite { name: "size", needs_build: true, prepare: size },
];

/// Parts of the others, so it runs only when it is named.
pub const QUICK: Suite = Suite { name: "quick", needs_build: true, prepare: quick };

/// Marks the error of a suite that this machine cannot run. Only in CI is that a failure.
#[derive(Debug)]
pub struct Unavailable;

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not available here")
    }
}

/// Rewrites the snapshots that the `node` suite compares with.
pub fn update_snapshots(tools: &Tools) -> Result<()> {
    build::build(tools, Variant::Release)?;
    let mut node = tools.shell.command(&format!("{NODE_TEST} tests/node/snapshots.test.mjs"))?;
    node.env("UPDATE_SNAPSHOTS", "1").run(minutes(2))
}

/// Rewrites the source as the `lint` suite wants it laid out.
pub fn format(tools: &Tools) -> Result<()> {
    tools.linters()?;
    tools.shell.command("cargo fmt --all")?.run(minutes(2))?;
    tools.shell.command("prettier --write --list-different")?.arg(PRETTIER_FILES).run(minutes(2))
}

fn quick(tools: &mut Tools) -> Result<Vec<Command>> {
    browsers::headless_shell(&mut tools.shell)?;
    let mut commands = commands(
        tools,
        &[
            &format!("{CARGO_TEST} --lib --test same_bits --test widgets"),
            &format!("{NODE_TEST} tests/page/default-embed.test.mjs"),
        ],
    )?;
    // The checkers' tests judge thousands of cases, and take a minute by themselves.
    let is_quick = |test: &Command| !describe(test).contains("tests/node/check");
    commands.extend(node_tests(tools, "tests/node")?.into_iter().filter(is_quick));
    Ok(commands)
}

fn lint(tools: &mut Tools) -> Result<Vec<Command>> {
    tools.linters()?;
    tools.actionlint()?;
    let mut checks = commands(
        tools,
        &[
            "cargo fmt --all --check",
            "cargo clippy --locked -p collision-widgets -p xtask --all-targets -- -D warnings",
            &format!("cargo clippy --all-targets --target {WASM} -- -D warnings"),
            "cargo clippy --no-default-features -- -D warnings",
            "cargo doc --no-deps",
            "cargo doc --no-deps --no-default-features",
            "tsc --project .",
            "tsc --project src/command",
            "tsc --project xtask",
            "tsc --project examples/figures",
            "tsc --project tutorial",
            "actionlint .github/workflows/ci.yml",
            "eslint --max-warnings 0 .",
            &format!("prettier --check {PRETTIER_FILES}"),
        ],
    )?;
    for check in &mut checks {
        check.env("RUSTDOCFLAGS", "-D warnings");
    }
    checks.push(notices::check(tools)?);
    Ok(checks)
}

fn native(tools: &mut Tools) -> Result<Vec<Command>> {
    commands(tools, &[CARGO_TEST])
}

fn size(tools: &mut Tools) -> Result<Vec<Command>> {
    size::check(tools)?;
    Ok(Vec::new())
}

fn chrome(tools: &mut Tools) -> Result<Vec<Command>> {
    browsers::chromium(&mut tools.shell)?;
    if let Err(advice) = browsers::chromedriver(&tools.shell) {
        eprintln!("wasm-pack will try to download a driver. If that fails, {advice:#}");
    }
    commands(tools, &["wasm-pack test --headless --chrome"])
}

fn firefox(tools: &mut Tools) -> Result<Vec<Command>> {
    browsers::firefox(&tools.shell)?;
    tools.geckodriver()?;
    let mut tests = webdriver_tests(tools, "firefox")?;
    tests.push(tools.shell.command("wasm-pack test --headless --firefox")?);
    Ok(tests)
}

fn webkit(tools: &mut Tools) -> Result<Vec<Command>> {
    browsers::webkit(&tools.shell).context(Unavailable)?;
    webdriver_tests(tools, "webkit")
}

fn webdriver_tests(tools: &Tools, engine: &str) -> Result<Vec<Command>> {
    let mut tests = node_tests(tools, "tests/webdriver")?;
    for test in &mut tests {
        test.env("COLLISION_WIDGETS_ENGINE", engine);
    }
    Ok(tests)
}

fn package(tools: &mut Tools) -> Result<Vec<Command>> {
    browsers::headless_shell(&mut tools.shell)?;
    tools.site_generators()?;
    dist::dist(tools, None)?;
    node_tests(tools, "tests/package")
}

fn page(tools: &mut Tools) -> Result<Vec<Command>> {
    browsers::headless_shell(&mut tools.shell)?;
    node_tests(tools, "tests/page")
}

/// One command for each file.
fn node_tests(tools: &Tools, folder: &str) -> Result<Vec<Command>> {
    let files = files::ending_in(".test.mjs", &[folder]);
    if files.is_empty() {
        bail!("{folder} has no *.test.mjs");
    }
    let lines = files.iter().map(|file| format!("{NODE_TEST} {}", files::name(file)));
    lines.map(|line| tools.shell.command(&line)).collect()
}

fn commands(tools: &Tools, lines: &[&str]) -> Result<Vec<Command>> {
    lines.iter().map(|line| tools.shell.command(line)).collect()
}
