//! A move in the cells of its name: one order of clicks, for programs that need no more.

use serde::Serialize;

use super::manners::ShownTravel;
use super::names;
use crate::Board;
use crate::board::MoveKind;
use crate::engine::{Manner, NamedMove, Prompt, Travel};

#[derive(Serialize)]
pub(super) struct Notated {
    text: String,
    kind: &'static str,
    /// The cells to point at, before any marbles that are taken, or taken back.
    clicks: Vec<String>,
    /// Those that the player chooses to take.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    taken: Vec<String>,
    taken_back: Vec<String>,
    /// Each groove that the marble can come down, from the highest cell where it may be set.
    rolls: Vec<Vec<String>>,
    /// Only a jumper's path has more than its two ends. A rolling marble's is where it stops.
    travels: Vec<ShownTravel>,
}

impl Notated {
    pub fn new(board: &Board, named: &NamedMove, manners: &[Manner]) -> Self {
        let played = &named.played;
        let first = played.name.first();
        let mut clicks = played.name.path().to_vec();
        if matches!(played.kind, Some(MoveKind::Push | MoveKind::Shift | MoveKind::Sidestep)) {
            clicks.extend(played.follow(first).filter(|&to| to != first));
        }
        let is_in_groove = !board.tables().flat.contains(first);
        let rolls = manners.iter().filter(|manner| is_in_groove && is_roll(manner));
        let slopes = rolls.filter_map(|manner| manner.travels.first());
        let travels = manners.iter().take(1).flat_map(|manner| &manner.travels);
        Self {
            text: named.text.clone(),
            kind: played.kind.map_or("swap", MoveKind::name),
            clicks: names(board, &clicks),
            taken: names(board, played.name.taken()),
            taken_back: names(board, played.name.taken_back()),
            rolls: slopes.map(|travel| names(board, &travel.path)).collect(),
            travels: travels.map(|travel| ShownTravel::new(board, &shortened(travel))).collect(),
        }
    }
}

fn is_roll(manner: &Manner) -> bool {
    manner
        .gestures
        .iter()
        .flat_map(|gesture| &gesture.picks)
        .any(|pick| pick.prompt == Prompt::Roll)
}

fn shortened(travel: &Travel) -> Travel {
    let path = match travel.path[..] {
        [.., end] if travel.enters => vec![end],
        [start, .., end] if !travel.hops => vec![start, end],
        _ => travel.path.clone(),
    };
    Travel { path, ..*travel }
}
