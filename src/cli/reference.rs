//! The subcommands `completions` and `man`. What they print is made from the definitions of the flags.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::Arguments;
use super::{CliError, print};

pub(super) fn completions(shell: Shell) -> Result<(), CliError> {
    // The script is made in memory first, because the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mazelab", &mut script);
    print(|out| out.write_all(&script))
}

/// Prints one manual page, with a section for each subcommand.
pub(super) fn man() -> Result<(), CliError> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    print(|out| {
        let page = Man::new(program.clone());
        for render_section in [
            Man::render_title,
            Man::render_name_section,
            Man::render_synopsis_section,
            Man::render_options_section,
            Man::render_extra_section,
        ] {
            render_section(&page, out)?;
        }
        for command in program.get_subcommands() {
            let (page, mut part) = (Man::new(command.clone()), Vec::new());
            for render_section in
                [Man::render_description_section, Man::render_synopsis_section, Man::render_options_section]
            {
                render_section(&page, &mut part)?;
            }
            writeln!(out, ".SH \"MAZELAB {}\"", command.get_name().to_uppercase())?;
            // The subcommand's own sections become subsections.
            let part =
                String::from_utf8_lossy(&part).replace(".SH DESCRIPTION\n", "").replace(".SH ", ".SS ");
            out.write_all(part.as_bytes())?;
        }
        Ok(())
    })
}
