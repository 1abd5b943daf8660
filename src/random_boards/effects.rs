//! What follows a marble's arrival.

use super::Writer;

impl Writer {
    pub(super) fn effect(&mut self) -> String {
        let victims = self.pick(&["flanked", "flanked", "neighbours", "enclosed", "line"]);
        self.effect_on(victims)
    }

    pub(super) fn effect_on(&mut self, victims: &str) -> String {
        let fate = self.pick(&["take", "flip"]);
        let along = self.along();
        let statement = match victims {
            "flanked" => {
                let length = self.pick(&["", "", "", " 1", " 1", " 2"]);
                let against = format!("against {}", self.region());
                format!("{fate} flanked{length}{along}{}", self.some_of(&[against], 4))
            }
            "neighbours" => format!("{fate} neighbours{along}"),
            "enclosed" => format!("take enclosed{along}"),
            _ => {
                let length = self.pick(&[1, 2, 2, 2, 3, 3]);
                format!("take 1 after line {length}{}", self.some_of(&["spare lines"], 2))
            }
        };
        let only = format!("only {}", self.marbles());
        let matters = self.kinds > 0 || self.players > 2;
        statement + &self.some_of(&[only], if matters { 3 } else { 12 })
    }

    pub(super) fn take_back(&mut self) -> String {
        let count = self.pick(&["1", "2", "0 to 1", "1 to 2", "4"]);
        let figure = match self.seldom(2) {
            true => format!("line {}{}", self.between(2, 3), self.along()),
            false => "square".to_owned(),
        };
        format!("take back {count} after {figure}{}", self.inside(5))
    }

    pub(super) fn must_take(&mut self) {
        let rule = self.pick(&["must take", "must take most"]);
        self.rule(rule);
    }
}
