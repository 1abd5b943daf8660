//! Conditions, goals and scores.

use super::{SIDES, Writer};

const COMMON: [&str; 12] = [
    "line", "line", "line", "fill", "reach", "reach", "surround", "taken", "fewer", "beyond",
    "left", "stuck",
];
const RARE: [&str; 8] =
    ["connect", "connect", "one group", "ring", "shape", "shape", "hand empty", "first move"];
/// Those that `with` may follow.
const OF_ANY_MARBLES: [&str; 6] = ["line", "fill", "reach", "connect", "one group", "shape"];
const ON_SQUARES: [&str; 5] = ["o o\no o", "o o\no -", "o - o", "o -\n- o", "o o -\n- - o"];
const ON_HEXES: [&str; 5] = [" o\no o", "o o", "o - o", " o o\no - -", " o o\no o -"];

impl Writer {
    /// With a space before it; often empty.
    fn perhaps_marbles(&mut self) -> String {
        if self.one_in(2) { format!(" {}", self.marbles()) } else { String::new() }
    }

    fn connect(&mut self) -> String {
        let mut regions = vec![self.region(), self.region()];
        if self.one_in(2) {
            let last = &self.cells[self.cells.len() - 1][1..2];
            regions = vec!["row 1".to_owned(), format!("row {last}")];
        }
        let count = if self.one_in(2) {
            regions.push(self.region());
            self.pick(&["", "2 of "])
        } else {
            ""
        };
        format!("connect {count}{}{}", regions.join(", "), self.along())
    }

    pub(super) fn line(&mut self) -> String {
        let length = self.pick(&[1, 2, 2, 2, 2, 3, 3, 3, 3, 4]);
        let exactly = if self.one_in(8) { " exactly" } else { "" };
        let along = if self.one_in(2) { self.along() } else { String::new() };
        format!("line {length}{exactly}{along}")
    }

    fn bare_condition(&mut self, kind: &str) -> String {
        match kind {
            "line" => self.line(),
            "fill" => format!("fill {}", self.region()),
            "reach" => format!("reach {}", self.region()),
            "surround" => format!("surround {}", self.marbles()),
            "taken" => {
                format!("taken {}{}", self.pick(&[0, 1, 1, 1, 1, 2, 2, 3]), self.perhaps_marbles())
            }
            "fewer" => format!(
                "fewer than {}{}",
                self.pick(&[0, 1, 1, 1, 2, 2, 3, 4]),
                self.perhaps_marbles()
            ),
            "beyond" => format!("{} of {}", self.pick(&SIDES), self.marbles()),
            "left" => format!("left {}{}", self.pick(&[0, 1, 1, 1, 2, 2, 3, 4, 5]), self.inside(3)),
            "connect" => self.connect(),
            "one group" => format!("one group{}", self.along()),
            "shape" => {
                let shapes =
                    if self.text.starts_with("layout hex") { ON_HEXES } else { ON_SQUARES };
                format!("shape {{\n{}\n}}", self.pick(&shapes))
            }
            _ => kind.to_owned(),
        }
    }

    fn condition(&mut self, kind: &str) -> String {
        let mut condition = self.bare_condition(kind);
        if OF_ANY_MARBLES.contains(&kind) && self.seldom(if self.kinds > 0 { 2 } else { 6 }) {
            condition += &format!(" with {}", self.marbles());
        }
        if kind != "stuck" && self.seldom(10) { format!("not {condition}") } else { condition }
    }

    /// What a `when` may ask for.
    pub(super) fn requirement(&mut self) -> String {
        let count = self.pick(&[1, 1, 1, 2]);
        let condition = |_| {
            let phase = self.pick(&["hand empty", "first move", "fewer"]);
            let other = self.any_kind_of_condition();
            let kind = if other == "stuck" || self.one_in(2) { phase } else { other };
            let condition = self.condition(kind);
            let is_denied = !condition.starts_with("not ") && self.one_in(2);
            if is_denied { format!("not {condition}") } else { condition }
        };
        (0..count).map(condition).collect::<Vec<_>>().join(" and ")
    }

    fn any_kind_of_condition(&mut self) -> &'static str {
        if self.seldom(3) { self.pick(&RARE) } else { self.pick(&COMMON) }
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
        let kinds = [self.any_kind_of_condition(), self.any_kind_of_condition()];
        self.goal_of(&kinds)
    }

    pub(super) fn score(&mut self) -> String {
        match self.below(3) {
            0 if self.seldom(1) => "score taken".to_owned(),
            1 if self.seldom(1) => format!("score largest group{}", self.along()),
            2 if self.seldom(1) => "score territory".to_owned(),
            _ if self.one_in(2) => format!("score most{}", self.inside(2)),
            _ => format!("score furthest {}{}", self.pick(&SIDES), self.inside(3)),
        }
    }

    pub(super) fn ending(&mut self) -> String {
        match self.below(12) {
            0 | 1 => self.score(),
            2 | 3 => "lose when stuck".to_owned(),
            4 | 5 => format!("lose when {}", self.goal()),
            _ => format!("win when {}", self.goal()),
        }
    }
}
