//! The `mazelab` program. It stays a console program on Windows, so that its subcommands can print.

fn main() -> std::process::ExitCode {
    mazelab::run()
}
