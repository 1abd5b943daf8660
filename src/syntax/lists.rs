//! What a list of regions means where it stands. `+` is only right for some: after `except` it
//! would bring cells back, and after `reach` it would turn "both" into "either".

use super::words::Piece;

const CONDITIONS: [&str; 8] =
    ["line", "fill", "reach", "surround", "taken", "fewer", "left", "stuck"];

/// What stands between two items of a list, as a replacement of a slip, and the reason.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Joint {
    pub text: &'static str,
    pub advice: &'static str,
}

const UNION: Joint = Joint { text: "+", advice: "`+` joins two regions." };
const EXCEPT: Joint =
    Joint { text: "except", advice: "Repeat `except` for each thing that is left out." };
const REACH_ALL: Joint =
    Joint { text: "and reach", advice: "Repeat `reach` for each place that must be reached." };
const REACH_ANY: Joint = Joint {
    text: "+",
    advice: "`+` joins places of which any one is enough. If all are needed, repeat `and reach`.",
};
const FILL_ANY: Joint = Joint {
    text: "\n$head when fill",
    advice: "For a choice, write a second `$head when`: any one of them is enough.",
};

/// One statement, cut at a place in it.
pub(super) struct Context<'p> {
    before: &'p [Piece],
    after: &'p [Piece],
}

impl<'p> Context<'p> {
    pub fn new(pieces: &'p [Piece], at: usize) -> Self {
        let start = pieces[..=at].iter().rposition(|piece| piece.begins_statement).unwrap_or(0);
        let length = pieces[at + 1..].iter().take_while(|piece| !piece.begins_statement).count();
        Self { before: &pieces[start..at], after: &pieces[at..=at + length] }
    }

    /// For a comma, a space or `and`.
    pub fn joint(&self) -> Joint {
        match (self.condition(), self.conjunction()) {
            _ if self.is_excepting() => EXCEPT,
            (Some("reach"), Some("and" | "&")) => REACH_ALL,
            (Some("reach"), _) => REACH_ANY,
            (Some("fill"), Some("or")) if !self.has_several_conditions() => FILL_ANY,
            _ => UNION,
        }
    }

    /// For `or`, where a second statement would mean something else.
    pub fn joint_for_or(&self) -> Option<Joint> {
        if self.is_excepting() {
            return Some(EXCEPT);
        }
        (self.condition() == Some("reach") && self.has_several_conditions()).then_some(REACH_ANY)
    }

    pub fn has_several_conditions(&self) -> bool {
        self.before.iter().chain(self.after).filter(|piece| is_condition(&piece.folded)).count() > 1
            && self
                .before
                .iter()
                .chain(self.after)
                .any(|piece| matches!(piece.folded.as_str(), "and" | "&"))
    }

    fn is_excepting(&self) -> bool {
        self.latest(|word| matches!(word, "except" | "+" | "in" | "from") || is_condition(word))
            == Some("except")
    }

    fn condition(&self) -> Option<&str> {
        self.latest(is_condition)
    }

    fn latest(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        self.before.iter().rev().map(|piece| piece.folded.as_str()).find(|word| is_wanted(word))
    }

    /// The word before the last item, which says what the commas of the list mean.
    fn conjunction(&self) -> Option<&str> {
        let mut pairs = self.after.windows(2).take_while(|pair| !is_condition(&pair[1].folded));
        pairs.find_map(|pair| {
            Some(pair[0].folded.as_str()).filter(|word| matches!(*word, "and" | "&" | "or"))
        })
    }
}

fn is_condition(word: &str) -> bool {
    CONDITIONS.contains(&word)
}
