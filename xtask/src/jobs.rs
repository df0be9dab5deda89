//! Runs commands side by side, and shows the output of each in one piece.

use crate::shell::{CommandExt, describe, minutes};
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

/// Most jobs hold a browser, so more would need a great deal of memory.
const MOST_AT_ONCE: usize = 6;

pub struct Job {
    pub suite: &'static str,
    pub command: Command,
}

pub struct Outcome {
    pub suite: &'static str,
    pub time: Duration,
    pub result: Result<()>,
}

/// Starts them in order, and runs them all, whichever fail.
pub fn run_all(jobs: Vec<Job>) -> Vec<Outcome> {
    // Cargo locks its folder, so one worker takes all of its jobs before it helps with the others.
    let (cargo_jobs, others): (Vec<_>, Vec<_>) = jobs.into_iter().partition(Job::runs_cargo);
    let queue = Mutex::new(others.into_iter());
    let next = || queue.lock().unwrap().next();
    let work = |first: Vec<Job>| -> Vec<Outcome> {
        first.into_iter().chain(std::iter::from_fn(next)).map(Job::run).collect()
    };
    // A browser test spends much of its time waiting for frames, so two share a core.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let workers = (2 * cores).min(MOST_AT_ONCE);
    thread::scope(|scope| {
        let threads: Vec<_> = (1..workers).map(|_| scope.spawn(|| work(Vec::new()))).collect();
        let mut outcomes = work(cargo_jobs);
        outcomes.extend(threads.into_iter().flat_map(|thread| thread.join().unwrap()));
        outcomes
    })
}

impl Job {
    fn runs_cargo(&self) -> bool {
        let program = Path::new(self.command.get_program()).file_stem();
        program.is_some_and(|name| name == "cargo" || name == "wasm-pack")
    }

    fn run(mut self) -> Outcome {
        let start = Instant::now();
        let result = self.run_with_log();
        Outcome { suite: self.suite, time: start.elapsed(), result }
    }

    fn run_with_log(&mut self) -> Result<()> {
        let start = Instant::now();
        let (file, log) = NamedTempFile::new()?.into_parts();
        let result = self.command.stdout(file.try_clone()?).stderr(file).run(minutes(30));
        let output = fs::read(log)?;
        println!(
            "\n== {}: {} ({} s) ==\n{}",
            self.suite,
            describe(&self.command),
            start.elapsed().as_secs(),
            String::from_utf8_lossy(&output)
        );
        result
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::shell::Shell;

    #[test]
    fn every_job_runs_once_and_a_failure_stays_with_its_suite() {
        let job = |suite, line| Job { suite, command: Shell::new().command(line).unwrap() };
        let jobs = vec![job("a", "false"), job("b", "cargo --version"), job("c", "true")];
        let mut seen: Vec<_> =
            run_all(jobs).iter().map(|it| (it.suite, it.result.is_ok())).collect();
        seen.sort();
        assert_eq!(seen, [("a", false), ("b", true), ("c", true)]);
    }
}
