//! `cargo xtask dist`: the site and a release's files, ready to upload.

use crate::build::{self, LISTING_SCRIPT, SCRIPT};
use crate::config::{package_json, read, root};
use crate::shell::{CommandExt, minutes};
use crate::tools::Tools;
use crate::wasm::Variant;
use crate::{files, notices, only};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

const DIST: &str = "target/dist";
const LICENCES: [&str; 2] = ["LICENSE", notices::FILE];
/// The site's sources, and the files that only the npm package needs.
const NOT_SERVED: &[&str] = &["ts", "tsx", "mts", "mjs", "cjs", "json"];

/// Writes `site/` and `release/`. With a tag, which must be the version's, also `notes.md`.
pub fn dist(tools: &Tools, tag: Option<&str>) -> Result<()> {
    let package = package_json()?;
    let version = package["version"].as_str().context("package.json has no version")?;
    let changelog = read(&root().join("CHANGELOG.md"))?;
    let notes = tag.map(|tag| release_notes(tag, version, &changelog)).transpose()?;

    build::build(tools, Variant::Release)?;
    only::build_article_demos(tools)?;
    let dist = root().join(DIST);
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    write_site(&dist.join("site"))?;
    write_release(tools, &dist.join("release"))?;
    if let Some(notes) = notes {
        fs::write(dist.join("notes.md"), notes)?;
    }
    println!("The site is in {DIST}/site, and the release's files are in {DIST}/release");
    Ok(())
}

/// The changelog's section for the version that `tag` names.
fn release_notes(tag: &str, version: &str, changelog: &str) -> Result<String> {
    ensure!(
        tag == format!("v{version}"),
        "the tag is `{tag}`, but package.json has version {version}; its tag is `v{version}`"
    );
    let heading = format!("## {version}");
    let after = changelog.lines().skip_while(|line| line.trim_end() != heading).skip(1);
    let section: Vec<_> = after.take_while(|line| !line.starts_with("## ")).collect();
    let notes = section.join("\n").trim().to_owned();
    ensure!(!notes.is_empty(), "CHANGELOG.md has nothing under `{heading}`");
    Ok(notes)
}

fn write_site(site: &Path) -> Result<()> {
    for file in files::under(&["www", "www/pkg"]) {
        if !file.extension().is_some_and(|it| NOT_SERVED.iter().any(|ending| it == *ending)) {
            copy(&file, &site.join(file.strip_prefix(root().join("www"))?))?;
        }
    }
    LICENCES.iter().try_for_each(|name| copy(&root().join(name), &site.join(name)))
}

fn write_release(tools: &Tools, release: &Path) -> Result<()> {
    for path in [SCRIPT, LISTING_SCRIPT].into_iter().chain(LICENCES) {
        let name = Path::new(path).file_name().context("a release's file has no name")?;
        copy(&root().join(path), &release.join(name))?;
    }
    copy(&root().join(only::ARTICLE_SCRIPT), &release.join("collision-widgets-articles.js"))?;
    tools.npm("pack --loglevel=warn")?.arg("--pack-destination").arg(release).run(minutes(5))
}

fn copy(source: &Path, target: &Path) -> Result<()> {
    files::replace(target, source).with_context(|| format!("cannot copy {}", files::name(source)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHANGELOG: &str =
        "# Changelog\n\n## 1.2.30\n\nLater.\n\n## 1.2.3\n\nNew.\n### Upgrading\n\n## 1.2.2\nOld.\n";

    #[test]
    fn the_notes_are_the_version_s_own_section() {
        assert_eq!(release_notes("v1.2.3", "1.2.3", CHANGELOG).unwrap(), "New.\n### Upgrading");
        assert_eq!(release_notes("v1.2.2", "1.2.2", CHANGELOG).unwrap(), "Old.");
    }

    #[test]
    fn a_tag_that_is_not_the_version_is_refused() {
        for tag in ["v1.2.2", "v1.2.30", "1.2.3", "v1.2.3-rc.1", ""] {
            let error = release_notes(tag, "1.2.3", CHANGELOG).unwrap_err().to_string();
            assert!(error.ends_with("its tag is `v1.2.3`"), "{error}");
        }
    }

    #[test]
    fn a_version_that_the_changelog_lacks_is_refused() {
        let error = release_notes("v2.0.0", "2.0.0", CHANGELOG).unwrap_err();
        assert_eq!(error.to_string(), "CHANGELOG.md has nothing under `## 2.0.0`");
    }
}
