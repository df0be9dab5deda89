//! The folder that tools are installed in, shared by all of a user's checkouts.

use anyhow::{Context, Result};
use std::env::var_os;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// Names another folder for the tools.
const OVERRIDE: &str = "COLLISION_WIDGETS_TOOLS";

/// Holds a folder for each tool, such as `wasm-pack-0.14.0`.
pub struct Cache(PathBuf);

impl Cache {
    pub fn locate() -> Result<Self> {
        let set = |name| var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        if let Some(folder) = set(OVERRIDE) {
            return Ok(Self(std::path::absolute(folder)?));
        }
        let caches = set("XDG_CACHE_HOME")
            .or_else(|| set("LOCALAPPDATA"))
            .or_else(|| std::env::home_dir().map(|home| home.join(".cache")))
            .with_context(|| {
                format!("there is no home folder; set {OVERRIDE} to a folder for the tools")
            })?;
        Ok(Self(caches.join("collision-widgets")))
    }

    /// Exists from the start of an install to its successful end. Renaming a finished folder
    /// into place would be simpler, but conda and Python write the folder's path into its files.
    fn unfinished(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.unfinished"))
    }

    /// The folder that holds `program`, if `name` is completely installed.
    pub fn find(&self, name: &str, program: &str) -> Option<PathBuf> {
        let folders = ["bin", "Scripts", "Library/bin", "node_modules/.bin"];
        let mut folders = folders.iter().map(|folder| self.0.join(name).join(folder));
        let found = folders.find(|folder| which::which_in(program, Some(folder), folder).is_ok());
        found.filter(|_| !self.unfinished(name).exists())
    }

    /// As [`Self::find`], but lets `fill` make the tool's folder afresh if need be.
    pub fn install(
        &self,
        name: &str,
        program: &str,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let unwritable =
            || format!("cannot write to {}; set {OVERRIDE} to another folder", self.0.display());
        fs::create_dir_all(&self.0).with_context(unwritable)?;
        let lock = File::create(self.0.join(format!("{name}.lock"))).with_context(unwritable)?;
        if lock.try_lock().is_err() {
            eprintln!("Waiting for another run to install {name}");
            lock.lock()?;
        }
        if let Some(found) = self.find(name, program) {
            return Ok(found);
        }
        let folder = self.0.join(name);
        eprintln!("Installing {name} in {}", folder.display());
        File::create(self.unfinished(name))?;
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fill(&folder)?;
        fs::remove_file(self.unfinished(name))?;
        self.find(name, program)
            .with_context(|| format!("{name} was installed without `{program}`"))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use anyhow::bail;
    use std::os::unix::fs::PermissionsExt;

    fn write_program(folder: &Path) -> Result<()> {
        fs::create_dir_all(folder.join("bin"))?;
        fs::write(folder.join("bin/tool"), "")?;
        Ok(fs::set_permissions(folder.join("bin/tool"), fs::Permissions::from_mode(0o755))?)
    }

    #[test]
    fn a_finished_install_is_not_repeated() {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache(home.path().into());
        let first = cache.install("tool-1", "tool", write_program).unwrap();
        assert_eq!(first, home.path().join("tool-1/bin"));
        assert_eq!(cache.install("tool-1", "tool", |_| bail!("installed twice")).unwrap(), first);
        assert_eq!(cache.find("tool-2", "tool"), None);
    }

    #[test]
    fn an_interrupted_install_starts_again_from_nothing() {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache(home.path().into());
        let interrupted = |folder: &Path| write_program(folder).and_then(|()| bail!("interrupted"));
        assert!(cache.install("tool-1", "tool", interrupted).is_err());
        assert_eq!(cache.find("tool-1", "tool"), None);
        let again = |folder: &Path| {
            assert!(!folder.exists());
            write_program(folder)
        };
        assert!(cache.install("tool-1", "tool", again).is_ok());
    }

    #[test]
    fn an_install_that_brings_no_program_is_an_error() {
        let home = tempfile::tempdir().unwrap();
        let error = Cache(home.path().into()).install("tool-1", "tool", |_| Ok(())).unwrap_err();
        assert_eq!(error.to_string(), "tool-1 was installed without `tool`");
    }
}
