//! Finds the browsers that tests and benchmarks drive. They are the system's, so they are not pinned.

use crate::shell::{CommandExt, Shell, minutes};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// Debian's names. The fonts let Japanese labels be drawn.
const PACKAGES: &str = "chromium chromium-driver firefox-esr fonts-noto-cjk";
const WEBKIT_PACKAGES: &str = "webkit2gtk-driver xvfb xauth";

const CHROMIUM: &[&str] = &[
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
];

const HEADLESS_SHELL: &[&str] = &["chromium-headless-shell", "chrome-headless-shell"];

const FIREFOX: &[&str] = &[
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

/// Tells tests and benchmarks, through `CHROMIUM`, which program to start.
pub fn chromium(shell: &mut Shell) -> Result<()> {
    if !is_chromium_chosen() {
        let found = require(shell, CHROMIUM, "Chromium or Chrome", PACKAGES)?;
        shell.set("CHROMIUM", found);
    }
    Ok(())
}

/// The same, but prefers the headless shell, which has no window to set up for each page.
pub fn headless_shell(shell: &mut Shell) -> Result<()> {
    if is_chromium_chosen() {
        return Ok(());
    }
    match require(shell, HEADLESS_SHELL, "Chromium's headless shell", "chromium-headless-shell") {
        Ok(found) => shell.set("CHROMIUM", found),
        Err(advice) => {
            eprintln!("For faster tests, {advice:#}");
            chromium(shell)?;
        }
    }
    Ok(())
}

fn is_chromium_chosen() -> bool {
    std::env::var_os("CHROMIUM").is_some_and(|chosen| !chosen.is_empty())
}

pub fn chromedriver(shell: &Shell) -> Result<()> {
    let what = "the chromedriver of your Chrome's version, on PATH";
    require(shell, &["chromedriver"], what, PACKAGES).map(drop)
}

pub fn firefox(shell: &Shell) -> Result<()> {
    require(shell, FIREFOX, "Firefox", PACKAGES).map(drop)
}

/// WebKitGTK's driver, and a display for its browser.
pub fn webkit(shell: &Shell) -> Result<()> {
    for program in ["WebKitWebDriver", "xvfb-run", "xauth"] {
        require(shell, &[program], program, WEBKIT_PACKAGES)?;
    }
    Ok(())
}

fn require(shell: &Shell, names: &[&str], what: &str, packages: &str) -> Result<PathBuf> {
    let find = || names.iter().find_map(|name| shell.find(name));
    let advice = || format!("install {what} (on Debian: sudo apt-get install {packages})");
    if find().is_none() && can_use_apt(shell) {
        eprintln!("Installing {packages}");
        for line in ["update".into(), format!("install --yes --no-install-recommends {packages}")] {
            let mut apt = shell.command(&format!("apt-get -o DPkg::Lock::Timeout=120 {line}"))?;
            apt.env("DEBIAN_FRONTEND", "noninteractive").run(minutes(15)).with_context(advice)?;
        }
    }
    find().with_context(advice)
}

/// Only as root, as in a container: a developer's own system is theirs to change.
fn can_use_apt(shell: &Shell) -> bool {
    let user = shell.command("id -u").and_then(|mut id| id.text());
    shell.find("apt-get").is_some() && user.is_ok_and(|user| user == "0")
}
