//! The English sentences on how a game ends.

use super::English;
use super::phrases::{noun, within};
use crate::board::{Direction, Tiling};
use crate::describe::area::Area;
use crate::describe::clause::{Course, End, Feat, Halt, Whose};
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

    fn surround(&self, whose: &Whose) -> String {
        let target = self.so_many(1, whose);
        let on_sides = |count| format!("your marbles stand on all {count} sides of {target}");
        let grid = self.board.grid();
        let ring = match grid.tiling() {
            Tiling::Square | Tiling::Rings => on_sides("four"),
            Tiling::Hex => on_sides("six"),
            Tiling::Triangles => on_sides("three"),
            Tiling::Tiles => format!(
                "your marbles stand on all the cells next to {target}, \
                 and it is not at the edge of the board or of a gap"
            ),
            Tiling::Points => format!(
                "your marbles stand on all the cells next to {target} \
                 along horizontal and vertical lines, and it is not in an outermost row or column"
            ),
            Tiling::Arcs | Tiling::Free => format!(
                "your marbles stand on all the cells next to {target}, \
                 and no line{} ends on its cell",
                only_if(grid.has_added_lines(), " but an extra one")
            ),
        };
        let added = " (its neighbours along extra lines must be yours too)";
        ring + only_if(grid.has_added_lines(), added)
    }

    fn feats(&self, feats: &[Feat]) -> String {
        feats.iter().map(|feat| self.feat(feat)).collect::<Vec<_>>().join(", and ")
    }

    fn feat(&self, feat: &Feat) -> String {
        match feat {
            Feat::Line { length, exactly, along } => {
                let marbles = counted(length, "marble");
                let count = if *exactly { format!("exactly {marbles} (no more)") } else { marbles };
                let level = only_if(self.board.grid().floors() > 1, " on one floor,");
                let course = match (self.board.grid().tiling(), along) {
                    (Tiling::Hex, Course::Any | Course::Orthogonal) => {
                        "in a straight line".to_owned()
                    }
                    _ => self.course(along),
                };
                format!("you have {count} next to each other{level} {course}")
            }
            Feat::Fill(area) => format!("your marbles fill {}", noun(area)),
            Feat::Reach(Area::Everywhere) => "you have a marble on the board".into(),
            Feat::Reach(area) => format!("you have a marble{}", within(area)),
            Feat::Surround(whose) => self.surround(whose),
            Feat::Taken { count, whose } => {
                format!("you have taken {}", self.so_many(*count, whose))
            }
            Feat::Fewer { count, whose, counts_hands } => {
                let place = if *counts_hands {
                    "on the board and in hand together"
                } else {
                    "on the board"
                };
                match (count, whose) {
                    (1, Whose::The(_)) => format!("{} is gone", self.marbles(whose, "and")),
                    (1, _) => format!("none of {} is left {place}", self.marbles(whose, "and")),
                    _ => format!("fewer than {} are left {place}", self.so_many(*count, whose)),
                }
            }
            Feat::Beyond { side, whose } => format!(
                "one of your marbles is {} on the sheet than {}{} still on the board",
                toward(*side, ["higher", "further right", "lower", "further left"]),
                only_if(!matches!(whose, Whose::The(_)), "all "),
                self.marbles(whose, "and")
            ),
            Feat::Left { count: 0, area: _ } => "no marble is left on the board".into(),
            Feat::Left { count, area } => left(*count, area),
            Feat::Stuck if self.board.is_puzzle() => "you cannot move".into(),
            Feat::Stuck => "it is your turn and you cannot move".into(),
        }
    }
}

fn left(count: u32, area: &Area) -> String {
    let verb = if count == 1 { "is" } else { "are" };
    let lead = format!("there {verb} exactly {} on the board", counted(count, "marble"));
    if *area == Area::Everywhere {
        return lead;
    }
    let all = if count == 1 { "and it is" } else { "all" };
    format!("{lead}, {all}{}", within(area))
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
