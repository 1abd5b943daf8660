//! Moves and endings, with all their options.

use super::{NEUTRAL, Writer};
use crate::board::MoveKind;

const SIDES: [&str; 4] = ["north", "east", "south", "west"];
const CONDITIONS: [&str; 12] = [
    "line", "line", "line", "fill", "reach", "reach", "surround", "taken", "fewer", "beyond",
    "left", "stuck",
];

impl Writer {
    fn colour(&mut self) -> &'static str {
        match self.below(6) {
            0 | 1 => self.player(),
            2 if self.has_neutral => NEUTRAL,
            _ => self.pick(&["own", "enemy", "any"]),
        }
    }

    /// With a space before it; often empty.
    fn perhaps_colour(&mut self) -> String {
        if self.one_in(2) { format!(" {}", self.colour()) } else { String::new() }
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

    pub(super) fn take_back(&mut self) -> String {
        format!(
            "take back {} after square{}",
            self.pick(&["1", "2", "0 to 1", "1 to 2", "4"]),
            self.inside(5)
        )
    }

    pub(super) fn any_move(&mut self) -> String {
        let common = self.pick(&[MoveKind::Step, MoveKind::Jump, MoveKind::Place, MoveKind::Push]);
        let kind = if self.one_in(3) { common } else { self.pick(&MoveKind::ALL) };
        self.move_of(kind.name())
    }

    pub(super) fn move_of(&mut self, kind: &str) -> String {
        let from = format!("from {}", self.region());
        let directions = self.direction_list();
        let rest = match kind {
            "roll" => self.some_of(&[from], 2),
            "place" => self.inside(2),
            "lift" => String::new(),
            "step" => directions,
            "jump" => directions + &self.jump_options(),
            "insert" => {
                directions
                    + &self.some_of(&[from], 3)
                    + &self.run_options(&["stops", "drops", "drops"])
            }
            "sidestep" => directions + &self.some_of(&["up to 2"], 3),
            "fly" => {
                let walk = format!("{directions}, distance {}", self.between(1, 3));
                let onto = [format!("onto {}", self.colour()), "onto empty".to_owned()];
                self.pick(&[String::new(), walk]) + &self.some_of(&onto, 3)
            }
            "turn" => self.some_of(&["majority"], 3),
            _ => {
                let distance = [
                    "distance any",
                    "distance own",
                    "distance any, gather",
                    "distance own, gather",
                ];
                let distance = self.pick(&distance);
                directions
                    + &self.run_options(&["stops", "drops", "drops", "wraps"])
                    + &self.some_of(&[distance], 3)
            }
        };
        format!("move {kind}{rest}")
    }

    fn jump_options(&mut self) -> String {
        let over = [format!("over {}", self.colour()), format!("over {}", self.colour())];
        let sequel = if self.players == 2 && self.one_in(3) { "offer" } else { "chain" };
        self.some_of(&over, 3)
            + &self.some_of(&[sequel], 2)
            + &self.some_of(&["compulsory", "longest", "fresh"], 5)
    }

    fn run_options(&mut self, edges: &[&str]) -> String {
        let edge = format!("edge {}", self.pick(edges));
        let keep = format!("keep {}", self.colour());
        let up_to = format!("up to {}", self.between(1, 2));
        let length = format!("length {}", self.pick(&["1", "2", "1 to 2", "2 to 3"]));
        let rare = ["majority", "outnumber", "free behind", &keep, &up_to, &length];
        self.some_of(&[edge], 2) + &self.some_of(&["again", "no undo"], 4) + &self.some_of(&rare, 8)
    }

    pub(super) fn line(&mut self) -> String {
        let length = self.pick(&[1, 2, 2, 2, 2, 3, 3, 3, 3, 4]);
        let exactly = if self.one_in(8) { " exactly" } else { "" };
        let directions = if self.one_in(2) { self.direction_list() } else { String::new() };
        let along = if directions.is_empty() { "" } else { " along" };
        format!("line {length}{exactly}{along}{directions}")
    }

    fn condition(&mut self, kind: &str) -> String {
        match kind {
            "line" => self.line(),
            "fill" => format!("fill {}", self.region()),
            "reach" => format!("reach {}", self.region()),
            "surround" => format!("surround {}", self.colour()),
            "taken" => {
                format!("taken {}{}", self.pick(&[0, 1, 1, 1, 1, 2, 2, 3]), self.perhaps_colour())
            }
            "fewer" => format!(
                "fewer than {}{}",
                self.pick(&[0, 1, 1, 1, 2, 2, 3, 4]),
                self.perhaps_colour()
            ),
            "beyond" => format!("{} of {}", self.pick(&SIDES), self.colour()),
            "left" => format!("left {}{}", self.pick(&[0, 1, 1, 1, 2, 2, 3, 4, 5]), self.inside(3)),
            _ => "stuck".to_owned(),
        }
    }

    pub(super) fn goal_of(&mut self, kinds: &[&str]) -> String {
        let count = self.pick(&[1, 1, 1, 1, 2]);
        let mut condition = |_| {
            let kind = self.pick(kinds);
            self.condition(kind)
        };
        (0..count).map(&mut condition).collect::<Vec<_>>().join(" and ")
    }

    pub(super) fn goal(&mut self) -> String {
        self.goal_of(&CONDITIONS)
    }

    pub(super) fn ending(&mut self) -> String {
        match self.below(12) {
            0 => format!("score most{}", self.inside(2)),
            1 => format!("score furthest {}{}", self.pick(&SIDES), self.inside(3)),
            2 | 3 => "lose when stuck".to_owned(),
            4 | 5 => format!("lose when {}", self.goal()),
            _ => format!("win when {}", self.goal()),
        }
    }
}
