//! The project's commands. Each installs the tools that it lacks; see `docs/development.md`.

mod bench;
mod browsers;
mod build;
mod cache;
mod config;
mod dist;
mod files;
mod jobs;
mod notices;
mod only;
mod reload;
mod serve;
mod shell;
mod size;
mod snippets;
mod step;
mod suites;
mod test;
mod tools;
mod wasm;
mod watch;

use anyhow::{Context, Result, bail};
use std::path::Path;
use std::process::ExitCode;
use tools::Tools;
use wasm::Variant;

const USAGE: &str = "\
cargo xtask serve [--port N]   serve www/ on 127.0.0.1; rebuild and reload when a file changes
cargo xtask build [--names]    write www/pkg/; --names keeps the wasm's function names
cargo xtask build --only ID,ID --out FILE
                               write a classic script with just those demos
cargo xtask test quick         the tests that take under a minute
cargo xtask test [SUITE...]    native, chrome, package, page, node, lint, firefox, webkit, size
cargo xtask snapshots          redraw tests/snapshots/, after a picture was changed
cargo xtask notices            rewrite THIRD-PARTY-NOTICES.md, after a dependency was changed
cargo xtask dist [TAG]         write the site and a release's files into target/dist/
cargo xtask bench [NAME]       page, methods, engines
cargo xtask fmt                format the Rust, TypeScript, CSS and JSON
cargo xtask run COMMAND...     run a command with the pinned tools on PATH";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    dispatch(&words).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn dispatch(words: &[&str]) -> Result<ExitCode> {
    match words {
        ["serve"] => serve::serve(&Tools::for_building()?, serve::USUAL_PORT)?,
        ["serve", "--port", port] => {
            let port = port
                .parse()
                .with_context(|| format!("the port `{port}` is not from 0 to 65535"))?;
            serve::serve(&Tools::for_building()?, port)?
        }
        ["build"] => build_and_weigh(Variant::Release)?,
        ["build", "--names"] => build_and_weigh(Variant::Named)?,
        ["build", "--only", ids, "--out", file] | ["build", "--out", file, "--only", ids] => {
            only::build_only(&Tools::for_building()?, ids, Path::new(file))?
        }
        ["test", suites @ ..] => test::test(suites)?,
        ["snapshots"] => suites::update_snapshots(&Tools::for_building()?)?,
        ["notices"] => notices::update(&mut Tools::for_building()?)?,
        ["dist"] => dist::dist(&Tools::for_building()?, None)?,
        ["dist", tag] => dist::dist(&Tools::for_building()?, Some(tag))?,
        ["bench", words @ ..] => bench::bench(words)?,
        ["fmt"] => suites::format(&Tools::for_building()?)?,
        ["run", program, arguments @ ..] => return run(program, arguments),
        [] | ["help" | "--help" | "-h"] => println!("{USAGE}"),
        _ => bail!("`cargo xtask {}` is not one of these:\n{USAGE}", words.join(" ")),
    }
    Ok(ExitCode::SUCCESS)
}

fn build_and_weigh(variant: Variant) -> Result<()> {
    let tools = Tools::for_building()?;
    build::build(&tools, variant)?;
    size::print(&tools, &config::root().join(build::SCRIPT))
}

/// The command is the user's own, so it keeps their input, has no time limit and gives its exit code.
fn run(program: &str, arguments: &[&str]) -> Result<ExitCode> {
    let mut tools = Tools::for_building()?;
    tools.installed_test_tools();
    if arguments.contains(&"--firefox") {
        tools.geckodriver()?;
    }
    let status = tools.shell.program(program)?.args(arguments).status()?;
    Ok(status
        .code()
        .and_then(|code| u8::try_from(code).ok())
        .map_or(ExitCode::FAILURE, ExitCode::from))
}
