//! Compiles a C++ program.

use std::ffi::OsString;

use super::building::{Builder, command_line};
use super::toolchain::find;
use crate::check::CheckError;
use crate::check::source::Function;
use crate::words::Language;

/// Each list holds the spellings that compilers have had for one choice, and the first that this one knows is used.
/// Most judges use C++17. A program may need something newer, or may use as its own a name that C++17 took.
const USUAL_STANDARD: &[&str] = &["-std=gnu++17", "-std=gnu++1z"];
const NEWEST_STANDARD: &[&str] =
    &["-std=gnu++26", "-std=gnu++23", "-std=gnu++2b", "-std=gnu++20", "-std=gnu++2a"];
const OLDER_STANDARD: &[&str] = &["-std=gnu++14", "-std=gnu++11"];

pub(super) fn compiler() -> Result<OsString, CheckError> {
    find(Language::Cpp, &["g++", "clang++", "c++"])
}

impl Builder<'_> {
    /// Gives the path of the compiled program. If no way of compiling works, the one with the fewest errors is told.
    pub(super) fn compile_cpp(&mut self) -> Result<OsString, CheckError> {
        let program = self.scratch.path(&format!("program{}", std::env::consts::EXE_SUFFIX)).into_os_string();
        let mut command = command_line(
            compiler()?,
            &["-w", "-O2", "-DONLINE_JUDGE", "-fno-access-control", "-idirafter", "."],
        );
        command.extend(self.system_options().into_iter().map(OsString::from));
        command.extend(["main.cpp".into(), "runtime.cpp".into(), "-o".into(), program.clone()]);
        let caller = self.function.map(|(function, count)| caller(function, count)).unwrap_or_default();
        let mut complaints = Vec::new();
        for (standards, supplies_headers) in self.attempts() {
            self.scratch.write("main.cpp", &(self.includes(supplies_headers) + &caller))?;
            for &standard in standards {
                match self.compile(&[&command[..], &[standard.into()]].concat()) {
                    Err(CheckError::DoesNotCompile { compiler, said }) => {
                        let is_known = self.knows(standard)?;
                        let badness = (!is_known, said.matches("error").count());
                        complaints.push((badness, CheckError::DoesNotCompile { compiler, said }));
                        if is_known {
                            break;
                        }
                    }
                    Ok(()) if !std::path::Path::new(&program).exists() => {
                        return Err(CheckError::DoesNotCompile {
                            compiler: command[0].display().to_string(),
                            said: String::new(),
                        });
                    }
                    compiled => return compiled.map(|()| program),
                }
            }
        }
        // A bracket that is never closed would swallow the caller, and the compiler would point there instead.
        if self.function.is_some() && self.source.has_unbalanced_brackets() {
            self.scratch.write("main.cpp", &self.includes(true))?;
            self.compile(&[&command[..], &[OLDER_STANDARD[0].into(), "-fsyntax-only".into()]].concat())?;
        }
        Err(complaints
            .into_iter()
            .min_by_key(|(badness, _)| *badness)
            .map_or(CheckError::CompilerStopped, |(_, error)| error))
    }

    /// The standards to try, each with whether every header is included as a judge that calls a function does.
    fn attempts(&self) -> Vec<(&'static [&'static str], bool)> {
        let supplies_headers = self.function.is_some();
        let mut attempts =
            [USUAL_STANDARD, NEWEST_STANDARD, OLDER_STANDARD].map(|each| (each, supplies_headers)).to_vec();
        // The supplied headers have names that a program with headers of its own may use for something else.
        if supplies_headers && self.source.text.contains("#include") {
            attempts.insert(0, (USUAL_STANDARD, false));
        }
        attempts
    }

    /// Whether the compiler accepts this option for an empty file.
    fn knows(&mut self, standard: &str) -> Result<bool, CheckError> {
        self.scratch.write("empty.cpp", "")?;
        match self.compile(&command_line(compiler()?, &[standard, "-fsyntax-only", "empty.cpp"])) {
            Err(CheckError::DoesNotCompile { .. }) => Ok(false),
            compiled => compiled.map(|()| true),
        }
    }

    fn system_options(&self) -> Vec<String> {
        let stack_bytes: u64 = if self.is_deep { 120 << 20 } else { 8 << 20 };
        let mut options = vec![format!("-DMAZELAB_STACK={stack_bytes}")];
        if cfg!(target_os = "macos") {
            options.push(format!("-Wl,-stack_size,{stack_bytes:#x}"));
        } else if cfg!(windows) {
            // Linked statically, it cannot pick up another program's copy of the C++ library from the PATH.
            options.extend([format!("-Wl,--stack,{stack_bytes}"), "-static".to_owned()]);
        } else if self.source.text.contains("O_RDONLY") {
            options.extend(["-DMAZELAB_WRAPS_OPEN", "-Wl,--wrap=open"].map(String::from));
        }
        options
    }

    /// The beginning of the file that is compiled, which includes the program.
    fn includes(&self, supplies_headers: bool) -> String {
        let mentions = |word| self.source.text.contains(word);
        let parts = [
            (supplies_headers, "#include <bits/stdc++.h>\n#include \"call.hpp\"\nusing namespace std;\n"),
            (mentions("fstream"), "#define MAZELAB_STREAMS\n"),
            (mentions("fopen") || mentions("freopen"), "#define MAZELAB_C_FILES\n"),
            (true, "#include \"files.hpp\"\n"),
            (self.function.is_some(), "#define main mazelab_unused_main\n"),
            (true, "#include \"program.cpp\"\n"),
        ];
        parts.into_iter().filter_map(|(is_needed, part)| is_needed.then_some(part)).collect()
    }
}

/// A `main` that gives the function `count` arguments. The overloads of `given` learn their types from the function's
/// signature, and pass over any function of the same name that takes another number of arguments.
fn caller(function: &Function, count: usize) -> String {
    let list = |item: fn(usize) -> String, count| (0..count).map(item).collect::<Vec<_>>().join(", ");
    let declared = (*function.arity.end()).min(count + 16);
    let classes = list(|index| format!("class A{index}"), declared);
    let types = list(|index| format!("A{index}"), declared);
    let given = format!("std::tuple<{}>", list(|index| format!("std::decay_t<A{index}>"), count));
    let (name, owner) = (&function.name, function.owners.join("::"));
    let callee = if owner.is_empty() { format!("::{name}") } else { format!("(new {owner}())->{name}") };
    format!(
        "#undef main
#include \"call.hpp\"
namespace mazelab {{
template <class R, {classes}> {given} given(R (*)({types}));
template <class R, class C, {classes}> {given} given(R (C::*)({types}));
template <class R, class C, {classes}> {given} given(R (C::*)({types}) const);
}}
signed main() {{
    return mazelab::run<decltype(mazelab::given(&{owner}::{name}))>([](auto &...arguments) {{ return {callee}(arguments...); }});
}}
"
    )
}
