//! Games that fill the board, peg puzzles, hunts, pyramids, and blind mixtures.

use super::{PLAYERS, Writer, unchecked};

impl Writer {
    pub(super) fn filling_game(&mut self) {
        self.layout(10);
        let players = self.pick(&[2, 2, 2, 2, 3]);
        self.colours(players);
        self.grooves();
        for _ in 0..self.between(1, 2) {
            let kind = self.pick(&["roll", "roll", "place"]);
            self.insist(|writer| writer.move_of(kind));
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
    pub(super) fn chutes(&mut self) {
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

    pub(super) fn peg_puzzle(&mut self) {
        self.layout(15);
        self.only_players(1);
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

    pub(super) fn hunt(&mut self) {
        self.layout(10);
        self.only_players(2);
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

    pub(super) fn pyramid(&mut self) {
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
        let without = self.text.replacen("move place in a1\n", "", 1);
        if unchecked(&without).is_some() {
            self.rewrite(&without);
        }
        if size == "3 x 3" || self.one_in(2) {
            self.start(2);
        }
        if self.seldom(2) {
            let effect = self.effect();
            self.rule(effect);
        }
        if self.one_in(2) {
            let rule = self.take_back();
            self.rule(rule);
        }
        self.endings();
        self.extras(2);
    }

    pub(super) fn medley(&mut self) {
        self.layout(9);
        let players = self.pick(&[1, 2, 2, 2, 2, 3, 3, 4]);
        self.colours(players);
        if self.seldom(2) {
            self.add_kinds();
        }
        if self.one_in(3) {
            self.grooves();
        }
        if !self.one_in(5) {
            self.start(2);
        }
        if self.one_in(8) {
            self.crowded_setup();
        }
        self.insist(Self::any_move);
        self.rules_for_kinds();
        for _ in 0..self.below(3) {
            let rule = self.any_move();
            self.rule(rule);
        }
        self.endings();
        self.extras(4);
    }
}
