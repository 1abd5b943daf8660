//! Small relatives of well-known games, in which the rules that go together really meet.

use super::{PLAYERS, Writer};

impl Writer {
    fn layout_and_players(&mut self, most_cells: usize) {
        self.layout(most_cells);
        let players = self.pick(&[1, 2, 2, 2, 2, 2, 3, 3]);
        self.colours(players);
    }

    /// The first two players begin at opposite ends.
    fn armies(&mut self) {
        let size = self.between(1, self.cells.len().div_ceil(4));
        let first = self.cells[..size].join(" + ");
        let last = self.cells[self.cells.len() - size..].join(" + ");
        self.start(4);
        for (player, cells) in PLAYERS[..self.players].iter().zip([first, last]) {
            self.declare(format!("start {player} in {cells}"));
        }
    }

    fn add_move(&mut self, kinds: &[&str]) {
        let kind = self.pick(kinds);
        self.insist(|writer| writer.move_of(kind));
    }

    fn add_goal(&mut self, kinds: &[&str]) {
        self.insist(|writer| format!("win when {}", writer.goal_of(kinds)));
    }

    pub(super) fn draughts(&mut self) {
        self.layout_and_players(12);
        self.add_kinds();
        self.armies();
        if self.one_in(2) {
            self.say("move step forward-diagonal");
            let options = self.some_of(&["take last", "flying", "may stop"], 4);
            self.say(format!("move jump diagonal, chain{options}"));
        }
        if !self.text.contains("move jump") {
            self.add_move(&["step"]);
            self.add_move(&["jump"]);
        }
        self.rules_for_kinds();
        if !self.one_in(4) {
            self.must_take();
        }
        self.declare("lose when stuck");
        if self.one_in(2) {
            self.add_goal(&["taken", "fewer", "reach", "line"]);
        }
        self.extras(12);
    }

    /// Marbles step or slide, to get somewhere or to come together.
    pub(super) fn race(&mut self) {
        self.layout_and_players(12);
        self.armies();
        if self.one_in(2) {
            self.say("move step forward forward-diagonal");
            self.say("move step forward-diagonal, onto enemy");
            self.say("win when reach far row");
        }
        if !self.text.contains("far row") {
            self.add_move(&["step"]);
            self.add_goal(&["reach", "one group", "line", "taken"]);
        }
        if self.one_in(2) {
            self.declare("lose when stuck");
        }
        self.extras(12);
    }

    /// Marbles are taken or flipped by the one that arrives.
    pub(super) fn flanking_game(&mut self) {
        self.layout_and_players(9);
        if self.seldom(4) {
            self.add_kinds();
        }
        self.start(1);
        for _ in 0..self.pick(&[1, 1, 1, 2]) {
            let victims = self.pick(&["flanked", "flanked", "neighbours", "enclosed"]);
            self.insist(|writer| writer.effect_on(victims));
        }
        if self.one_in(5) {
            self.say("move place, capturing");
        } else {
            self.add_move(&["place", "place", "roll", "spread", "spread", "step"]);
        }
        self.rules_for_kinds();
        if self.players > 1 && !self.one_in(3) {
            self.insist(Self::score);
        } else {
            self.add_goal(&["taken", "fewer", "line", "fill"]);
        }
        self.extras(8);
    }

    /// A few marbles are set down, and then moved.
    pub(super) fn morris(&mut self) {
        self.layout_and_players(9);
        let supply = self.between(2, 3);
        self.declare(format!("supply {supply}\nmove place"));
        let directions = self.direction_list();
        self.say(format!("move step{directions}, when hand empty"));
        if self.one_in(3) {
            self.say("move fly, when hand empty and fewer than 3");
        }
        if self.players > 1 && !self.one_in(3) {
            self.insist(|writer| writer.effect_on("line"));
            self.declare("lose when fewer than 2\nlose when stuck");
        } else {
            self.add_goal(&["line", "shape"]);
        }
        self.extras(12);
    }

    pub(super) fn connection_game(&mut self) {
        let has_ring = self.one_in(4);
        if has_ring {
            let layout = self.pick(&["layout hex 2", "layout square 3 x 3", "layout rings 3 x 3"]);
            self.begin(layout);
            let players = self.pick(&[1, 2, 2]);
            self.colours(players);
            self.say("start red in edge except row 1 except row 2\nwin when ring");
        } else {
            self.layout_and_players(10);
        }
        self.add_move(&["place"]);
        if self.one_in(2) {
            self.add_goal(&["connect", "connect", "shape"]);
        } else {
            for player in &PLAYERS[..self.players] {
                let goal = self.goal_of(&["connect"]);
                self.say_for(player, format!("win when {goal}"));
            }
        }
        if self.one_in(2) {
            self.say("swap");
        }
        self.extras(12);
    }

    /// The more parts, the fewer cells, since their choices multiply.
    pub(super) fn game_in_parts(&mut self) {
        const TURNS: [&[&str]; 8] = [
            &["step", "spread"],
            &["place", "place"],
            &["place", "turn"],
            &["place", "step"],
            &["step", "jump"],
            &["jump", "step"],
            &["step", "place", "step"],
            &["place", "step", "step", "spread"],
        ];
        let mut kinds = self.pick(&TURNS).to_vec();
        if self.one_in(3) {
            let place = self.below(kinds.len());
            kinds[place] = self.any_kind_of_move();
        }
        if kinds.contains(&"turn") {
            let layout = self.pick(&["layout hex 2", "layout square 3 x 3"]);
            self.begin(layout);
            self.colours(2);
        } else {
            self.layout_and_players(if kinds.len() == 2 { 9 } else { 6 });
        }
        if kinds.contains(&"spread") && !self.has_neutral && self.one_in(2) {
            self.add_neutral();
        }
        if self.seldom(4) {
            self.add_kinds();
        }
        self.start(if kinds[0] == "place" { 4 } else { 1 });
        if self.seldom(3) {
            self.insist(Self::effect);
        }
        self.insist(|writer| writer.turn_of(&kinds));
        if self.one_in(3) {
            self.insist(Self::any_move);
        }
        self.rules_for_kinds();
        self.endings();
        self.extras(8);
    }
}
