//! The project's commands: `cargo xtask help` lists them.

mod build;
mod cache;
mod config;
mod shell;
mod snippets;
mod tools;

use anyhow::{Result, bail};
use std::process::ExitCode;
use tools::Tools;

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
        ["build"] => build::build(&Tools::for_building()?, false)?,
        ["build", "--names"] => build::build(&Tools::for_building()?, true)?,
        ["size"] => build::check_size(&Tools::for_building()?)?,
        ["run", program, arguments @ ..] => {
            let mut tools = Tools::for_building()?;
            tools.geckodriver()?;
            let status = tools.shell.program(program)?.args(arguments).status()?;
            return Ok(ExitCode::from(status.code().map_or(1, |code| code as u8)));
        }
        _ => bail!("usage: cargo xtask build [--names] | size | run COMMAND…"),
    }
    Ok(ExitCode::SUCCESS)
}
