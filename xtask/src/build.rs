//! From Rust and TypeScript to `www/pkg/`.

use crate::config::{read, root};
use crate::pack::pack;
use crate::shell::{Run, minutes};
use crate::snippets::{self, Snippets};
use crate::tools::{Tools, WASM};
use anyhow::{Result, bail};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

/// Where `#core` and `#embedded` are generated. `tsconfig.json` points here.
const GENERATED: &str = "target/generated";
const SCRIPT: &str = "www/pkg/collision-widgets.js";
const MODULE: &str = "www/pkg/collision-widgets.mjs";

/// Builds everything. `names` keeps the wasm's function names, for profilers.
pub fn build(tools: &Tools, names: bool) -> Result<()> {
    let wasm = compile(tools, names)?;
    embed(&wasm)?;
    // Node 20 cannot run TypeScript, so the bundling script is translated first.
    let bundler = format!("{GENERATED}/bundle.mjs");
    let translate = format!("esbuild xtask/bundle.ts --log-level=warning --outfile={bundler}");
    tools.shell.command(&translate)?.run(minutes(1))?;
    tools.shell.command(&format!("node {bundler}"))?.run(minutes(5))?;

    let script = read(&root().join(SCRIPT))?;
    check_ascii(SCRIPT, &script)?;
    check_self_contained(SCRIPT, &script)?;
    check_self_contained(MODULE, &read(&root().join(MODULE))?)?;
    println!(
        "collision-widgets.js: {}, {} gzip (budget {}); the wasm in it: {}, {} gzip",
        kilobytes(script.len()),
        kilobytes(gzip_size(script.as_bytes())?),
        kilobytes(tools.config.budget.gzip_bytes),
        kilobytes(wasm.len()),
        kilobytes(gzip_size(&wasm)?),
    );
    Ok(())
}

/// Fails if the built script weighs more than `wasm-pack.toml` allows.
pub fn check_size(tools: &Tools) -> Result<()> {
    check_budget(gzip_size(&fs::read(root().join(SCRIPT))?)?, tools.config.budget.gzip_bytes)
}

fn check_budget(size: usize, budget: usize) -> Result<()> {
    if size > budget {
        bail!(
            "{SCRIPT} is {size} bytes after gzip, {} over the budget in wasm-pack.toml",
            size - budget
        );
    }
    Ok(())
}

fn compile(tools: &Tools, names: bool) -> Result<Vec<u8>> {
    let options = &tools.config.build;
    let private = private_folders(tools)?;
    let remaps: Vec<_> =
        private.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    tools
        .shell
        .command(&format!(
            "wasm-pack --quiet build www/core --mode no-install --out-dir ../../{GENERATED} --out-name core"
        ))?
        .args(["--target", &options.target])
        .args(&options.options)
        // Flags given by `--config` join those of .cargo/config.toml; these variables would replace both.
        .args([
            "--",
            "--config",
            &format!("target.{WASM}.rustflags={}", serde_json::to_string(&remaps)?),
        ])
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .run(minutes(20))?;

    let optimised = format!("{GENERATED}/optimised.wasm");
    let mut wasm_opt =
        tools.shell.command(&format!("wasm-opt {GENERATED}/core_bg.wasm -o {optimised}"))?;
    wasm_opt.args(&options.wasm_opt).args(names.then_some("--debuginfo")).run(minutes(10))?;

    let wasm = fs::read(root().join(optimised))?;
    let text = String::from_utf8_lossy(&wasm);
    if let Some(folder) = private.iter().find(|folder| text.contains(&*folder.to_string_lossy())) {
        bail!("the wasm holds the path {}", folder.display());
    }
    Ok(wasm)
}

/// Folders of this machine that panic messages would otherwise name. The last that matches is applied.
fn private_folders(tools: &Tools) -> Result<Vec<PathBuf>> {
    let mut folders = vec![PathBuf::from(tools.shell.command("rustc --print sysroot")?.text()?)];
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    if let Some(cargo_home) = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))) {
        let registries = cargo_home.join("registry").join("src");
        let mut sources: Vec<_> =
            registries.read_dir().into_iter().flatten().flatten().map(|it| it.path()).collect();
        sources.sort();
        folders.push(registries);
        folders.extend(sources);
    }
    Ok(folders)
}

/// Writes the module that the shell imports as `#embedded`.
fn embed(wasm: &[u8]) -> Result<()> {
    let mut snippets = Snippets::new();
    snippets::collect(&root(), "src", &mut snippets)?;
    let (text, size) = (pack(wasm)?, wasm.len());
    let module = format!(
        "import {{ unpack }} from \"../../xtask/unpack.ts\";\n\
         export const wasmBytes = (): Uint8Array => unpack({text:?}, {size});\n\
         export const snippets: Record<string, {{ file: string; code: string }}> = {};\n",
        serde_json::to_string_pretty(&snippets)?
    );
    Ok(fs::write(root().join(GENERATED).join("embedded.ts"), module)?)
}

/// A classic script is decoded in its page's encoding, and only ASCII reads the same in all of them.
fn check_ascii(file: &str, code: &str) -> Result<()> {
    if let Some(at) = code.find(|letter: char| !letter.is_ascii()) {
        let excerpt: String = code[at..].chars().take(40).collect();
        bail!("{file} is not ASCII at `{excerpt}`; write it with \\u escapes");
    }
    Ok(())
}

/// wasm-bindgen's loader for a separate .wasm file must be shaken out: bundlers trip over it.
fn check_self_contained(file: &str, code: &str) -> Result<()> {
    match ["import.meta", "core_bg.wasm", "instantiateStreaming"]
        .iter()
        .find(|trace| code.contains(*trace))
    {
        Some(trace) => {
            bail!("{file} holds `{trace}`; import only `initSync` and named exports from #core")
        }
        None => Ok(()),
    }
}

fn gzip_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_over_the_budget_fails() {
        assert!(check_budget(120_000, 120_000).is_ok());
        assert!(
            check_budget(120_001, 120_000).unwrap_err().to_string().contains("1 over the budget")
        );
    }

    #[test]
    fn japanese_passes_only_when_escaped() {
        assert!(check_ascii("a.js", r"/\u885d/").is_ok());
        assert!(check_ascii("a.js", "/衝突/").unwrap_err().to_string().contains("`衝突/`"));
    }

    #[test]
    fn the_loader_for_a_separate_wasm_file_is_refused() {
        assert!(check_self_contained("a.mjs", "new WebAssembly.Module(bytes)").is_ok());
        assert!(check_self_contained("a.mjs", "new URL('x.wasm', import.meta.url)").is_err());
    }
}
