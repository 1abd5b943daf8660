//! Seeded small boards that mix every statement and option, for tests that must hold on any board.
//!
//! Blind mixing would hardly ever give a game that a fast path takes on. So most boards begin as a
//! game of such a kind, and then get a few rules of any kind, which bring them to its very edge.

mod drawing;
mod layouts;
mod rules;

use crate::board::{Board, mix};
use crate::diagnostic::Code;

const PLAYERS: [&str; 4] = ["red", "blue", "green", "gold"];
const NEUTRAL: &str = "stone";

/// A source whose statements are all sound. About one game in five is hopeless, and so an error.
pub(crate) fn source(seed: u64) -> String {
    let mut clock = mix(seed);
    loop {
        let mut writer = Writer { clock, ..Writer::default() };
        match mix(!seed) % 10 {
            0 | 1 => writer.filling_game(),
            2 => writer.chutes(),
            3 => writer.peg_puzzle(),
            4 => writer.hunt(),
            5 => writer.pyramid(),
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
fn unchecked(source: &str) -> Option<Board> {
    let mut found = Vec::new();
    let statements = crate::syntax::parse(source, &mut found);
    let draft = crate::compile::compile(&statements, "random", &[], &mut found)?;
    (!found.iter().any(|fault| fault.is_error())).then_some(draft.board)
}

#[derive(Default)]
struct Writer {
    clock: u64,
    text: String,
    cells: Vec<String>,
    /// The words for single directions; none on arcs, tilings and free layouts.
    directions: Vec<&'static str>,
    players: usize,
    has_neutral: bool,
    has_named_region: bool,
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

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Adds a statement, unless the compiler refuses it here.
    fn say(&mut self, statement: impl AsRef<str>) {
        let longer = format!("{}{}\n", self.text, statement.as_ref());
        if unchecked(&longer).is_some() {
            self.text = longer;
        }
    }

    fn say_for(&mut self, player: &str, rule: impl AsRef<str>) {
        self.say(format!("player {player} {{ {} }}", rule.as_ref()));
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

    fn filling_game(&mut self) {
        self.layout(10);
        let players = self.pick(&[2, 2, 2, 2, 3]);
        self.colours(players);
        self.grooves();
        for _ in 0..self.between(1, 2) {
            let kind = self.pick(&["roll", "roll", "place"]);
            let rule = self.move_of(kind);
            self.say(rule);
        }
        for _ in 0..self.pick(&[1, 1, 2]) {
            let line = self.line();
            self.say(format!("win when {line}"));
        }
        if self.one_in(3) {
            self.start(4);
        }
        self.extras(6);
    }

    /// A filling game whose grooves can be entered at the top, and hardly anywhere else.
    fn chutes(&mut self) {
        let (width, height) =
            self.pick(&[(1, 3), (1, 4), (2, 2), (2, 3), (2, 4), (3, 2), (3, 3), (4, 2)]);
        let wrap = if width >= 3 && self.one_in(3) { "\nwrap east-west" } else { "" };
        self.begin(&format!("layout square {width} x {height}{wrap}\narrows south"));
        self.colours(2);
        let more = if self.one_in(3) { format!(" + {}", self.cell()) } else { String::new() };
        self.say(format!("move roll, from row {height}{more}"));
        if self.one_in(2) {
            let cells = self.few_cells();
            self.say(format!("move place in {cells}"));
        }
        let line = self.line();
        self.say(format!("win when {line}"));
        if self.one_in(3) {
            self.start(4);
        }
        self.extras(6);
    }

    /// Each player sets marbles down on a few cells, where they may crowd each other out.
    fn crowded_setup(&mut self) {
        let shared = self.cell();
        for player in &PLAYERS[..self.players] {
            let more =
                if self.one_in(2) { format!(" + {}", self.few_cells()) } else { String::new() };
            self.say_for(player, format!("setup 1 in {shared}{more}"));
        }
        let goal = self.goal_of(&["fewer", "fewer", "left"]);
        self.rule(format!("win when {goal}"));
    }

    fn peg_puzzle(&mut self) {
        self.layout(15);
        self.say("players red");
        self.players = 1;
        self.say("start red in all");
        for _ in 0..self.between(1, 3) {
            let cell = self.cell();
            self.say(format!("start empty in {cell}"));
        }
        for _ in 0..self.pick(&[1, 1, 1, 2]) {
            let directions = self.direction_list();
            let options = self.some_of(&["fresh", "compulsory", "longest", "over own"], 5);
            self.say(format!("move jump{directions}{options}"));
        }
        for _ in 0..self.pick(&[1, 1, 2]) {
            let goal = self.goal_of(&["left", "left", "left", "fill", "reach", "stuck"]);
            self.say(format!("win when {goal}"));
        }
        if self.one_in(4) {
            self.say("lose when stuck");
        }
        self.extras(12);
    }

    fn hunt(&mut self) {
        self.layout(10);
        self.say("players red, blue");
        self.players = 2;
        self.start(2);
        for player in ["red", "blue"] {
            if self.one_in(2) {
                let setup = self.setup();
                self.say_for(player, setup);
            }
            for kind in self.pick(&[&["step"][..], &["jump"], &["step", "jump"]]) {
                let rule = self.move_of(kind);
                self.say_for(player, rule);
            }
        }
        let mut sides = ["red", "blue"];
        sides.rotate_left(self.below(2));
        let [hunter, quarry] = sides;
        let ways = self.between(1, 3);
        if ways != 1 {
            let region = self.few_cells();
            self.say_for(hunter, format!("win when fill {region}"));
        }
        if ways != 2 {
            let more = if self.one_in(3) { format!(" and {}", self.goal()) } else { String::new() };
            self.say_for(quarry, format!("lose when stuck{more}"));
        }
        if self.one_in(3) {
            let goal = self.goal();
            self.say_for(quarry, format!("win when {goal}"));
        }
        self.extras(12);
    }

    fn pyramid(&mut self) {
        let size = self.pick(&["2 x 2", "3 x 2", "3 x 2", "4 x 2", "3 x 3"]);
        let floors = if size == "3 x 3" { self.between(2, 3) } else { 2 };
        self.begin(&format!("layout square {size}\nfloors {floors}\nmove place in a1"));
        let players = self.pick(&[1, 2, 2, 2, 3]);
        self.colours(players);
        for kind in ["place", "lift"] {
            let rule = self.move_of(kind);
            self.rule(rule);
        }
        // The first move was only there because floors need one.
        if self.text.matches("move ").count() > 1 {
            self.text = self.text.replacen("move place in a1\n", "", 1);
        }
        if size == "3 x 3" || self.one_in(2) {
            self.start(2);
        }
        if self.one_in(2) {
            let rule = self.take_back();
            self.rule(rule);
        }
        self.endings();
        self.extras(2);
    }

    fn medley(&mut self) {
        self.layout(9);
        let players = self.pick(&[1, 2, 2, 2, 2, 3, 3, 4]);
        self.colours(players);
        if self.one_in(3) {
            self.grooves();
        }
        if !self.one_in(5) {
            self.start(2);
        }
        if self.one_in(8) {
            self.crowded_setup();
        }
        let first = self.any_move();
        self.say(first);
        for _ in 0..self.below(3) {
            let rule = self.any_move();
            self.rule(rule);
        }
        self.endings();
        self.extras(4);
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
        if self.one_in(rarity + 2) {
            let moves = self.between(1, 8);
            self.say(format!("draw after {moves} moves"));
        }
        if self.one_in(4) {
            let player = self.player();
            self.say(format!("first {player}"));
        }
        if self.one_in(10) {
            self.looks();
        }
    }

    fn colours(&mut self, players: usize) {
        self.players = players;
        self.say(format!("players {}", PLAYERS[..players].join(", ")));
        self.has_neutral = self.one_in(4);
        if self.has_neutral {
            self.say(format!("neutral {NEUTRAL}"));
        }
    }

    fn player(&mut self) -> &'static str {
        PLAYERS[self.below(self.players)]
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

/// The grammar's keywords are the list of all statements and options.
#[test]
fn every_word_of_the_rules_is_used() {
    const NOT_ABOUT_PLAY: &str = "about board by colour as print overlay a3 a4 a5 letter legal landscape portrait \
                                  pitch marble copies claim can cannot solvable unsolvable \
                                  variant also without paper";
    let sources: String = (0..800).map(source).collect();
    let used: std::collections::HashSet<&str> = sources.split([' ', '\n', ',']).collect();
    let keywords = include_str!("../../grammar/board.pest")
        .lines()
        .filter_map(|line| line.strip_prefix("kw_"));
    let keywords =
        keywords.filter_map(|line| line.split(' ').next()).map(|word| word.replace('_', "-"));
    let is_missing = |word: &String| {
        !used.contains(word.as_str()) && !NOT_ABOUT_PLAY.split(' ').any(|other| other == word)
    };
    assert_eq!(keywords.filter(is_missing).collect::<Vec<_>>(), [""; 0]);
}
