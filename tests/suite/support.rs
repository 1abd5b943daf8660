//! What many tests need.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use totike::{Board, Sheet, SheetOptions};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!paths.is_empty(), "no .{extension} files in {folder}");
    paths.sort();
    paths
}

pub fn board(source: &str) -> Board {
    totike::compile(source, "test").into_board().unwrap_or_else(|fault| panic!("{fault}\n{source}"))
}

pub fn gallery_board(name: &str) -> Board {
    totike::compile(totike::gallery::find(name).unwrap().source, name).into_board().unwrap()
}

pub fn gallery() -> impl Iterator<Item = (&'static str, Board)> {
    totike::gallery::entries().iter().map(|entry| (entry.name, gallery_board(entry.name)))
}

/// The names of the built-in boards that are not variants of others.
pub fn gallery_files() -> impl Iterator<Item = &'static str> {
    let entries = totike::gallery::entries().iter();
    entries.filter(|entry| entry.same_as.is_none()).map(|entry| entry.name)
}

pub fn svg_pages(board: &Board, options: &SheetOptions) -> Vec<String> {
    Sheet::new(board, options).unwrap().svg_pages().collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1978), failure_persistence: None, ..Config::default() }
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A command that does not end by itself.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// A scratch folder in which to run the command.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.feed(args, "")
    }

    /// For arguments that hold no spaces.
    pub fn line(&self, line: &str) -> Run {
        self.run(&line.split(' ').collect::<Vec<_>>())
    }

    pub fn start(&self, args: &[&str]) -> Running {
        let mut command = Command::new(env!("CARGO_BIN_EXE_totike"));
        Running(
            command
                .args(args)
                .current_dir(self.0.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    }

    pub fn feed(&self, args: &[&str], input: &str) -> Run {
        self.tool(env!("CARGO_BIN_EXE_totike"), args, input)
    }

    /// Starts a program with pipes to all three of its streams.
    pub fn converse(&self, program: &str, args: &[&str]) -> Running {
        Running(self.piped(program, args))
    }

    fn piped(&self, program: &str, args: &[&str]) -> Child {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        child.unwrap_or_else(|error| panic!("cannot run {program}: {error}"))
    }

    pub fn tool(&self, program: &str, args: &[&str], input: &str) -> Run {
        let mut child = self.piped(program, args);
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}
