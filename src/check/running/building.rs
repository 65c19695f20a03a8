//! Puts a program and its runner in the scratch folder, compiles them, and says how they are started.

use std::ffi::OsString;
use std::process::Stdio;
use std::time::Duration;

use super::rewriting::{java_name, rewritten};
use super::scratch::{ERRORS, OUTPUT, Scratch, Waited};
use crate::check::CheckError;
use crate::check::source::{Function, Source};
use crate::problem::{Language, Problem};
use crate::progress::Progress;

const COMPILE_TIME: Duration = Duration::from_secs(60);
const MOST_MESSAGE_LINES: usize = 30;
const QUICK_JAVA: [&str; 3] = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

/// The words that start a program.
pub(super) struct Launch {
    pub(super) once: Vec<OsString>,
    pub(super) serving: Option<Vec<OsString>>,
}

pub(super) fn file_of(language: Language) -> &'static str {
    match language {
        Language::Python => "program.py",
        Language::JavaScript => "program.js",
        Language::Java => "program.java",
        Language::Cpp => "program.cpp",
    }
}

pub(super) struct Build<'a> {
    pub(super) scratch: &'a mut Scratch,
    pub(super) source: &'a Source,
    pub(super) function: Option<&'a Function>,
    pub(super) problem: &'a Problem,
    pub(super) progress: &'a Progress,
}

impl Build<'_> {
    pub(super) fn launch(mut self) -> Result<Launch, CheckError> {
        let language = self.source.language;
        self.scratch.put(file_of(language), &rewritten(self.source, self.function))?;
        let is_deep = self.problem.deep_recursion.contains(&language);
        let mut owner = self.function.map(|function| function.owners.join(".")).unwrap_or_default();
        let runner = match language {
            Language::Python => {
                self.scratch.put("runner.py", include_str!("../../../assets/runners/runner.py"))?;
                words(
                    self.tool(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })?,
                    &["runner.py"],
                )
            }
            Language::JavaScript => {
                self.scratch.put("runner.cjs", include_str!("../../../assets/runners/runner.js"))?;
                // Windows gives a process only 1 MB of stack.
                let stack = if is_deep && !cfg!(windows) { "--stack-size=6000" } else { "--stack-size=984" };
                words(self.tool(&["node", "nodejs"])?, &[stack, "runner.cjs"])
            }
            Language::Java => {
                self.compile_java()?;
                owner = self.java_owner()?;
                let options = ["-Xmx512m", "-Dfile.encoding=UTF-8", "-cp", "classes", "MazelabRunner"];
                words(self.tool(&["java"])?, &[&QUICK_JAVA[..], &options].concat())
            }
            Language::Cpp => return Ok(Launch { once: vec![self.compile_cpp(is_deep)?], serving: None }),
        };
        let name = self.function.map_or("", |function| &function.name);
        let home = self.source.home.clone().unwrap_or_default();
        let in_mode = |mode| {
            let options = [mode, if is_deep { "deep" } else { "usual" }, &owner, name].map(OsString::from);
            [&runner[..], &options, &[home.clone().into()]].concat()
        };
        // Python gets a fresh state by forking.
        let can_serve = cfg!(unix) || language != Language::Python;
        Ok(Launch { once: in_mode("once"), serving: can_serve.then(|| in_mode("serve")) })
    }

    fn tool(&self, names: &[&str]) -> Result<OsString, String> {
        let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
        let places = names.iter().flat_map(|name| {
            folders.iter().map(move |folder| folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX)))
        });
        let found = places.filter(|place| place.is_file()).find_map(|place| std::path::absolute(place).ok());
        found.map(OsString::from).ok_or_else(|| {
            format!("{} is not installed: there is no {} on the PATH", self.source.language.name(), names[0])
        })
    }

    /// The inner error is what the compiler said.
    fn compile(&mut self, words: &[OsString]) -> Result<Result<(), String>, CheckError> {
        self.scratch.start(words, Stdio::null())?;
        let waited = self.scratch.wait(COMPILE_TIME, |_| false, self.progress)?;
        self.scratch.stop(!matches!(waited, Waited::Exited(_)));
        let said = self.scratch.take(OUTPUT, 1 << 20) + &self.scratch.take(ERRORS, 1 << 20);
        let said = said.replace(file_of(self.source.language), &self.source.name);
        let lines: Vec<&str> =
            said.lines().filter(|line| !line.contains("from caller.cpp")).take(MOST_MESSAGE_LINES).collect();
        match waited {
            Waited::Exited(status) if status.success() => Ok(Ok(())),
            Waited::Exited(_) => Ok(Err(format!("it does not compile:\n{}", lines.join("\n")))),
            _ => Err("the compiler was stopped: it took too much time or memory".to_owned().into()),
        }
    }

    fn compile_java(&mut self) -> Result<(), CheckError> {
        self.scratch.put("MazelabRunner.java", include_str!("../../../assets/runners/MazelabRunner.java"))?;
        self.scratch.put("Pair.java", include_str!("../../../assets/runners/Pair.java"))?;
        std::fs::create_dir(self.scratch.path("classes"))?;
        let options = "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -J-Dfile.encoding=UTF-8 -d classes \
            program.java MazelabRunner.java Pair.java";
        let mut command = words(self.tool(&["javac"])?, &options.split_whitespace().collect::<Vec<_>>());
        command.extend(QUICK_JAVA.map(|option| format!("-J{option}").into()));
        Ok(self.compile(&command)??)
    }

    fn java_owner(&self) -> Result<String, String> {
        let mut mains = self.source.functions();
        mains.retain(|function| function.name == "main");
        let main = mains.iter().find(|main| main.owners == ["Main"]).or(mains.first());
        let owners = &self.function.or(main).ok_or("no class has a main method")?.owners;
        Ok(if owners.is_empty() { "Solution".to_owned() } else { java_name(&owners.join("$")) })
    }

    fn compile_cpp(&mut self, is_deep: bool) -> Result<OsString, CheckError> {
        std::fs::create_dir(self.scratch.path("bits"))?;
        self.scratch.put("bits/stdc++.h", include_str!("../../../assets/runners/headers.hpp"))?;
        self.scratch.put("stack.cpp", include_str!("../../../assets/runners/stack.cpp"))?;
        if let Some(function) = self.function {
            self.scratch.put("call.hpp", include_str!("../../../assets/runners/call.hpp"))?;
            self.scratch.put("caller.cpp", &cpp_caller(function, self.problem.arguments.len()))?;
        }
        let program = self.scratch.path(&format!("program{}", std::env::consts::EXE_SUFFIX));
        let stack: u64 = if is_deep { 120 << 20 } else { 8 << 20 };
        let main = if self.function.is_some() { "caller.cpp" } else { "program.cpp" };
        let options =
            ["-w", "-O2", "-DONLINE_JUDGE", "-fno-access-control", "-idirafter", ".", main, "stack.cpp"];
        let mut command = words(self.tool(&["g++", "clang++", "c++"])?, &options);
        command.extend([format!("-DMAZELAB_STACK={stack}").into(), "-o".into(), program.clone().into()]);
        command.extend(cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{stack:#x}").into()));
        command.extend(cfg!(windows).then(|| format!("-Wl,--stack,{stack}").into()));
        // Each standard, and each header, has names that a program written without it may use as its own.
        let [usual, newer, older] =
            ["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"].map(|standard| vec![standard]);
        let bare = vec![usual[0], "-DMAZELAB_BARE"];
        let attempts = match self.function {
            None => vec![usual, newer, older],
            Some(_) if self.source.text.contains("#include") => vec![bare, usual, newer],
            Some(_) => vec![usual, newer],
        };
        let mut complaints = Vec::new();
        for options in attempts {
            match self.compile(
                &command.iter().cloned().chain(options.iter().map(OsString::from)).collect::<Vec<_>>(),
            )? {
                Ok(()) => return Ok(program.into()),
                Err(complaint) => complaints.push((complaint.matches("error").count(), complaint)),
            }
        }
        Err(complaints.into_iter().min_by_key(|(errors, _)| *errors).unwrap_or_default().1.into())
    }
}

fn words(tool: OsString, options: &[&str]) -> Vec<OsString> {
    std::iter::once(tool).chain(options.iter().map(OsString::from)).collect()
}

/// A `main` that learns the function's types from its signature. Overloads with other numbers of arguments drop out.
fn cpp_caller(function: &Function, count: usize) -> String {
    let list = |item: fn(usize) -> String, count| (0..count).map(item).collect::<Vec<_>>().join(", ");
    let declared = (*function.arity.end()).min(count + 16);
    let (classes, types) =
        (list(|at| format!("class A{at}"), declared), list(|at| format!("A{at}"), declared));
    let given = format!("std::tuple<{}>", list(|at| format!("std::decay_t<A{at}>"), count));
    let (name, owner) = (&function.name, function.owners.join("::"));
    let callee = if owner.is_empty() { format!("::{name}") } else { format!("(new {owner}())->{name}") };
    format!(
        "#ifndef MAZELAB_BARE
#include <bits/stdc++.h>
#include \"call.hpp\"
using namespace std;
#endif
#define main mazelab_unused_main
#include \"program.cpp\"
#undef main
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
