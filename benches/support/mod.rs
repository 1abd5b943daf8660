//! What the benchmarks that run peers share.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Runs a whole process on some input, and gives its output and how many seconds it took.
pub fn timed(command: &mut Command, input: &str) -> Fallible<(String, f64)> {
    let begun = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().ok_or("no standard input")?;
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output()
    })?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok((String::from_utf8(output.stdout)?, begun.elapsed().as_secs_f64()))
}

/// A command that runs one of `benches/peers/`, with a package from PyPI installed under `target/`.
pub fn python_peer(script: &str, package: &str) -> Fallible<Command> {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        timed(Command::new("python3").args(["-m", "venv"]).arg(&home), "")?;
    }
    timed(
        Command::new(&python).args([
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            package,
        ]),
        "",
    )?;
    let mut command = Command::new(python);
    command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers").join(script));
    Ok(command)
}
