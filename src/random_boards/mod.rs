//! Seeded small boards that mix every statement and option, for tests that must hold on any board.
//!
//! Blind mixing would hardly ever give a game that a fast path takes on. So most boards begin as a
//! game of such a kind, and then get a few rules of any kind, which bring them to its very edge.

mod classics;
mod drawing;
mod effects;
mod endings;
mod games;
mod layouts;
mod moves;
mod pieces;
mod tests;

use std::ops::Range;

use crate::board::{Board, mix};
use crate::diagnostic::{Code, Diagnostic};
use crate::syntax::tree::{Spanned, Statement};

const PLAYERS: [&str; 4] = ["red", "blue", "green", "gold"];
const NEUTRAL: &str = "stone";
const KINDS: [&str; 2] = ["king", "monk"];
const SIDES: [&str; 4] = ["north", "east", "south", "west"];

/// A source whose statements are all sound. About one game in five is hopeless, and so an error.
pub(crate) fn source(seed: u64) -> String {
    write(seed, false)
}

/// Like [`source`], but with more marbles, and mostly with far too many cells to list the game.
pub(crate) fn roomy_source(seed: u64) -> String {
    write(seed, true)
}

fn write(seed: u64, is_roomy: bool) -> String {
    let mut clock = mix(seed);
    loop {
        let game = mix(!seed) % 20;
        let is_plain = game < 7 && !is_roomy;
        let plainness = if is_plain { 8 } else { 1 + (mix(clock) % 3) as usize };
        let mut writer = Writer { clock, plainness, is_roomy, ..Writer::default() };
        match game {
            0 | 1 => writer.filling_game(),
            2 => writer.chutes(),
            3 => writer.peg_puzzle(),
            4 => writer.hunt(),
            5 | 6 => writer.medley(),
            7 => writer.pyramid(),
            8 => writer.draughts(),
            9 => writer.race(),
            10 | 11 => writer.flanking_game(),
            12 => writer.morris(),
            13 => writer.connection_game(),
            14 | 15 => writer.game_in_parts(),
            _ => writer.medley(),
        }
        if writer.one_in(5) || crate::compile(&writer.text, "random").board().is_some() {
            return writer.text;
        }
        clock = writer.clock;
    }
}

/// Whether a code is about the game as a whole, so that the board can be played in spite of it.
pub(crate) fn is_about_play(code: Code) -> bool {
    use Code::{AlreadyWon, NoFirstMove, PlayerWithoutMoves, SetupTooBig, Unwinnable};
    matches!(code, SetupTooBig | PlayerWithoutMoves | Unwinnable | AlreadyWon | NoFirstMove)
}

/// The board, if every statement is sound, whatever the checks would say of its game.
pub(crate) fn unchecked(source: &str) -> Option<Board> {
    compiled(&parsed(source)?)
}

fn parsed(source: &str) -> Option<Vec<Spanned<Statement>>> {
    let mut found = Vec::new();
    let statements = crate::syntax::parse(source, &mut found);
    (!found.iter().any(Diagnostic::is_error)).then_some(statements)
}

fn compiled(statements: &[Spanned<Statement>]) -> Option<Board> {
    let mut found = Vec::new();
    let draft = crate::compile::compile(statements, "random", &[], &mut found)?;
    (!found.iter().any(Diagnostic::is_error)).then_some(draft.board)
}

/// A test's usual seeds, unless `TOTIKE_SEEDS=0..100000` asks for others.
#[expect(clippy::disallowed_methods, reason = "only tests read the environment")]
pub(crate) fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(seeds) = std::env::var("TOTIKE_SEEDS") else { return usual };
    let (first, end) = seeds.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

#[derive(Default)]
struct Writer {
    clock: u64,
    /// How many times rarer than usual those rules are that the oldest fast paths refuse.
    plainness: usize,
    is_roomy: bool,
    text: String,
    /// Those of the text.
    statements: Vec<Spanned<Statement>>,
    cells: Vec<String>,
    /// The words for single directions; none on arcs, tilings and free layouts.
    directions: Vec<&'static str>,
    players: usize,
    has_neutral: bool,
    has_named_region: bool,
    kinds: usize,
    /// Whether every player faces some way.
    has_sides: bool,
}

impl Writer {
    fn below(&mut self, count: usize) -> usize {
        self.clock = self.clock.wrapping_add(1);
        (mix(self.clock) % count as u64) as usize
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// Like [`Self::one_in`], but rarer on a plain board.
    fn seldom(&mut self, count: usize) -> bool {
        self.one_in(count * self.plainness)
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Adds a statement, unless the compiler refuses it here.
    fn say(&mut self, statement: impl AsRef<str>) {
        let (length, count) = (self.text.len(), self.statements.len());
        if self.append(statement.as_ref()).and_then(|()| compiled(&self.statements)).is_none() {
            self.text.truncate(length);
            self.statements.truncate(count);
        }
    }

    /// Adds a statement that is sure to be sound, and so saves asking the compiler.
    fn declare(&mut self, statement: impl AsRef<str>) {
        self.append(statement.as_ref()).unwrap();
    }

    /// `None` if the lines cannot be read. Blanks in place of the earlier ones keep the spans true.
    fn append(&mut self, lines: &str) -> Option<()> {
        self.statements.extend(parsed(&format!("{}{lines}\n", " ".repeat(self.text.len())))?);
        self.text += lines;
        self.text.push('\n');
        Some(())
    }

    fn rewrite(&mut self, text: &str) {
        self.text.clear();
        self.statements.clear();
        self.declare(text.trim_end());
    }

    fn say_for(&mut self, player: &str, rule: impl AsRef<str>) {
        let rule = rule.as_ref();
        let gap = if rule.contains('\n') { '\n' } else { ' ' };
        self.say(format!("player {player} {{{gap}{rule}{gap}}}"));
    }

    /// Adds the first of a few attempts that the compiler accepts.
    fn insist(&mut self, make: impl Fn(&mut Self) -> String) {
        let length = self.text.len();
        for _ in 0..4 {
            if self.text.len() == length {
                let statement = make(self);
                self.say(statement);
            }
        }
    }

    /// Adds a rule for everybody, or now and then for one player.
    fn rule(&mut self, rule: impl AsRef<str>) {
        if self.one_in(4) {
            let player = self.player();
            self.say_for(player, rule);
        } else {
            self.say(rule);
        }
    }

    fn endings(&mut self) {
        for _ in 0..self.between(1, 3) {
            let ending = self.ending();
            self.rule(ending);
        }
    }

    /// Statements that any game may have, each with the chance of one in `rarity`.
    fn extras(&mut self, rarity: usize) {
        let makers = [Self::supply, Self::setup, Self::any_move, Self::ending, Self::take_back];
        for (make, rarer) in makers.into_iter().zip([1, 1, 2, 2, 3]) {
            if self.one_in(rarity * rarer) {
                let rule = make(self);
                self.rule(rule);
            }
        }
        if self.seldom(5) {
            let effect = self.effect();
            self.rule(effect);
        }
        if self.seldom(8) {
            self.must_take();
        }
        if self.seldom(6) {
            self.say("swap");
        }
        if self.one_in(rarity + 2) {
            let moves = self.between(1, 8);
            self.declare(format!("draw after {moves} moves"));
        }
        if self.one_in(4) {
            let player = self.player();
            self.say(format!("first {player}"));
        }
        if self.one_in(10) {
            self.looks();
        }
    }

    fn player(&mut self) -> &'static str {
        PLAYERS[self.below(self.players)]
    }

    /// Like [`Self::some_of`], but rarer on a plain board.
    fn few_of(&mut self, options: &[impl AsRef<str>], rarity: usize) -> String {
        self.some_of(options, rarity * self.plainness)
    }

    /// Each of some options with the chance of one in `rarity`, with their commas.
    fn some_of(&mut self, options: &[impl AsRef<str>], rarity: usize) -> String {
        options
            .iter()
            .filter(|_| self.one_in(rarity))
            .map(|option| format!(", {}", option.as_ref()))
            .collect()
    }
}
