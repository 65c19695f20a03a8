//! Finds a language's tools, and tells a fault of theirs from a fault of the program.

use std::ffi::OsString;
use std::path::PathBuf;

use super::{Ending, Runner, TimeLimit};
use crate::check::CheckError;
use crate::check::ready_program::USUAL_TIME_LIMIT;
use crate::check::source::Source;
use crate::words::Language;

/// The first of these programs that is on the `PATH`.
pub(super) fn find(language: Language, names: &[&'static str]) -> Result<OsString, CheckError> {
    let folders: Vec<PathBuf> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let file_names = names.iter().map(|name| format!("{name}{}", std::env::consts::EXE_SUFFIX));
    let places = file_names.flat_map(|name| folders.iter().map(move |folder| folder.join(&name)));
    let mut found: Vec<PathBuf> =
        places.filter(|place| place.is_file()).flat_map(std::path::absolute).collect();
    // Windows puts a `python` there that may do nothing but open the Store, so any other comes first.
    found.sort_by_key(|place| place.iter().any(|part| part == "WindowsApps"));
    found.into_iter().next().map(OsString::from).ok_or(CheckError::NotInstalled { language, tool: names[0] })
}

/// Builds and runs a program that only prints 42. If that fails, the language's tools are at fault.
pub(super) fn prove(language: Language) -> Result<(), CheckError> {
    let text = match language {
        Language::Python => "print(42)",
        Language::JavaScript => "console.log(42)",
        Language::Java => {
            "class Main { public static void main(String[] words) { System.out.println(42); } }"
        }
        Language::Cpp => "#include <iostream>\nint main() { std::cout << 42; }",
    };
    let source = Source::new(super::file_name_for(language), language, text)?;
    let (tool, said) = match Runner::build(&source, None, false, false) {
        Err(CheckError::DoesNotCompile { compiler, said }) => (compiler, said),
        built => {
            let mut runner = built?;
            let (run, _) = runner.run_unproved("", TimeLimit::Fair(USUAL_TIME_LIMIT))?;
            if run.ending == Ending::Finished && run.output.trim_end().ends_with("42") {
                return Ok(());
            }
            let tool =
                if language == Language::Cpp { &super::cpp::compiler()? } else { &runner.commands.once[0] };
            (tool.display().to_string(), run.output + &run.errors)
        }
    };
    Err(if said.contains("UnsupportedClassVersionError") {
        CheckError::JavaOlderThanCompiler { tool, said }
    } else {
        CheckError::BrokenToolchain { language, tool, said }
    })
}
