//! The subcommand `install-desktop`. It adds the menu entry and the icon, which `cargo install` does not.

use std::io::Write;

use super::{CliError, print, write_output};

pub(super) fn install() -> Result<(), CliError> {
    let folders = directories::BaseDirs::new().ok_or_else(|| CliError::new("no home folder was found"))?;
    let program = std::env::current_exe()
        .map_err(|error| CliError::new(format!("the program's own path is unknown: {error}")))?;
    // Inside quotes, these characters need a backslash. The file format then doubles every backslash.
    let mut quoted = program.to_string_lossy().into_owned();
    for special in ['\\', '"', '`', '$'] {
        quoted = quoted.replace(special, &format!("\\{special}"));
    }
    let command = format!("Exec=\"{}\"", quoted.replace('\\', "\\\\").replace('%', "%%"));
    let entry = include_str!("../../assets/mazelab.desktop").replace("Exec=mazelab", &command);
    let icon = include_str!("../../assets/icon.svg");
    for (folder, name, text) in
        [("applications", "mazelab.desktop", &*entry), ("icons/hicolor/scalable/apps", "mazelab.svg", icon)]
    {
        let folder = folders.data_dir().join(folder);
        std::fs::create_dir_all(&folder).map_err(|error| CliError::in_file(&folder, error))?;
        write_output(&folder.join(name), text.as_bytes())?;
        print(|out| writeln!(out, "Wrote {}", folder.join(name).display()))?;
    }
    Ok(())
}
