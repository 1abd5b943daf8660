//! The English sentences on how a game ends.

use super::English;
use super::phrases::within;
use crate::board::Direction;
use crate::describe::area::Area;
use crate::describe::clause::{End, Halt};
use crate::describe::grammar::{only_if, toward};
use crate::text::counted;

const REPETITION: &str = "the same position comes a third time";

fn when(halt: Halt, no_moves: &str) -> String {
    match halt {
        Halt::NoMoves => no_moves.to_owned(),
        Halt::Repetition => REPETITION.to_owned(),
        Halt::Either => format!("{no_moves}, or {REPETITION}"),
    }
}

impl English<'_> {
    pub(super) fn end_sentence(&self, clause: &End) -> String {
        let is_for_two = self.board.seats().len() == 2;
        match clause {
            End::Win(feats) => format!("You win when {}.", self.feats(feats)),
            End::Lose(feats) => format!("You lose when {}.", self.feats(feats)),
            End::Group => String::from(
                "A group is one marble, or several that are linked from neighbour to neighbour.",
            ),
            End::SharedCells => "A cell that lies in two of the places counts for both.".into(),
            End::GapBreaksLine => "A line of marbles does not go on across a gap.".into(),
            End::GapShelters => {
                "A marble at the edge of the board or beside a gap cannot be surrounded.".into()
            }
            End::WinByAnothersMove => {
                "A win counts even if another player's move brings it about.".into()
            }
            End::MoverWinsFirst if is_for_two => {
                "If one move gives both players a win, the player who made the move wins.".into()
            }
            End::MoverWinsFirst => String::from(
                "If one move gives a win both to the player who made it and to others, \
                 that player wins.",
            ),
            End::NextInTurnWins => String::from(
                "If your move gives a win only to several others, \
                 the one whose turn comes soonest wins.",
            ),
            End::WinBeatsLoss => {
                "If you would both win and lose at once, only the win counts.".into()
            }
            End::MoverLosesFirst if is_for_two => String::from(
                "If one move makes both players lose, \
                 the player who made the move loses, and the other wins.",
            ),
            End::MoverLosesFirst => String::from(
                "If one move makes everybody lose, they drop out in turn order, \
                 starting with the player who made the move, and the last one wins.",
            ),
            End::GoalBeforeStuck => String::from(
                "Having no move counts only if the move \
                 before has not already decided the game.",
            ),
            End::DropOut => String::from(
                "A player who loses drops out, but their marbles stay on the board. \
                 The last one in wins.",
            ),
            End::Skip { unless_it_decides: false } => {
                "If you cannot move, you miss your turn.".into()
            }
            End::Skip { unless_it_decides: true } => {
                "If you cannot move, and neither win nor lose by that, you miss your turn.".into()
            }
            End::PuzzleFails(halt) => {
                format!("If {}, start again.", when(*halt, "you run out of moves without winning"))
            }
            End::Draw(Halt::NoMoves) => {
                "If nobody can move and nobody has won, it is a draw.".into()
            }
            End::Draw(halt) => format!("If {}, it is a draw.", when(*halt, "nobody can move")),
            End::ScoresDecide { halt, has_drop_outs } => format!(
                "When {}, the game ends and the highest score{} wins.",
                when(*halt, "nobody can move"),
                only_if(*has_drop_outs, " among those still in")
            ),
            End::TieIsDraw => "If the highest score is shared, it is a draw.".into(),
            End::CountScore(Area::Everywhere) => {
                "You score a point for each of your marbles on the board.".into()
            }
            End::CountScore(area) => {
                format!("You score a point for each of your marbles{}.", within(area))
            }
            End::DepthScore { side, area, by_rows } => depth_score(*side, area, *by_rows),
            End::TakenScore(whose) => format!(
                "You score a point for each of {} that you have taken.",
                self.marbles(whose, "and")
            ),
            End::GroupScore(along) => format!(
                "You score a point for each marble in your largest group: \
                 the most marbles of yours that are linked from neighbour to neighbour{}.",
                self.nearness(along)
            ),
            End::TerritoryScore(along) => format!(
                "You score a point for each of your marbles on the board, and for each cell of \
                 your territory. Empty cells that are next to each other{} make one patch, which \
                 is your territory if your marbles border on it and no other player's do.",
                self.nearness(along)
            ),
            End::NoScore => "Your score is always 0.".into(),
            End::PuzzleLimit(moves) => format!("You have at most {}.", counted(moves, "move")),
            End::MoveLimit { moves, has_setup, is_scored } => format!(
                "If the game is still going after {} by all players together{}, it is a draw{}.",
                counted(moves, "move"),
                only_if(*has_setup, " (not counting the setting down)"),
                only_if(*is_scored, ", whatever the scores")
            ),
        }
    }
}

fn depth_score(side: Direction, area: &Area, by_rows: bool) -> String {
    let foremost = toward(side, ["highest", "rightmost", "lowest", "leftmost"]);
    let from = toward(side, ["bottom", "left", "top", "right"]);
    let scale = if by_rows {
        let line = toward(side, ["row", "column", "row", "column"]);
        format!("the number of its {line}, counting from 1 at the {from}")
    } else {
        let onward = toward(side, ["up", "to the right", "down", "to the left"]);
        format!(
            "1 at the very {from} of the board, and 1 more for each step \
             {onward} on the sheet, however small, at which there is a cell"
        )
    };
    let place = within(area);
    format!(
        "Only your {foremost} marble{place} scores: \
         {scale}. With no such marble, you score 0."
    )
}
