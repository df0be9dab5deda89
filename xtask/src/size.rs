//! What a built script weighs, and the tripwire on it.

use crate::build::{LISTING_SCRIPT, SCRIPT};
use crate::config::root;
use crate::files;
use crate::shell::CommandExt;
use crate::tools::Tools;
use anyhow::{Result, bail};
use serde::Deserialize;
use std::fmt;
use std::path::Path;

/// Node has both compressors built in.
const MEASURE: &str = "
    const file = fs.readFileSync(process.argv[1]);
    const gzip = zlib.gzipSync(file, { level: 9 });
    const brotli = zlib.brotliCompressSync(file);
    JSON.stringify({ raw: file.length, gzip: gzip.length, brotli: brotli.length })";

/// In bytes.
#[derive(Deserialize)]
struct Size {
    raw: usize,
    gzip: usize,
    brotli: usize,
}

impl Size {
    fn of(tools: &Tools, file: &Path) -> Result<Self> {
        let answer = tools.shell.command("node --print")?.arg(MEASURE).arg(file).text()?;
        Ok(serde_json::from_str(&answer)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [raw, gzip, brotli] = [self.raw, self.gzip, self.brotli].map(|it| it as f64 / 1000.0);
        write!(f, "{raw:.1} KB, {gzip:.1} KB gzip, {brotli:.1} KB brotli")
    }
}

pub fn print(tools: &Tools, file: &Path) -> Result<()> {
    println!("{}: {}", files::name(file), Size::of(tools, file)?);
    Ok(())
}

/// Fails if a built script weighs more than `wasm-pack.toml` allows.
pub fn check(tools: &Tools) -> Result<()> {
    let budget = &tools.config.budget;
    for (script, limit) in
        [(SCRIPT, budget.gzip_bytes), (LISTING_SCRIPT, budget.listing_gzip_bytes)]
    {
        let size = Size::of(tools, &root().join(script))?;
        println!("{script}: {size}");
        within(script, size.gzip, limit)?;
    }
    Ok(())
}

fn within(script: &str, size: usize, limit: usize) -> Result<()> {
    if size > limit {
        let excess = size - limit;
        bail!("{script} is {size} bytes after gzip, {excess} over the limit in wasm-pack.toml");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_over_the_limit_fails() {
        assert!(within(SCRIPT, 220_000, 220_000).is_ok());
        assert!(
            within(SCRIPT, 220_001, 220_000).unwrap_err().to_string().contains("1 over the limit")
        );
    }
}
