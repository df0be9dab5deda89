//! Listing files, telling whether they have changed, and replacing one.

use crate::config::root;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// The files at these paths of the checkout, or under them, in order. Within a folder, editors'
/// hidden files and the build's `pkg` are passed over.
pub fn under(paths: &[&str]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in paths {
        gather(root().join(path), &mut files);
    }
    files.sort();
    files
}

fn gather(path: PathBuf, files: &mut Vec<PathBuf>) {
    let Ok(entries) = path.read_dir() else { return files.push(path) };
    for entry in entries.flatten() {
        let name = entry.file_name();
        if name != "pkg" && !name.to_string_lossy().starts_with('.') {
            gather(entry.path(), files);
        }
    }
}

/// The same, but only those whose names have this ending.
pub fn ending_in(ending: &str, paths: &[&str]) -> Vec<PathBuf> {
    let mut files = under(paths);
    files.retain(|file| file.to_string_lossy().ends_with(ending));
    files
}

/// A file's path from the top of the checkout, with forward slashes.
pub fn name(file: &Path) -> String {
    file.strip_prefix(root()).unwrap_or(file).to_string_lossy().replace('\\', "/")
}

/// A hash of the files' names and contents.
pub fn digest(files: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in files {
        file.hash(&mut hasher);
        fs::read(file).ok().hash(&mut hasher);
    }
    hasher.finish()
}

/// Copies `source` over `target`, an absolute path, in one step: a failure leaves the old file whole.
/// It keeps its permissions, and a link to it stays a link.
pub fn replace(target: &Path, source: &Path) -> io::Result<()> {
    let target = target.canonicalize().unwrap_or(target.to_owned());
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    let copy = NamedTempFile::new_in(folder)?;
    fs::copy(source, &copy)?;
    if let Ok(old) = target.metadata() {
        fs::set_permissions(&copy, old.permissions())?;
    }
    copy.as_file().sync_all()?;
    copy.persist(&target)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let (source, site) = (folder.path().join("new.js"), folder.path().join("site"));
        let target = site.join("widgets.js");
        for text in ["first", "second"] {
            fs::write(&source, text).unwrap();
            replace(&target, &source).unwrap();
        }
        assert!(replace(&target, &folder.path().join("missing.js")).is_err());
        assert_eq!(fs::read_to_string(&target).unwrap(), "second");
        assert_eq!(site.read_dir().unwrap().count(), 1);
    }
}
