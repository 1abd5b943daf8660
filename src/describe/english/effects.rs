//! The English sentences on what happens once a marble has arrived.

use super::English;
use super::phrases::{among, between, within};
use crate::board::{Fate, MoveKind};
use crate::describe::clause::{Played, Sequel, TakingBack};
use crate::describe::course::Course;
use crate::describe::grammar::only_if;
use crate::describe::whose::Whose;
use crate::text::join;

fn just(played: Played) -> &'static str {
    match played {
        Played::SetDown => "the marble that you have just set down",
        Played::Moved => "the marble that you have just moved",
        Played::Either => "the marble that you have just set down or moved",
    }
}

fn movements(kinds: &[MoveKind]) -> String {
    let noun = |kind: &MoveKind| match kind {
        MoveKind::Roll => "rolling",
        MoveKind::Place | MoveKind::Spread => "setting down",
        MoveKind::Lift => "lifting",
        MoveKind::Step => "stepping, sliding",
        MoveKind::Jump => "jumping",
        MoveKind::Fly => "flying",
        MoveKind::Push => "pushing",
        MoveKind::Shift => "shifting a run",
        MoveKind::Insert => "sliding a marble in",
        MoveKind::Sidestep => "sidestepping",
        MoveKind::Turn => "turning a ring",
    };
    join(kinds.iter().flat_map(|kind| noun(kind).split(", ")), "or")
}

fn deal_with(fate: Fate, them: &str) -> String {
    match fate {
        Fate::Take => format!("take {them} off the board"),
        Fate::Flip => format!("turn {them} over"),
    }
}

impl English<'_> {
    pub(super) fn sequel_sentence(&self, clause: &Sequel) -> String {
        match clause {
            Sequel::Promotion { kind, area, by } => {
                let by =
                    if by.is_empty() { String::new() } else { format!(" by {}", movements(by)) };
                format!(
                    "When you move a plain marble of yours{by} and it ends{}, \
                     exchange it for one of your {} marbles.",
                    if within(area).is_empty() { " anywhere".to_owned() } else { within(area) },
                    self.kind(*kind)
                )
            }
            Sequel::NoPromotionInPassing => "Passing through between jumps does not count.".into(),
            Sequel::Flanked { played, fate, whose, length, course } => {
                self.flanked(*played, *fate, whose, *length, course)
            }
            Sequel::Against(area) => {
                format!("An empty cell{} counts as a marble of yours at the far end.", among(area))
            }
            Sequel::Neighbours { played, fate, whose, course } => format!(
                "If {} is next to {}{}, {}.",
                just(*played),
                self.any_of(whose),
                self.nearness(course),
                deal_with(*fate, if matches!(whose, Whose::The(_)) { "that" } else { "them all" })
            ),
            Sequel::Enclosed { played, whose, course } => format!(
                "Look for enclosed groups. A group is one marble, or several of one colour that \
                 are linked from neighbour to neighbour{}; it is enclosed if no such neighbour \
                 is empty. Take {} in all enclosed groups off the board. If {} is in an enclosed \
                 group even after that, the move is not allowed.",
                self.nearness(course),
                self.marbles(whose, "and"),
                just(*played)
            ),
            Sequel::TakeOne { played, whose, length, or_more, course } => format!(
                "If {} is one of {length}{} of yours next to each other {}, \
                 take {} off the board{}.",
                just(*played),
                only_if(*or_more, " or more"),
                self.in_line(course),
                self.one(whose),
                only_if(!matches!(whose, Whose::The(_)), ", whichever you like")
            ),
            Sequel::SpareLines => String::from(
                "But you may take one that stands in such a line of its own colour \
                 only if there is no other to take.",
            ),
            Sequel::HowToFlip { has_kinds, has_limited_hand } => format!(
                "To turn a marble over, exchange it for a spare {}marble of your colour{}.",
                only_if(*has_kinds, "plain "),
                only_if(*has_limited_hand, ", not for one from your hand")
            ),
            Sequel::OnlyFree => "Only free marbles can be taken.".into(),
            Sequel::AnyColour => "This applies even if the marble you played is not yours.".into(),
            Sequel::OnlyAtEndOfChain => "After several jumps, only the last landing counts.".into(),
            Sequel::AtRest => "For a marble that rolls, the cell where it stops counts.".into(),
            Sequel::NotAfter(kinds) => format!("None of this happens after {}.", movements(kinds)),
            Sequel::NotInSetup => "It does not apply to marbles set down before play.".into(),
            Sequel::TakeBack(rule) => self.take_back(rule),
            Sequel::BackAsPlain => "In your hand, every marble is a plain one.".into(),
            Sequel::OneTakeBack => "If more than one of these applies, choose one.".into(),
        }
    }

    fn any_of(&self, whose: &Whose) -> String {
        let any = only_if(!matches!(whose, Whose::The(_)), "any of ");
        format!("{any}{}", self.marbles(whose, "or"))
    }

    fn flanked(
        &self,
        played: Played,
        fate: Fate,
        whose: &Whose,
        length: Option<u32>,
        course: &Course,
    ) -> String {
        let victims = match (whose, length) {
            (Whose::The(_), None | Some(1)) | (_, Some(1)) => self.so_many(1, whose),
            (_, Some(length)) => format!("a row of exactly {}", self.so_many(length, whose)),
            (_, None) => format!("an unbroken row of one or more of {}", self.marbles(whose, "or")),
        };
        let is_one = length == Some(1) || matches!(whose, Whose::The(_));
        format!(
            "Look {} from {}. If right next to it you find {victims}, and right behind that a \
             marble of yours, {}. This counts in every such direction at once.",
            self.course(course),
            just(played),
            deal_with(fate, if is_one { "the one in between" } else { "those in between" })
        )
    }

    fn take_back(&self, rule: &TakingBack) -> String {
        let TakingBack { after_place, after_lift, ref row, ref area, least, most } = *rule;
        let verb = match (after_place, after_lift) {
            (true, true) => "place or lift",
            (true, false) => "place",
            (false, _) => "lift",
        };
        let place = within(area);
        let figure = match row {
            None => format!("a square of four of yours{place}"),
            Some((length, course)) => {
                let all = only_if(!place.is_empty(), ", all");
                format!("{length} of yours next to each other {}{all}{place}", self.in_line(course))
            }
        };
        let has_floors = self.board.grid().floors() > 1;
        let may = only_if(least == 0, "you may ");
        let count = between(least, most);
        let free = only_if(has_floors, "free ");
        let in_turn = only_if(has_floors && most > 1, ", one after another");
        let or_fewer = only_if(least > 1, " (or as many as you can)");
        format!(
            "When the marble that you {verb} completes {figure}, \
             {may}take {count} of your {free}marbles back into your hand{in_turn}{or_fewer}."
        )
    }
}
