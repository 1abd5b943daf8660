//! The commands and their flags.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::fonts::FontArg;
use crate::compile::Symmetry;
use crate::playtest::Level;
use crate::{Language, Paper, SheetOptions};

const EXAMPLES: &str = "\
Examples:
  totike studio                      draw, play and print in the browser
  totike new mine                    write a starter, mine.board
  totike check mine.board            see what is wrong with it
  totike build mine.board --format pdf
  totike play connect-four --computer
  totike playtest mine.board         see whether it is fair

A BOARD is a .board source, a compiled .board.json, or the name of a gallery board (see `totike list`).";

macro_rules! examples {
    ($($line:literal),*) => { concat!("Examples:", $("\n  totike ", $line),*) };
}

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
    /// Draw, play, test and print boards in the browser
    #[command(after_help = examples!("studio", "studio mine.board", "studio my-boards/ --no-open"))]
    Studio(Studio),
    /// Write a commented starter board
    #[command(after_help = examples!("new mine", "new honeycomb --layout hex"))]
    New(New),
    /// Report every mistake in some boards, and try their claims
    #[command(after_help = examples!("check mine.board", "check my-boards/ --deny-warnings"))]
    Check(Check),
    /// Check some boards, then write their sheets and board files
    #[command(after_help = examples!("build mine.board --format pdf --paper letter", "build kuba --lang hu", "build my-boards/ --watch"))]
    Build(Build),
    /// Put several boards into one PDF, with a contents page
    #[command(after_help = examples!("booklet kuba pylos mine.board --title \"Club night\" --out club.pdf"))]
    Booklet(Booklet),
    /// Play a game in the terminal, against people or the computer
    #[command(after_help = examples!("play totike-hex", "play fox-and-geese --computer geese --level 2", "play kuba.game.json"))]
    Play(Play),
    /// Show a position and its legal moves
    #[command(after_help = examples!("moves connect-four --moves \"d1 d2\""))]
    Moves(Position),
    /// Count move sequences and distinct positions, ply by ply
    #[command(after_help = examples!("count abalone --depth 3"))]
    Count(Count),
    /// Find the exact result of a game, or the solution of a puzzle
    #[command(after_help = examples!("solve totike-inward", "solve totike-outward --time 10", "solve solitaire-english --sheet solution.pdf"))]
    Solve(Solve),
    /// Let the computer play itself, and see whether a game is fair and rewards skill
    #[command(after_help = examples!("playtest mine.board --report mine.html", "playtest castle --agent mcts,random --games 20"))]
    Playtest(Playtest),
    /// Search for roll directions that make a good game, or for figures that make a puzzle
    #[command(after_help = examples!("invent totike-inward --symmetry 4", "invent solitaire-english --size 12"))]
    Invent(Invent),
    /// Show a board's rules in plain words
    #[command(after_help = examples!("rules hopp-kopp --lang hu"))]
    Rules(Rules),
    /// Rewrite sources in the one style
    #[command(after_help = examples!("fmt mine.board", "fmt my-boards/ --check"))]
    Fmt(Fmt),
    /// List the built-in gallery
    List,
    /// Explain a kind of mistake, or list them all
    #[command(after_help = examples!("explain roll-loop"))]
    Explain {
        /// A code such as roll-loop
        code: Option<String>,
    },
    /// Run the language server, for a text editor
    Lsp {
        /// Some editors pass it; there is no other way to talk
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Print the JSON Schema of the board file
    Schema,
    /// Print a completion script for a shell
    #[command(after_help = examples!("completions bash > ~/.local/share/bash-completion/completions/totike"))]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = examples!("man > ~/.local/share/man/man1/totike.1"))]
    Man,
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
    #[command(flatten)]
    pub font: FontArg,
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
    /// Keep running, and build each board again when its file changes
    #[arg(long)]
    pub watch: bool,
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
    pub font: FontArg,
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
    pub fn options(&self, font: &FontArg) -> SheetOptions {
        SheetOptions {
            paper: self.paper,
            language: self.lang.language(),
            low_ink: self.low_ink,
            rules: !self.no_rules,
            counters: !self.no_counters,
            fonts: font.fonts.clone(),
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
        Language::from_code(&self.lang)
    }
}

#[derive(Args)]
pub(super) struct Position {
    /// A .board source, a .board.json, or a gallery name
    pub board: PathBuf,
    /// Start from the position after these moves, like "d1 d2 e1", or column digits like 445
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
#[command(mut_arg("lang", |lang| lang.help("The language of the sheet")))]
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
    #[command(flatten)]
    pub lang: LanguageArg,
    #[command(flatten)]
    pub font: FontArg,
    #[command(flatten)]
    pub effort: Effort,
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
    /// Start from the position after these moves, like "d1 d2 e1", or column digits like 445
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    pub moves: String,
    /// Go on with a saved game, which holds its own board
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Save the game to this file after every move
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let the computer play these players; without a name, all but the first
    #[arg(long, value_name = "PLAYER", value_delimiter = ',', num_args = 0..=1)]
    pub computer: Option<Vec<String>>,
    /// How well the computer plays, from 1 to 5
    #[arg(long, default_value_t = Level::STRONG)]
    pub level: Level,
    /// Make the computer's choices the same each time
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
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

#[derive(Args)]
pub(super) struct Playtest {
    /// A .board source, a .board.json, or a gallery name
    pub board: PathBuf,
    /// How many games to play [default: 1000, or 100 where they are slow]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 48))]
    pub games: Option<u64>,
    /// The same seed gives the same games
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Who plays: one agent for all, or one for each player
    #[arg(long, value_delimiter = ',', default_value = "mcts", ignore_case = true)]
    pub agent: Vec<AgentName>,
    /// How well the computer plays, from 1 to 5: one level for all, or one for each player
    #[arg(long, value_delimiter = ',', default_values_t = [Level::DEFAULT])]
    pub level: Vec<Level>,
    /// Call a game unfinished after so many moves, setup apart [default: 400, or 2000 for random play]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub max_plies: Option<u32>,
    /// Also write a report with heat maps, as one HTML file
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum AgentName {
    /// Any legal move
    Random,
    /// The computer opponent of `play`
    Mcts,
}

#[derive(Args)]
pub(super) struct Effort {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Stop after so long, with what has been found
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "give a number of seconds, like 30 or 0.5".to_owned())
}

#[derive(Args)]
pub(super) struct Invent {
    /// A .board source, or a gallery name
    pub board: PathBuf,
    /// The same seed gives the same boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "out")]
    pub out: PathBuf,
    /// left-right, top-bottom, or a number of ways to rotate; commas join several
    #[arg(long, value_delimiter = ',')]
    pub symmetry: Vec<Symmetry>,
    /// Cells to leave as they are, like "row 1 + d4"
    #[arg(long, value_name = "REGION")]
    pub keep: Option<String>,
    /// How many marbles a puzzle's figure has
    #[arg(long, value_name = "N", default_value_t = crate::invent::Wishes::SIZE)]
    pub size: usize,
    /// How many boards to write
    #[arg(long, value_name = "N", default_value_t = Self::COUNT, value_parser = clap::value_parser!(u8).range(1..100))]
    pub count: u8,
    /// How many rounds of candidates to try
    #[arg(long, value_name = "N", default_value_t = Self::ROUNDS, value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: u32,
    #[command(flatten)]
    pub font: FontArg,
    #[command(flatten)]
    pub effort: Effort,
}

impl Invent {
    pub const COUNT: u8 = crate::invent::Wishes::COUNT;
    pub const ROUNDS: u32 = crate::invent::Wishes::ROUNDS;
}

#[derive(Args)]
pub(super) struct Fmt {
    /// Sources, or folders of them
    #[arg(required = true, value_name = "BOARD")]
    pub boards: Vec<PathBuf>,
    /// Change nothing, and fail if a file needs formatting
    #[arg(long)]
    pub check: bool,
}

#[derive(Args)]
pub(super) struct Studio {
    /// The folder to work in, or a board to open
    #[arg(value_name = "FILE or FOLDER", default_value = ".")]
    pub path: PathBuf,
    /// The port to listen on; 0 takes any [default: 7878, or one that is free]
    #[arg(long)]
    pub port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    pub no_open: bool,
    #[command(flatten)]
    pub font: FontArg,
}
