//! `cargo install` places only the program, so the program places its own menu entry and icon.

use std::io::Write;

use super::{Outcome, print, write_output};

pub(super) fn install() -> Result<Outcome, String> {
    let data = directories::BaseDirs::new().ok_or("no home folder was found")?.data_dir().to_owned();
    let program =
        std::env::current_exe().map_err(|error| format!("the program's own path is unknown: {error}"))?;
    // Inside quotes these take a backslash, and the file format then doubles every backslash.
    let quoted = ['\\', '"', '`', '$']
        .iter()
        .fold(program.to_string_lossy().into_owned(), |text, c| text.replace(*c, &format!("\\{c}")));
    let command = format!("Exec=\"{}\"", quoted.replace('\\', "\\\\").replace('%', "%%"));
    let entry = include_str!("../../assets/mazelab.desktop").replace("Exec=mazelab", &command);
    let icon = include_str!("../../assets/icon.svg");
    for (folder, name, text) in
        [("applications", "mazelab.desktop", &*entry), ("icons/hicolor/scalable/apps", "mazelab.svg", icon)]
    {
        let folder = data.join(folder);
        std::fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        write_output(&folder.join(name), text.as_bytes())?;
        print(|out| writeln!(out, "Wrote {}", folder.join(name).display()))?;
    }
    Ok(Outcome::Done)
}
