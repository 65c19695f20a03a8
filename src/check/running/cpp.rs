//! Compiles a C++ program.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use super::building::{Builder, command_line, file_name_for};
use super::cpp_recording::{Detail, instrumented};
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
/// It makes g++ lay out globals as it does when it optimises. A program that reads outside an array then finds the
/// same thing there when it is watched, and so gives the same answer.
const SAME_ORDER_OF_GLOBALS: &str = "-ftoplevel-reorder";

/// The spellings of a standard, and whether every header is included as a judge that calls a function does.
type Attempt = (&'static [&'static str], bool);

/// The attempt that worked for each program, by the program's fingerprint. A program is checked before it is watched,
/// so its recorded copy can be compiled in the same way with no more trying.
static WORKING_ATTEMPTS: Mutex<BTreeMap<u64, Attempt>> = Mutex::new(BTreeMap::new());

pub(super) fn compiler() -> Result<OsString, CheckError> {
    find(Language::Cpp, &["g++", "clang++", "c++"])
}

impl Builder<'_> {
    /// Gives the path of the compiled program.
    pub(super) fn compile_cpp(&mut self) -> Result<OsString, CheckError> {
        if !self.is_recorded {
            return self.compile_with(&["-O2"]);
        }
        // Optimising takes time, and a maze that is watched is small.
        match self.compile_recorded(Detail::Everything, "-O0") {
            // Some programs link only when they are optimised, so the second try does that too.
            Err(CheckError::DoesNotCompile { .. }) => self.compile_recorded(Detail::Outline, "-O2"),
            compiled => compiled,
        }
    }

    fn compile_recorded(&mut self, detail: Detail, optimisation: &str) -> Result<OsString, CheckError> {
        self.scratch.write(file_name_for(Language::Cpp), &instrumented(&self.source.text, detail))?;
        let mut options = vec![optimisation, "-DMAZELAB_RECORDS"];
        if self.knows(SAME_ORDER_OF_GLOBALS)? {
            options.push(SAME_ORDER_OF_GLOBALS);
        }
        self.compile_with(&options)
    }

    /// If no way of compiling works, the one with the fewest errors is told.
    fn compile_with(&mut self, options: &[&str]) -> Result<OsString, CheckError> {
        let program = self.scratch.path(&format!("program{}", std::env::consts::EXE_SUFFIX)).into_os_string();
        let usual_options = ["-w", "-DONLINE_JUDGE", "-fno-access-control", "-idirafter", "."];
        let mut command = command_line(compiler()?, &[&usual_options, options].concat());
        command.extend(self.system_options().into_iter().map(OsString::from));
        command.extend(["main.cpp".into(), "runtime.cpp".into(), "-o".into(), program.clone()]);
        let caller = self.function.map(|(function, count)| caller(function, count)).unwrap_or_default();
        let mut complaints = Vec::new();
        for (standards, supplies_headers) in self.attempts() {
            self.scratch.write("main.cpp", &(self.includes(supplies_headers) + &caller))?;
            for spelling in standards {
                let standard = *spelling;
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
                    Ok(()) => {
                        self.remember((std::slice::from_ref(spelling), supplies_headers));
                        return Ok(program);
                    }
                    Err(error) => return Err(error),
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

    fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.source.text, self.function.map(|(function, _)| function.full_name())).hash(&mut hasher);
        hasher.finish()
    }

    fn remember(&self, attempt: Attempt) {
        WORKING_ATTEMPTS.lock().unwrap_or_else(PoisonError::into_inner).insert(self.fingerprint(), attempt);
    }

    /// The ways of compiling to try, in order.
    fn attempts(&self) -> Vec<Attempt> {
        if self.is_recorded
            && let Some(&known) =
                WORKING_ATTEMPTS.lock().unwrap_or_else(PoisonError::into_inner).get(&self.fingerprint())
        {
            return vec![known];
        }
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
    fn knows(&mut self, option: &str) -> Result<bool, CheckError> {
        self.scratch.write("empty.cpp", "")?;
        match self.compile(&command_line(compiler()?, &[option, "-fsyntax-only", "empty.cpp"])) {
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
            (self.is_recorded, "#include \"recorder.hpp\"\n"),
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
