//! Finds the example moves by letting the engine play. It is always the same game.
//!
//! Chance seldom lines marbles up at the rim within a short game, so the marbles of each position
//! are also tried in a shuffled order.

use std::collections::BTreeMap;

use super::{Sample, marks};
use crate::board::{Board, Cell, Colour, Colours, Condition, Edge, MoveKind, MoveRule, Player, Travel, mix};
use crate::describe::Caption;
use crate::engine::{Move, MoveList, NameForm, Spot, State};
use crate::geometry::distance;

/// What an example is there to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Plain(MoveKind),
    Chain,
    Offer,
    Far,
    Drop,
    Wrap,
    TakeBack,
}

/// How well a move shows its topic.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Whether it is good enough to stop looking.
    is_telling: bool,
    detail: i64,
}

type Best = BTreeMap<Topic, (Merit, Sample)>;

pub(super) fn samples(board: &Board) -> Vec<Sample> {
    const LOOKS_AT_LEAST: u32 = 16;
    const MOST_PLIES: u64 = 300;
    const MOST_MOVES_SEEN: usize = 60_000;
    let mut topics: Vec<Topic> = board.design().players.iter().flat_map(topics_of).collect();
    topics.sort_unstable();
    topics.dedup();
    let shuffles = topics.iter().any(|topic| match topic {
        Topic::Plain(kind) => stands_alone(*kind),
        _ => false,
    });
    let mut best = Best::new();
    let mut state = State::new(board);
    let mut list = MoveList::default();
    let mut seen = 0;
    let mut looks = 0;
    for ply in 0..MOST_PLIES {
        if state.ending().is_some() {
            state = State::new(board);
        }
        let turn = state.position().turn;
        if shuffles && !turn.in_setup {
            let other = State::arranged(board, &shuffled(state.position().marbles(), ply), turn.to_move);
            if other.moves(&mut list).is_ok() {
                seen += list.len();
                let alone = list.iter().filter(|played| stands_alone(played.kind) && played.offer().is_none());
                alone.for_each(|played| consider(&other, played, &mut best));
            }
        }
        if state.moves(&mut list).is_err() || list.is_empty() || seen > MOST_MOVES_SEEN {
            break;
        }
        seen += list.len();
        if !turn.in_setup {
            looks += 1;
            list.iter().for_each(|played| consider(&state, played, &mut best));
        }
        let is_told = |topic| best.get(topic).is_some_and(|(merit, _)| merit.is_telling);
        if looks >= LOOKS_AT_LEAST && topics.iter().all(is_told) {
            break;
        }
        state.make(next_move(&state, &list, ply, topics.contains(&Topic::TakeBack) && !is_told(&Topic::TakeBack)));
    }
    // A chain shows all that a single jump does.
    if best.contains_key(&Topic::Chain) {
        best.remove(&Topic::Plain(MoveKind::Jump));
    }
    best.into_values().map(|(_, sample)| sample).collect()
}

fn topics_of(player: &Player) -> Vec<Topic> {
    let mut topics: Vec<Topic> = player.moves.iter().map(|rule| Topic::Plain(rule.kind())).collect();
    let particular = [
        (Topic::Chain, player.jumps().any(|jump| jump.chain)),
        (Topic::Offer, player.jumps().any(|jump| jump.offer)),
        (Topic::Far, player.runs().any(|run| run.travel != Travel::One)),
        (Topic::Drop, player.runs().any(|run| run.edge == Edge::Drops)),
        (Topic::Wrap, player.runs().any(|run| run.edge == Edge::Wraps)),
        (Topic::TakeBack, !player.take_backs.is_empty()),
    ];
    topics.extend(particular.into_iter().filter(|(_, applies)| *applies).map(|(topic, _)| topic));
    topics
}

/// Whether such a move is the same with all the marbles gone that take no part in it.
fn stands_alone(kind: MoveKind) -> bool {
    !matches!(kind, MoveKind::Roll | MoveKind::Place | MoveKind::Lift)
}

/// Some of the marbles, scattered over the first cells: close enough to meet, and too few for endless chains.
fn shuffled(marbles: &[Option<Colour>], seed: u64) -> Vec<Option<Colour>> {
    const FEWEST_CELLS: usize = 16;
    const MOST_MARBLES: usize = 24;
    let shuffle = |items: Vec<Option<Colour>>, salt: u64| {
        let mut numbered: Vec<_> = (0..).zip(items).collect();
        numbered.sort_by_cached_key(|(place, _)| mix(salt << 32 | place));
        numbered.into_iter().map(|(_, item)| item).collect::<Vec<_>>()
    };
    let mut chosen = shuffle(marbles.iter().copied().filter(Option::is_some).collect(), 2 * seed);
    chosen.truncate(MOST_MARBLES);
    chosen.resize((2 * chosen.len()).max(FEWEST_CELLS).min(marbles.len()), None);
    let mut scattered = shuffle(chosen, 2 * seed + 1);
    scattered.resize(marbles.len(), None);
    scattered
}

/// Marbles must stand close to carry others or to make a square, which chance alone seldom gives.
fn next_move<'m>(state: &State, list: &'m [Move], ply: u64, wants_square: bool) -> &'m Move {
    const EARLY_CELLS: usize = 14;
    let grid = state.board().grid();
    let by_chance = |spread: usize| &list[(mix(ply) % spread as u64) as usize];
    if wants_square {
        let mover = state.position().turn.to_move;
        let friends = |played: &&Move| {
            let neighbours = grid.links(played.name.first()).iter().filter_map(|link| link.next);
            let own = neighbours.filter(|&cell| state.position().at(cell) == Some(mover)).count();
            (played.kind == MoveKind::Place, own, mix(ply << 32 | played.name.first().index() as u64))
        };
        list.iter().max_by_key(friends).unwrap_or(&list[0])
    } else if grid.floors() > 1 {
        by_chance(list.len().min(EARLY_CELLS))
    } else {
        by_chance(list.len())
    }
}

/// Keeps a move if it shows its topic better than the one so far.
fn consider(state: &State, played: &Move, best: &mut Best) {
    let board = state.board();
    let mover = state.position().turn.to_move;
    let topic = topic(played);
    let roll = if played.kind == MoveKind::Roll { way_down(state, played.name.first()) } else { Roll::default() };
    let merit = merit(state, played, topic, &roll);
    if best.get(&topic).is_some_and(|(known, _)| *known >= merit) {
        return;
    }
    let caption = match topic {
        Topic::Wrap => Caption::Wrap,
        _ if roll.cells.len() > 1 && roll.meets_marble => Caption::RollsToMarble,
        _ if roll.cells.len() > 1 => Caption::RollsToEnd,
        _ => Caption::of(board, mover, played),
    };
    let mut before = state.position().marbles().to_vec();
    if stands_alone(played.kind) && topic != Topic::Offer {
        before.fill(None);
        for motion in &played.motions {
            if let Spot::Cell(cell) = motion.from {
                before[cell.index()] = Some(motion.colour);
            }
        }
    }
    best.insert(topic, (merit, Sample { mover, played: played.clone(), before, roll: roll.cells, caption }));
}

fn topic(played: &Move) -> Topic {
    let count = |to: Spot| played.motions.iter().filter(|motion| motion.to == to).count();
    match (played.kind, played.name.form) {
        (_, NameForm::Offer) => Topic::Offer,
        (MoveKind::Jump, _) if count(Spot::Taken) > 1 => Topic::Chain,
        (MoveKind::Jump, _) => Topic::Plain(MoveKind::Jump),
        _ if count(Spot::Hand) > 0 => Topic::TakeBack,
        _ if count(Spot::Taken) > 0 => Topic::Drop,
        _ if marks::wrapped(played).is_some() => Topic::Wrap,
        (_, NameForm::Run(_, 2..)) => Topic::Far,
        (kind, _) => Topic::Plain(kind),
    }
}

fn merit(state: &State, played: &Move, topic: Topic, roll: &Roll) -> Merit {
    let board = state.board();
    let grid = board.grid();
    let mover = state.position().turn.to_move;
    let marbles = played.motions.len();
    let others: Colours = played.motions.iter().map(|motion| motion.colour).collect::<Colours>().without(mover);
    let shoves = !others.is_empty() || board.colours().len() == 1;
    let near = |count: usize, ideal: usize| -(count.abs_diff(ideal) as i64);
    let travelled = if let NameForm::Run(_, cells) = played.name.form { usize::from(cells) } else { 1 };
    let cells = || played.motions.iter().flat_map(|motion| [motion.from.cell(), motion.to.cell()]).flatten();
    let first = played.name.first();
    let spread = || cells().map(|cell| distance(grid.at(cell), grid.at(first))).sum::<f64>() as i64;
    // A row is easier to read than a column, and wide pictures waste less of the page.
    let is_level = i64::from(cells().all(|cell| grid.name(cell).row == grid.name(first).row));

    let (is_telling, detail) = match topic {
        Topic::Plain(MoveKind::Roll) => {
            let has_rolled = roll.cells.len() > 1;
            (has_rolled && roll.meets_marble, roll.cells.len().min(Roll::LONGEST) as i64)
        }
        Topic::Plain(MoveKind::Place) => {
            let neighbours = grid.links(first).iter().filter_map(|link| link.next);
            let filled = neighbours.filter(|&cell| !state.position().is_empty(cell)).count();
            (grid.floors() == 1 || grid.name(first).floor > 1, near(filled, 2) - i64::from(grid.name(first).floor))
        }
        Topic::Plain(MoveKind::Lift) => (true, -spread()),
        Topic::TakeBack => {
            let stays = played.motions[0].to != Spot::Hand;
            (stays && played.kind == MoveKind::Place, -spread() - 1000 * i64::from(grid.name(first).floor))
        }
        Topic::Plain(MoveKind::Step | MoveKind::Jump) | Topic::Offer => (true, is_level),
        Topic::Chain => (marbles == 3, near(marbles, 3) * 2 + i64::from(marks::turns(grid, played))),
        Topic::Plain(MoveKind::Sidestep) => (true, near(marbles, 3)),
        Topic::Plain(MoveKind::Turn) => (played.name.form == NameForm::Turn(1), near(marbles, 3) + i64::from(shoves)),
        Topic::Plain(MoveKind::Push | MoveKind::Shift | MoveKind::Insert) => {
            let shoves_rival = !others.intersection(board.enemies(mover)).is_empty();
            (
                shoves,
                4 * i64::from(shoves_rival && played.motions[marbles - 1].colour != mover)
                    + 2 * near(marbles, 3)
                    + is_level,
            )
        }
        Topic::Far => (marbles > 1, 2 * near(marbles, 2) + 2 * near(travelled, 2) + is_level),
        Topic::Wrap => (marbles > 1 && shoves && travelled == 1, 2 * near(marbles, 3) + is_level),
        Topic::Drop => {
            let mut dropped = played.motions.iter().filter(|motion| motion.to == Spot::Taken);
            let is_wanted = dropped.all(|motion| worth_dropping(board, mover).contains(motion.colour));
            (is_wanted && marbles > 1 && travelled == 1, 2 * near(marbles, 3) + is_level)
        }
    };
    Merit { is_telling, detail }
}

/// The colours that a player's goals ask them to take, or else all but their own.
fn worth_dropping(board: &Board, seat: Colour) -> Colours {
    let asked = |condition: &Condition| match *condition {
        Condition::Taken { colours, .. } => Some(colours),
        _ => None,
    };
    let all = Colours::first(board.colours().len());
    let others = if all.len() == 1 { all } else { all.without(seat) };
    board.player(seat).wins.iter().flatten().find_map(asked).unwrap_or(others)
}

/// One way for a marble to come to rest on a cell.
#[derive(Default)]
struct Roll {
    /// From where it is set to where it rests.
    cells: Vec<Cell>,
    meets_marble: bool,
}

impl Roll {
    const LONGEST: usize = 4;
}

fn way_down(state: &State, target: Cell) -> Roll {
    let position = state.position();
    let rules = &state.board().player(position.turn.to_move).moves;
    let may_enter =
        |cell: &Cell| rules.iter().any(|rule| matches!(rule, MoveRule::Roll { from } if from.contains(*cell)));
    for groove in &state.board().design().grooves {
        let Some(place) = groove.iter().position(|&cell| cell == target) else { continue };
        let below = groove.get(place + 1);
        if below.is_some_and(|&cell| position.is_empty(cell)) {
            continue;
        }
        let above: Vec<Cell> =
            groove[..=place].iter().rev().copied().take_while(|&cell| position.is_empty(cell)).collect();
        let close_by = above.iter().take(Roll::LONGEST).rposition(may_enter);
        if let Some(entry) = close_by.or_else(|| above.iter().position(may_enter)) {
            return Roll { cells: above[..=entry].iter().rev().copied().collect(), meets_marble: below.is_some() };
        }
    }
    Roll::default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::describe::Language;

    fn captions(name: &str) -> Vec<String> {
        let source = crate::gallery::find(name).unwrap().source;
        let board = crate::compile(source, name).into_board().unwrap();
        let words = Language::English.wording(&board);
        samples(&board).iter().map(|sample| words.caption(&sample.caption)).collect()
    }

    #[test]
    fn examples_show_what_is_particular() {
        let wanted = [
            ("abalone", "marbles push one of your opponent's marbles one cell"),
            ("abalone", "push one of your opponent's marbles off the board"),
            ("abalone", "step sideways"),
            ("abalone-setup", "push one of your opponent's marbles off the board"),
            ("abalone-princess", "push the “princess” marble off the board"),
            ("abalone-square-slide", "2 cells"),
            ("kuba", "“red” marbles off the board"),
            ("pikk-pakk-3", "comes back in"),
            ("fox-and-geese", "jumps 2 times"),
            ("hopp-kopp", "offer"),
            ("pylos", "on top of four"),
            ("pylos", "lift"),
            ("pylos", "back"),
            ("emeletes-amoba-thrifty", "back"),
            ("tologatos-amoba", "shoves 2 marbles"),
            ("connect-four", "until it meets another"),
        ];
        for (name, words) in wanted {
            let captions = captions(name);
            assert!(captions.iter().any(|caption| caption.contains(words)), "{name}: {captions:?}");
        }
    }

    #[test]
    fn every_example_is_a_legal_move_in_its_picture() {
        let mut checked = 0;
        for seed in 0..60 {
            let source = crate::random_boards::source(seed);
            let compilation = crate::compile(&source, "random");
            let Some(board) = compilation.board() else { continue };
            // A picture does not show the hands, nor that a turn was missed.
            let can_be_set_up = |sample: &&Sample| {
                sample.played.offer().is_none() && board.player(sample.mover).supply.is_none_or(|supply| supply > 0)
            };
            for sample in samples(board).iter().filter(can_be_set_up) {
                let state = State::arranged(board, &sample.before, sample.mover);
                let mut list = MoveList::default();
                state.moves(&mut list).unwrap();
                let after = state.position().arrangement_after(&sample.played);
                let is_listed = list.iter().any(|played| state.position().arrangement_after(played) == after);
                assert!(is_listed, "{}:\n{source}", sample.played.name.text(board.grid()));
                checked += 1;
            }
        }
        assert!(checked > 40, "{checked}");
    }
}
