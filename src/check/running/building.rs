//! Puts a program and its runner in the scratch folder, compiles them, and says how they are started.

use std::ffi::OsString;
use std::process::Stdio;
use std::time::Duration;

use super::limits::{self, Stage, TimeLimit, Waited};
use super::rewriting::{ascii_class_name, rewritten};
use super::scratch::{ERRORS, OUTPUT, Scratch};
use super::toolchain::find;
use crate::check::CheckError;
use crate::check::source::{Function, Source};
use crate::words::Language;

const COMPILE_TIME: Duration = Duration::from_secs(60);
const MOST_MESSAGE_LINES: usize = 30;
const QUICK_JAVA: [&str; 3] = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

/// The two command lines that start a program: for one input, and for many.
pub(super) struct Commands {
    pub(super) once: Vec<OsString>,
    pub(super) serving: Option<Vec<OsString>>,
}

/// What the program is called in the scratch folder.
pub(super) fn file_name_for(language: Language) -> &'static str {
    match language {
        Language::Python => "program.py",
        Language::JavaScript => "program.js",
        Language::Java => "program.java",
        Language::Cpp => "program.cpp",
    }
}

/// The files that are put beside the program: the name of each, and its text.
fn support_files(language: Language) -> &'static [(&'static str, &'static str)] {
    match language {
        Language::Python => &[
            ("mazelab_runner.py", include_str!("../../../assets/runners/runner.py")),
            ("mazelab_files.py", include_str!("../../../assets/runners/files.py")),
            ("mazelab_recorder.py", include_str!("../../../assets/recorders/recorder.py")),
            ("mazelab_events.py", include_str!("../../../assets/recorders/events.py")),
        ],
        Language::JavaScript => &[
            ("mazelab-runner.cjs", include_str!("../../../assets/runners/runner.js")),
            ("mazelab-files.cjs", include_str!("../../../assets/runners/files.js")),
            ("mazelab-containers.cjs", include_str!("../../../assets/runners/containers.js")),
            ("mazelab-recorder.cjs", include_str!("../../../assets/recorders/recorder.js")),
            ("mazelab-syntax.cjs", include_str!("../../../assets/recorders/syntax.js")),
            ("mazelab-events.cjs", include_str!("../../../assets/recorders/events.js")),
            ("mazelab-values.cjs", include_str!("../../../assets/recorders/values.js")),
        ],
        Language::Java => &[
            ("MazelabRunner.java", include_str!("../../../assets/runners/MazelabRunner.java")),
            ("MazelabFiles.java", include_str!("../../../assets/runners/MazelabFiles.java")),
            ("Pair.java", include_str!("../../../assets/runners/Pair.java")),
        ],
        Language::Cpp => &[
            ("runtime.cpp", include_str!("../../../assets/runners/runtime.cpp")),
            ("files.hpp", include_str!("../../../assets/runners/files.hpp")),
            ("call.hpp", include_str!("../../../assets/runners/call.hpp")),
            ("recorder.hpp", include_str!("../../../assets/recorders/recorder.hpp")),
            ("bits/stdc++.h", include_str!("../../../assets/runners/headers.hpp")),
        ],
    }
}

/// The Java recorder. Compiling it takes time, so it is put beside the program only when the program is recorded.
const JAVA_RECORDER: [(&str, &str); 6] = [
    ("MazelabRecorder.java", include_str!("../../../assets/recorders/MazelabRecorder.java")),
    ("MazelabExpressions.java", include_str!("../../../assets/recorders/MazelabExpressions.java")),
    ("MazelabSource.java", include_str!("../../../assets/recorders/MazelabSource.java")),
    ("MazelabEvents.java", include_str!("../../../assets/recorders/MazelabEvents.java")),
    ("MazelabValues.java", include_str!("../../../assets/recorders/MazelabValues.java")),
    ("MazelabLog.java", include_str!("../../../assets/recorders/MazelabLog.java")),
];
const JAVA_BUILDER: (&str, &str) =
    ("MazelabBuilder.java", include_str!("../../../assets/recorders/MazelabBuilder.java"));

pub(super) struct Builder<'a> {
    pub(super) scratch: &'a mut Scratch,
    pub(super) source: &'a Source,
    /// The function to call, and the number of arguments that it is given. A script has none.
    pub(super) function: Option<(&'a Function, usize)>,
    /// Whether the judge lets recursion go deeper than the language usually does.
    pub(super) is_deep: bool,
    /// Whether the program reports what it does, as `assets/recorders/README.md` describes.
    pub(super) is_recorded: bool,
}

impl Builder<'_> {
    pub(super) fn build(mut self) -> Result<Commands, CheckError> {
        let (language, function) = (self.source.language, self.function.map(|(function, _)| function));
        for folder in ["bits", "classes"] {
            std::fs::create_dir(self.scratch.path(folder))?;
        }
        self.scratch.write(file_name_for(language), &rewritten(self.source, function))?;
        for (name, text) in support_files(language) {
            self.scratch.write(name, text)?;
        }
        let mut class = function.map(|function| function.owners.join(".")).unwrap_or_default();
        let runner = match language {
            Language::Python => {
                let names = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
                command_line(find(language, &names)?, &["mazelab_runner.py"])
            }
            Language::JavaScript => {
                let stack = match (self.is_deep, self.is_recorded) {
                    (true, _) => "--stack-size=6000",
                    // A function that reports what it does needs more room for each call.
                    (false, true) => "--stack-size=2000",
                    (false, false) => "--stack-size=984",
                };
                command_line(find(language, &["node", "nodejs"])?, &[stack, "mazelab-runner.cjs"])
            }
            Language::Java => {
                if self.is_recorded {
                    self.compile_java_with_recorder()?;
                } else {
                    self.compile_java()?;
                }
                let function =
                    function.cloned().or_else(|| self.source.java_main()).ok_or(CheckError::NoMain)?;
                class = if function.owners.is_empty() {
                    "Solution".to_owned()
                } else {
                    ascii_class_name(&function.owners.join("$"))
                };
                let options = ["-Xmx512m", "-Dfile.encoding=UTF-8", "-cp", "classes", "MazelabRunner"];
                command_line(find(language, &["java"])?, &[&QUICK_JAVA[..], &options].concat())
            }
            Language::Cpp => return Ok(Commands { once: vec![self.compile_cpp()?], serving: None }),
        };
        let name = function.map_or("", |function| &function.name);
        let home = self.source.home.clone().unwrap_or_default();
        let in_mode = |mode| {
            let options =
                [mode, if self.is_deep { "deep" } else { "usual" }, &class, name].map(OsString::from);
            [&runner[..], &options, &[home.clone().into()]].concat()
        };
        if self.is_recorded {
            return Ok(Commands { once: in_mode("record"), serving: None });
        }
        Ok(Commands { once: in_mode("once"), serving: Some(in_mode("serve")) })
    }

    pub(super) fn compile(&mut self, words: &[OsString]) -> Result<(), CheckError> {
        self.scratch.start(words, Stdio::null())?;
        let waited = limits::wait(self.scratch, TimeLimit::Fair(COMPILE_TIME), |_| Stage::Working)?;
        self.scratch.stop(!matches!(waited, Waited::Exited(_)));
        let said = self.scratch.take(OUTPUT, 1 << 20) + &self.scratch.take(ERRORS, 1 << 20);
        let said = said.replace(file_name_for(self.source.language), &self.source.name.to_string());
        let lines: Vec<&str> =
            said.lines().filter(|line| !line.contains("from main.cpp")).take(MOST_MESSAGE_LINES).collect();
        match waited {
            Waited::Exited(status) if status.success() => Ok(()),
            Waited::Exited(_) => Err(CheckError::DoesNotCompile {
                compiler: words[0].display().to_string(),
                said: lines.join("\n"),
            }),
            Waited::Answered | Waited::Stopped(_) => Err(CheckError::CompilerStopped),
        }
    }

    fn compile_java(&mut self) -> Result<(), CheckError> {
        let options = "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -J-Dfile.encoding=UTF-8 -d classes program.java";
        let mut command =
            command_line(find(Language::Java, &["javac"])?, &Vec::from_iter(options.split(' ')));
        command.extend(support_files(Language::Java).iter().map(|(name, _)| name.into()));
        command.extend(QUICK_JAVA.map(|option| format!("-J{option}").into()));
        self.compile(&command)
    }

    /// Java runs the builder straight from its source, which it can do from version 11.
    fn compile_java_with_recorder(&mut self) -> Result<(), CheckError> {
        for (name, text) in JAVA_RECORDER.iter().chain([&JAVA_BUILDER]) {
            self.scratch.write(name, text)?;
        }
        let options = [&QUICK_JAVA[..], &["-Dfile.encoding=UTF-8", JAVA_BUILDER.0]].concat();
        let mut command = command_line(find(Language::Java, &["java"])?, &options);
        let files = support_files(Language::Java).iter().chain(&JAVA_RECORDER);
        command.extend(files.map(|(name, _)| OsString::from(*name)));
        self.compile(&command)
    }
}

pub(super) fn command_line(tool: OsString, options: &[&str]) -> Vec<OsString> {
    std::iter::once(tool).chain(options.iter().map(OsString::from)).collect()
}
