//! Moves, with all their options, requirements and parts.

use super::{NEUTRAL, Writer};
use crate::board::MoveKind;

impl Writer {
    pub(super) fn any_kind_of_move(&mut self) -> &'static str {
        let common = self.pick(&[MoveKind::Step, MoveKind::Jump, MoveKind::Place, MoveKind::Push]);
        if self.one_in(3) { common } else { self.pick(&MoveKind::ALL) }.name()
    }

    pub(super) fn any_move(&mut self) -> String {
        let kind = self.any_kind_of_move();
        self.move_of(kind)
    }

    pub(super) fn move_of(&mut self, kind: &str) -> String {
        if (self.cells.len() <= 9 || self.is_roomy) && self.seldom(16) {
            let next = self.any_kind_of_move();
            return self.turn_of(&[kind, next]);
        }
        self.turn_of(&[kind])
    }

    /// A statement with a part for each of these movements.
    pub(super) fn turn_of(&mut self, kinds: &[&str]) -> String {
        let mut parts = Vec::new();
        for (index, &kind) in kinds.iter().enumerate() {
            let mut part = format!("{kind}{}", self.movement_options(kind, kinds.len() == 1));
            let can_follow = index > 0 && starts_at_a_marble(kind) && arrives(kinds[index - 1]);
            if can_follow && self.one_in(2) {
                part += ", same marble";
            } else {
                part += &self.other_marbles(kind);
            }
            if index == 0 {
                part += &if kind == "jump" {
                    self.some_of(&["compulsory"], 5)
                } else {
                    self.few_of(&["compulsory"], 16)
                };
            }
            parts.push(part + &self.requirements(kind));
        }
        format!("move {}", parts.join(", then "))
    }

    /// Some options remember the last move, and so are only for a turn of one part.
    fn movement_options(&mut self, kind: &str, is_alone: bool) -> String {
        let from = format!("from {}", self.region());
        let directions = self.direction_list();
        let memories = self.some_of(&["again", "no undo"], 4);
        let memories = if is_alone { memories.as_str() } else { "" };
        match kind {
            "roll" => self.some_of(&[from], 2),
            "place" => self.inside(2),
            "lift" => String::new(),
            "step" => directions + &self.slide_options(true),
            "spread" => directions + &self.slide_options(false),
            "jump" => directions + &self.jump_options(is_alone),
            "insert" => {
                directions
                    + &self.some_of(&[from], 3)
                    + &self.run_options(&["stops", "drops", "drops"])
                    + memories
            }
            "sidestep" => directions + &self.some_of(&["up to 2"], 3),
            "fly" => {
                let walk = format!("{directions}, distance {}", self.between(1, 3));
                let onto = [format!("onto {}", self.marbles()), "onto empty".to_owned()];
                self.pick(&[String::new(), walk]) + &self.some_of(&onto, 3)
            }
            "turn" => {
                let centres = self.pick(&["all except edge", "b2", "all"]);
                let rare = [format!("around {centres}"), format!("by {}", self.between(1, 3))];
                self.some_of(&["majority"], 4) + &self.few_of(&rare, 1 + usize::from(is_alone))
            }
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
                    + memories
                    + &self.some_of(&[distance], 3)
            }
        }
    }

    fn slide_options(&mut self, may_take: bool) -> String {
        let mut options = String::new();
        if self.seldom(1) && self.one_in(2) {
            let distance =
                self.pick(&["2", "1 to 2", "2 to 3", "any", "any", "any", "furthest", "line"]);
            options = format!(", distance {distance}");
            if distance == "furthest" {
                return options;
            }
            let over = [format!("over {}", self.marbles()), "over own".to_owned()];
            options += &self.some_of(&over, 4);
        }
        if may_take && self.seldom(3) {
            let prey = if self.one_in(2) { "enemy".to_owned() } else { self.marbles() };
            options +=
                &format!(", onto {prey}{}", self.pick(&["", ", onto empty", ", onto empty"]));
        }
        options
    }

    fn jump_options(&mut self, is_alone: bool) -> String {
        let over = [format!("over {}", self.marbles()), format!("over {}", self.marbles())];
        let mut options = self.some_of(&over, 3) + &self.few_of(&["flying"], 4);
        let takes = !self.seldom(5);
        if !takes {
            options += ", no take";
        }
        if is_alone {
            options += &self.some_of(&["fresh"], 5);
        }
        if is_alone && takes && self.players == 2 && self.one_in(6) {
            options += ", offer";
        } else if self.one_in(2) {
            options += ", chain";
            options += &self.few_of(&["may stop", "straight", "no reverse"], 4);
            if takes {
                options += &(self.some_of(&["longest"], 4) + &self.few_of(&["take last"], 3));
            }
        } else if takes {
            options += &self.some_of(&["longest"], 12);
        }
        options
    }

    fn run_options(&mut self, edges: &[&str]) -> String {
        let edge = format!("edge {}", self.pick(edges));
        let keep = format!("keep {}", self.marbles());
        let up_to = format!("up to {}", self.between(1, 2));
        let length = format!("length {}", self.pick(&["1", "2", "1 to 2", "2 to 3"]));
        let rare = ["majority", "outnumber", "free behind", &keep, &up_to, &length];
        self.some_of(&[edge], 2) + &self.some_of(&rare, 8)
    }

    /// `with`, now and then.
    fn other_marbles(&mut self, kind: &str) -> String {
        match kind {
            "place" | "roll" | "spread" if self.has_neutral && self.seldom(2) => {
                format!(", with {NEUTRAL}")
            }
            "step" | "fly" | "jump" if self.seldom(7) => format!(", with {}", self.marbles()),
            _ => String::new(),
        }
    }

    fn requirements(&mut self, kind: &str) -> String {
        let mut options = String::new();
        if starts_at_a_marble(kind) {
            let regions = [format!("from {}", self.region()), format!("to {}", self.region())];
            options += &self.few_of(&regions, 12);
        }
        if arrives(kind) && kind != "lift" && self.seldom(10) {
            options += &format!(", beside {}{}", self.marbles(), self.along());
        }
        let has_effect = ["\ntake ", "\nflip "].iter().any(|word| self.text.contains(word));
        if self.seldom(if has_effect { 5 } else { 40 }) {
            options += ", capturing";
        }
        if self.seldom(7) {
            options += &format!(", when {}", self.requirement());
        }
        options
    }
}

fn starts_at_a_marble(kind: &str) -> bool {
    matches!(kind, "step" | "fly" | "spread" | "jump")
}

fn arrives(kind: &str) -> bool {
    starts_at_a_marble(kind) || matches!(kind, "roll" | "place" | "lift")
}
