//! Players, their sides and hands, and the colours and kinds of marbles.

use super::{KINDS, NEUTRAL, PLAYERS, SIDES, Writer};

impl Writer {
    pub(super) fn colours(&mut self, players: usize) {
        self.only_players(players);
        if self.one_in(4) {
            self.add_neutral();
        }
    }

    pub(super) fn only_players(&mut self, players: usize) {
        self.players = players;
        self.declare(format!("players {}", PLAYERS[..players].join(", ")));
        self.has_sides = players <= 2;
        if self.seldom(if players <= 2 { 6 } else { 2 }) {
            for player in &PLAYERS[..players] {
                let side = self.pick(&SIDES);
                self.say_for(player, format!("facing {side}"));
            }
            self.has_sides = true;
        }
        if self.seldom(6) {
            self.own_regions();
        }
    }

    /// Gives `home` a meaning for each player, or for some in place of the common one.
    fn own_regions(&mut self) {
        if !self.has_named_region && self.has_sides && self.one_in(2) {
            let row = self.pick(&["home", "far"]);
            self.say(format!("region home = {row} row"));
        } else {
            let has_common_one = std::mem::take(&mut self.has_named_region);
            for player in &PLAYERS[usize::from(has_common_one)..self.players] {
                let region = self.region();
                self.say_for(player, format!("region home = {region}"));
            }
        }
        self.has_named_region = self.text.contains("region home");
    }

    pub(super) fn add_neutral(&mut self) {
        self.has_neutral = true;
        self.declare(format!("neutral {NEUTRAL}"));
    }

    pub(super) fn add_kinds(&mut self) {
        self.kinds = self.pick(&[1, 1, 2]);
        for kind in &KINDS[..self.kinds] {
            self.declare(format!("kind {kind} {{\n}}"));
        }
    }

    fn kind(&mut self) -> &'static str {
        KINDS[self.below(self.kinds)]
    }

    pub(super) fn start_kinds(&mut self) {
        for _ in 0..self.below(2 * self.kinds + 1) {
            let cells = if self.is_roomy { self.scattered(10) } else { self.cell() };
            let statement = format!("start {} {} in {cells}", self.player(), self.kind());
            self.say(statement);
        }
    }

    /// Gives most kinds a move or two, and a way to come about.
    pub(super) fn rules_for_kinds(&mut self) {
        for kind in &KINDS[..self.kinds] {
            for _ in 0..self.pick(&[0, 1, 1, 1, 2]) {
                let movement = self.pick(&["step", "step", "jump", "fly", "spread", "push"]);
                self.insist(|writer| format!("kind {kind} {{\n{}\n}}", writer.move_of(movement)));
            }
            if !self.one_in(4) {
                let is_far = self.has_sides && self.one_in(2);
                let region = if is_far { "far row".to_owned() } else { self.region() };
                self.rule(format!("promote to {kind} in {region}"));
            }
        }
    }

    /// A colour, a kind, or both.
    pub(super) fn marbles(&mut self) -> String {
        if self.kinds > 0 && self.one_in(2) {
            let player = format!("{} ", self.player());
            return format!("{}{}", self.pick(&["", "", "own ", "enemy ", &player]), self.kind());
        }
        match self.below(6) {
            0 | 1 => self.player(),
            2 if self.has_neutral => NEUTRAL,
            _ => self.pick(&["own", "enemy", "any"]),
        }
        .to_owned()
    }

    pub(super) fn supply(&mut self) -> String {
        format!("supply {}", self.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 4, 5]))
    }

    pub(super) fn setup(&mut self) -> String {
        format!(
            "setup {}{}{}",
            self.pick(&[0, 1, 1, 1, 2, 2, 3]),
            self.inside(2),
            self.some_of(&["last starts"], 4)
        )
    }
}
