//! The `mazelab` program.

fn main() -> std::process::ExitCode {
    mazelab::run()
}
