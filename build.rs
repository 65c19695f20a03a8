//! Gives the Windows program its icon, its version and its manifest.
//!
//! On Windows, Mazelab is a console program, so that a shell waits for a subcommand and gets its exit status. The
//! manifest tells Windows not to open a new console when the program is started from Explorer.

const ICON: &str = "assets/icon.ico";
const MANIFEST: &str = "assets/windows.manifest";

fn main() -> std::io::Result<()> {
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
