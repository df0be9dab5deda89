//! The project's folders, and what `wasm-pack.toml` says.

use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub build: Build,
    pub budget: Budget,
    pub tools: Versions,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Build {
    pub target: String,
    pub options: Vec<String>,
    pub rustflags: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Budget {
    pub gzip_bytes: usize,
    pub listing_gzip_bytes: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Versions {
    pub rust: String,
    pub wasm_pack: String,
    pub wasm_bindgen: String,
    pub binaryen: String,
    pub geckodriver: String,
    pub mdbook: String,
    pub mkdocs_material: String,
    pub actionlint: String,
    pub cargo_bundle_licenses: String,
}

impl Config {
    pub fn read() -> Result<Self> {
        toml::from_str(&read(&root().join("wasm-pack.toml"))?)
            .context("wasm-pack.toml is not valid")
    }
}

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Asked at run time first, because checkouts that share a target folder share this program.
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask is a folder of the checkout").to_owned()
}

pub fn package_json() -> Result<serde_json::Value> {
    serde_json::from_str(&read(&root().join("package.json"))?).context("package.json is not valid")
}

/// A text file, or an error that names it.
pub fn read(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wasm_bindgen_tool_matches_the_crate() {
        let version = Config::read().unwrap().tools.wasm_bindgen;
        let lock = read(&root().join("Cargo.lock")).unwrap().replace('\r', "");
        assert!(lock.contains(&format!("name = \"wasm-bindgen\"\nversion = \"{version}\"")));
    }

    #[test]
    fn the_crate_and_the_lock_have_the_package_s_version() {
        let version = &package_json().unwrap()["version"];
        let text = |path| read(&root().join(path)).unwrap();
        let manifest: toml::Table = toml::from_str(&text("Cargo.toml")).unwrap();
        assert_eq!(manifest["package"]["version"].as_str(), version.as_str());
        let lock: serde_json::Value = serde_json::from_str(&text("package-lock.json")).unwrap();
        assert_eq!(&lock["version"], version);
    }

    #[test]
    fn the_shipped_crate_has_every_dependency_of_the_real_one() {
        let manifest =
            |path| toml::from_str::<toml::Table>(&read(&root().join(path)).unwrap()).unwrap();
        let names =
            |table: &toml::Value| table.as_table().unwrap().keys().cloned().collect::<Vec<_>>();
        let real = manifest("Cargo.toml");
        let for_wasm = &real["target"]["cfg(target_arch = \"wasm32\")"];
        let mut expected =
            [names(&real["dependencies"]), names(&for_wasm["dependencies"])].concat();
        expected.sort();
        assert_eq!(names(&manifest("wasm/Cargo.toml")["dependencies"]), expected);
    }

    #[test]
    fn a_misspelt_key_is_refused_by_name() {
        let text = read(&root().join("wasm-pack.toml")).unwrap().replace("gzip-bytes", "gzip-byte");
        let error = toml::from_str::<Config>(&text).err().unwrap();
        assert!(error.to_string().contains("unknown field `gzip-byte`"), "{error}");
    }
}
