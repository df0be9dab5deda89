//! `cargo xtask test`: runs the suites, and sums up.

use crate::build;
use crate::jobs::{self, Job, Outcome};
use crate::suites::{QUICK, SUITES, Suite, Unavailable};
use crate::tools::Tools;
use crate::wasm::Variant;
use anyhow::{Result, bail};
use std::thread;
use std::time::{Duration, Instant};

/// Runs the named suites, or all of them. One that fails does not hide the others' results.
pub fn test(names: &[&str]) -> Result<()> {
    let start = Instant::now();
    let suites = choose(names)?;
    let mut tools = Tools::for_building()?;
    let mut outcomes = Vec::new();
    let (later, at_once): (Vec<_>, Vec<_>) = suites.iter().partition(|suite| suite.needs_build);
    // The build keeps only one core busy, so the suites that do not need it run beside it.
    let jobs = prepare(&at_once, &mut tools, &mut outcomes);
    thread::scope(|scope| -> Result<()> {
        let beside = scope.spawn(|| jobs::run_all(jobs));
        if !later.is_empty() {
            build::build(&tools, Variant::Release)?;
        }
        let jobs = prepare(&later, &mut tools, &mut outcomes);
        outcomes.extend(jobs::run_all(jobs));
        outcomes.extend(beside.join().unwrap());
        Ok(())
    })?;

    println!();
    let failed: Vec<_> =
        suites.iter().map(|suite| suite.name).filter(|name| !report(name, &outcomes)).collect();
    println!("{:<8} {:>4} s", "elapsed", start.elapsed().as_secs());
    if !failed.is_empty() {
        bail!("some suites failed; repeat them with `cargo xtask test {}`", failed.join(" "));
    }
    Ok(())
}

/// The suites' jobs. How each preparation went is added to `outcomes`.
fn prepare(suites: &[&Suite], tools: &mut Tools, outcomes: &mut Vec<Outcome>) -> Vec<Job> {
    let mut jobs = Vec::new();
    for &&Suite { name: suite, prepare, .. } in suites {
        let start = Instant::now();
        let result = prepare(tools).map(|commands| {
            jobs.extend(commands.into_iter().map(|command| Job { suite, command }));
        });
        outcomes.push(Outcome { suite, time: start.elapsed(), result });
    }
    jobs
}

/// Prints a suite's line of the summary, and says whether it passed.
fn report(suite: &str, outcomes: &[Outcome]) -> bool {
    let own = || outcomes.iter().filter(|outcome| outcome.suite == suite);
    let time: Duration = own().map(|outcome| outcome.time).sum();
    let errors: Vec<_> = own().filter_map(|outcome| outcome.result.as_ref().err()).collect();
    let in_ci = std::env::var("CI").is_ok_and(|value| !["", "0", "false"].contains(&&*value));
    let verdict = verdict(&errors, in_ci);
    let (Ok(words) | Err(words)) = &verdict;
    println!("{suite:<8} {:>4} s  {words}", time.as_secs());
    verdict.is_ok()
}

/// What the summary says of a suite with these errors: `Err` if it failed.
fn verdict(errors: &[&anyhow::Error], in_ci: bool) -> Result<String, String> {
    let causes: Vec<_> = errors.iter().map(|error| format!("{error:#}")).collect();
    match errors {
        [] => Ok("ok".into()),
        [error] if error.is::<Unavailable>() && !in_ci => Ok(format!("skipped: {error:#}")),
        _ => Err(format!("FAILED: {}", causes.join("; "))),
    }
}

fn choose(names: &[&str]) -> Result<Vec<&'static Suite>> {
    if names.is_empty() {
        return Ok(SUITES.iter().collect());
    }
    let all = || SUITES.iter().chain([&QUICK]);
    let known: Vec<_> = all().map(|suite| suite.name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        bail!("there is no suite `{unknown}`; the suites are {}", known.join(", "));
    }
    Ok(all().filter(|suite| names.contains(&suite.name)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suites_run_in_their_own_order_and_all_by_default() {
        let names =
            |asked| choose(asked).unwrap().iter().map(|suite| suite.name).collect::<Vec<_>>();
        assert_eq!(names(&["lint", "page"]), ["page", "lint"]);
        assert_eq!(names(&[]).len(), SUITES.len());
        assert_eq!(names(&["quick"]), ["quick"]);
    }

    #[test]
    fn a_suite_is_skipped_only_if_it_is_unavailable_outside_ci() {
        let missing = anyhow::anyhow!("install it").context(Unavailable);
        assert_eq!(verdict(&[&missing], false).unwrap(), "skipped: not available here: install it");
        assert!(verdict(&[&missing], true).is_err());
        assert!(verdict(&[&anyhow::anyhow!("a test failed")], false).is_err());
    }

    #[test]
    fn a_misspelt_suite_is_an_error_and_not_an_empty_pass() {
        let error = choose(&["lint", "pages"]).unwrap_err().to_string();
        assert!(
            error.starts_with("there is no suite `pages`; the suites are native, chrome"),
            "{error}"
        );
    }
}
