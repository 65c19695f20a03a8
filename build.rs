//! Lists the catalogues of messages, and gives the Windows program its icon, its version and its manifest.

use std::fs::File;
use std::io::{Result, Write};
use std::path::PathBuf;

const MESSAGES: &str = "assets/messages";
const ICON: &str = "assets/icon.ico";
const MANIFEST: &str = "assets/windows.manifest";

fn main() -> Result<()> {
    list_catalogues()?;
    add_windows_resources()
}

/// Writes the table that `src/words/locale.rs` includes, so that a new language needs nothing but its file.
fn list_catalogues() -> Result<()> {
    println!("cargo::rerun-if-changed={MESSAGES}");
    let mut tags = Vec::new();
    for entry in std::fs::read_dir(MESSAGES)? {
        tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    let mut table = File::create(folder.join("catalogues.rs"))?;
    writeln!(table, "&[")?;
    for tag in tags {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{MESSAGES}/{tag}.ftl")"#);
        writeln!(table, "({tag:?}, include_str!({path})),")?;
    }
    writeln!(table, "]")
}

/// On Windows, Mazelab is a console program, so that a shell waits for a subcommand and gets its exit status. The
/// manifest tells Windows not to open a new console when the program is started from Explorer.
fn add_windows_resources() -> Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let compiled = winresource::WindowsResource::new()
        .set("ProductName", "Mazelab")
        .set("FileDescription", "Mazelab")
        .set("OriginalFilename", "mazelab.exe")
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .compile_for("mazelab");
    if let Err(error) = compiled {
        // Some toolchains have no resource compiler. The manifest alone can be added without one.
        println!("cargo::warning=mazelab.exe gets no icon or version. The resource compiler failed: {error}");
        embed_manifest::embed_manifest_file(MANIFEST)?;
    }
    Ok(())
}
