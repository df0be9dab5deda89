//! From Rust and TypeScript to `www/pkg/`.

use crate::config::{read, root};
use crate::shell::{Run, minutes};
use crate::size::Size;
use crate::snippets::{self, Snippets};
use crate::tools::{Tools, WASM};
use anyhow::{Result, bail};
use std::path::PathBuf;
use std::{env, fs};

/// Where `#core` and `#embedded` are generated. `tsconfig.json` points here.
const GENERATED: &str = "target/generated";
pub const SCRIPT: &str = "www/pkg/collision-widgets.js";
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
    println!("{SCRIPT}: {}", Size::of(tools, &root().join(SCRIPT))?);
    Ok(())
}

fn compile(tools: &Tools, names: bool) -> Result<Vec<u8>> {
    let options = &tools.config.build;
    let private = private_folders(tools)?;
    let remaps: Vec<_> =
        private.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    // wasm-pack hands wasm-opt every wasm file in its folder, whatever left it there.
    for entry in root().join(GENERATED).read_dir().into_iter().flatten().flatten() {
        if entry.path().extension().is_some_and(|it| it == "wasm") {
            fs::remove_file(entry.path())?;
        }
    }
    tools
        .shell
        .command(&format!(
            "wasm-pack --quiet build --mode no-install --out-dir {GENERATED} --out-name core"
        ))?
        .args(["--target", &options.target])
        .args(&options.options)
        .args(names.then_some("--profiling"))
        // Flags given by `--config` join those of .cargo/config.toml; these variables would replace both.
        .args([
            "--",
            "--config",
            &format!("target.{WASM}.rustflags={}", serde_json::to_string(&remaps)?),
        ])
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .run(minutes(20))?;

    let wasm = fs::read(root().join(GENERATED).join("core_bg.wasm"))?;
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
    // Hex compresses better than base64, because it keeps each byte's letters the same.
    let hex: String = wasm.iter().map(|byte| format!("{byte:02x}")).collect();
    let module = format!(
        "import {{ fromHex }} from \"../../src/shell/hex.ts\";\n\
         export const wasmBytes = (): Uint8Array => fromHex({hex:?});\n\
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

#[cfg(test)]
mod tests {
    use super::*;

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
