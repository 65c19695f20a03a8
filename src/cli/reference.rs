//! `completions` and `man`, made from the definitions of the flags.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::Arguments;
use super::{Outcome, print};

pub(super) fn completions(shell: Shell) -> Result<Outcome, String> {
    // Not straight to standard output, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mazelab", &mut script);
    print(|out| out.write_all(&script)).map(|()| Outcome::Done)
}

/// One page, with a section for each subcommand.
pub(super) fn man() -> Result<Outcome, String> {
    let mut whole = Arguments::command().disable_help_subcommand(true);
    whole.build();
    print(|out| {
        let page = Man::new(whole.clone());
        for section in [
            Man::render_title,
            Man::render_name_section,
            Man::render_synopsis_section,
            Man::render_options_section,
            Man::render_extra_section,
        ] {
            section(&page, out)?;
        }
        for command in whole.get_subcommands() {
            let (page, mut part) = (Man::new(command.clone()), Vec::new());
            for section in
                [Man::render_description_section, Man::render_synopsis_section, Man::render_options_section]
            {
                section(&page, &mut part)?;
            }
            writeln!(out, ".SH \"MAZELAB {}\"", command.get_name().to_uppercase())?;
            out.write_all(
                String::from_utf8_lossy(&part)
                    .replace(".SH DESCRIPTION\n", "")
                    .replace(".SH ", ".SS ")
                    .as_bytes(),
            )?;
        }
        Ok(())
    })?;
    Ok(Outcome::Done)
}
