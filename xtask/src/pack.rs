//! Writes the wasm as ASCII: LZMA, then base64. `unpack.ts` reads it.
//!
//! gzip takes back nearly all that base64 adds, and LZMA is a sixth smaller than gzip on wasm.
//! Browsers cannot decompress synchronously, so the price is a decoder of our own, run once.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;

pub fn pack(bytes: &[u8]) -> Result<String> {
    // The decoder assumes these. Wasm is not aligned, so a byte's position says nothing about it.
    let (lc, lp, pb) = (3, 0, 0);
    let options = LzmaOptions {
        lc,
        lp,
        pb,
        dict_size: 1 << 20,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(writer.finish()?))
}
