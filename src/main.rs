//! The `totike` command.

fn main() -> std::process::ExitCode {
    totike::main()
}
