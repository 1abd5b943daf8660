//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::{Language, Paper, SheetOptions};

const EXAMPLES: &str = "\
Examples:
  totike new mine                    write a starter, mine.board
  totike check mine.board            see what is wrong with it
  totike build mine.board --format pdf
  totike play connect-four           play a gallery board (see `totike list`)

A BOARD is a .board source, a compiled .board.json, or the name of a gallery board.";

/// Write an abstract board game in a few lines; check it, print it at true scale and play it.
#[derive(Parser)]
#[command(name = "totike", version, after_help = EXAMPLES)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Write results as JSON, one object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Report every mistake in some boards, and try their claims
    Check(Check),
    /// Check some boards, then write their sheets and board files
    Build(Build),
    /// Put several boards into one PDF, with a contents page
    Booklet(Booklet),
    /// Play a game in the terminal
    Play(Play),
    /// Show a position and its legal moves
    Moves(Position),
    /// Count move sequences and distinct positions, ply by ply
    Count(Count),
    /// Find the exact result of a game, or the solution of a puzzle
    Solve(Solve),
    /// Show a board's rules in plain words
    Rules(Rules),
    /// Write a commented starter board
    New(New),
    /// List the built-in gallery
    List,
    /// Explain a kind of mistake, or list them all
    Explain {
        /// A code such as roll-loop
        code: Option<String>,
    },
    /// Print the JSON Schema of the board file
    Schema,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(super) struct Check {
    /// Boards, or folders of them
    #[arg(required = true, value_name = "BOARD")]
    pub boards: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    pub deny_warnings: bool,
    /// How many positions may be searched to prove each claim
    #[arg(long, value_name = "NODES", default_value_t = crate::solve::DEFAULT_BUDGET)]
    pub budget: u64,
}

#[derive(Args)]
pub(super) struct Build {
    #[command(flatten)]
    pub check: Check,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "out")]
    pub out: PathBuf,
    /// What to write
    #[arg(long, value_delimiter = ',', default_value = "svg,json", ignore_case = true)]
    pub format: Vec<Format>,
    /// The resolution of a PNG
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(10..=2400))]
    pub dpi: u32,
    #[command(flatten)]
    pub sheet: SheetArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// NAME.svg, NAME-2.svg, …
    Svg,
    /// The board file, NAME.board.json
    Json,
    /// NAME.pdf
    Pdf,
    /// NAME.png, NAME-2.png, …
    Png,
    /// NAME.cutter.svg, for a laser cutter
    Cutter,
}

#[derive(Args)]
pub(super) struct Booklet {
    /// Boards, or folders of them
    #[arg(required = true, value_name = "BOARD")]
    pub boards: Vec<PathBuf>,
    /// The PDF to write, or a folder for booklet.pdf
    #[arg(long, value_name = "FILE", default_value = "out/booklet.pdf")]
    pub out: PathBuf,
    /// The heading of the contents page
    #[arg(long)]
    pub title: Option<String>,
    #[command(flatten)]
    pub sheet: SheetArgs,
}

#[derive(Args)]
pub(super) struct SheetArgs {
    /// a5, a4, a3, letter, legal, or a size like 300mmx300mm
    #[arg(long, value_name = "P")]
    paper: Option<Paper>,
    #[command(flatten)]
    pub lang: LanguageArg,
    /// Black lines only, with no filled areas
    #[arg(long)]
    low_ink: bool,
    /// Leave out the rules and example moves
    #[arg(long)]
    no_rules: bool,
    /// Leave out the counters
    #[arg(long)]
    no_counters: bool,
}

impl SheetArgs {
    pub fn options(&self) -> SheetOptions {
        SheetOptions {
            paper: self.paper,
            language: self.lang.language(),
            low_ink: self.low_ink,
            rules: !self.no_rules,
            counters: !self.no_counters,
        }
    }
}

#[derive(Args)]
pub(super) struct LanguageArg {
    /// The language of the rules
    #[arg(long, default_value = "en", value_parser = ["en", "hu"])]
    lang: String,
}

impl LanguageArg {
    pub fn language(&self) -> Language {
        if self.lang == "hu" { Language::Hungarian } else { Language::English }
    }
}

#[derive(Args)]
pub(super) struct Position {
    /// A .board source, a .board.json, or a gallery name
    pub board: PathBuf,
    /// Start from the position after these moves, like "d1 d2 e1"
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    pub moves: String,
}

#[derive(Args)]
pub(super) struct Count {
    #[command(flatten)]
    pub position: Position,
    /// How many plies to count
    #[arg(long, value_name = "N")]
    pub depth: usize,
    /// Skip the distinct positions
    #[arg(long)]
    pub sequences_only: bool,
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub position: Position,
    /// Find only who wins, not how soon
    #[arg(long)]
    pub weak: bool,
    /// Give the result after each legal move, for the player who makes it
    #[arg(long, group = "many")]
    pub each_move: bool,
    /// Solve a puzzle with each cell in turn left empty on a full board
    #[arg(long, group = "many", conflicts_with = "moves")]
    pub each_vacancy: bool,
    /// Answer one list of moves a line from standard input
    #[arg(long, group = "many")]
    pub batch: bool,
    /// Draw the solution or best play as diagrams, in a .pdf or .svg
    #[arg(long, value_name = "FILE", conflicts_with = "many")]
    pub sheet: Option<PathBuf>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<std::num::NonZeroUsize>,
    /// Give up on each question after so long
    #[arg(long, value_name = "SECONDS", value_parser = super::solve::seconds)]
    pub time: Option<std::time::Duration>,
    /// The most memory for the search's tables
    #[arg(long, value_name = "MB", default_value_t = crate::solve::Budget::DEFAULT_MEGABYTES)]
    pub memory: usize,
}

#[derive(Args)]
pub(super) struct Rules {
    /// A .board source, a .board.json, or a gallery name
    pub board: PathBuf,
    #[command(flatten)]
    pub lang: LanguageArg,
}

#[derive(Args)]
pub(super) struct Play {
    /// A .board source, a .board.json, a gallery name, or a saved game
    #[arg(required_unless_present = "resume")]
    pub board: Option<PathBuf>,
    /// Start from the position after these moves, like "d1 d2 e1"
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    pub moves: String,
    /// Go on with a saved game, which holds its own board
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Save the game to this file after every move
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub lang: LanguageArg,
}

#[derive(Args)]
pub(super) struct New {
    /// The board's name; the file is NAME.board
    pub name: PathBuf,
    /// The kind of layout to start from
    #[arg(long, default_value = "square")]
    pub layout: Starter,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Starter {
    Square,
    Picture,
    Hex,
    Triangles,
    Rings,
    Arcs,
    Free,
    Floors,
}
