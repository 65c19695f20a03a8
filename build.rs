//! On Windows, Mazelab is a console program, so that a shell waits for a subcommand and gets its status. The manifest
//! tells Windows to make no console for it where there is none, as in Explorer.

fn main() -> std::io::Result<()> {
    const MANIFEST: &str = "assets/windows.manifest";
    println!("cargo::rerun-if-changed={MANIFEST}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_manifest::embed_manifest_file(MANIFEST)
    } else {
        Ok(())
    }
}
