//! Reads the conditions of a goal, or of a move's `when`.

use super::Rule;
use super::node::Node;
use super::tree::{Condition, Spanned};
use super::values::{Read, along_in, inside, marbles_in, number_in, picture_in, region, region_in};
use crate::board::Direction;
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::messages;

messages! {
    enum SecondWith {
        Cause,
        Help,
    }
}

/// All that follow the `when` among a node's parts.
pub(super) fn conditions(node: &Node) -> Read<Vec<Spanned<Condition>>> {
    let written = node.parts.iter().skip_while(|part| part.rule != Rule::kw_when).skip(1);
    let written = written.filter(|part| part.rule != Rule::kw_and);
    written.map(|part| Ok(part.spanning(condition(part)?))).collect()
}

pub(super) fn side_in(node: &Node) -> Read<Direction> {
    let side = node.parts.iter().find_map(|part| match part.rule {
        Rule::kw_north => Some(Direction::North),
        Rule::kw_east => Some(Direction::East),
        Rule::kw_south => Some(Direction::South),
        Rule::kw_west => Some(Direction::West),
        _ => None,
    });
    side.ok_or_else(|| node.unreadable())
}

fn condition(node: &Node) -> Read<Condition> {
    if node.rule == Rule::negation {
        return Ok(Condition::Not(Box::new(condition(node.part(1)?)?)));
    }
    if let Some(second) = node.all(Rule::with).nth(1) {
        let fault = Diagnostic::new(Code::SaidTwice, SecondWith::Cause, SecondWith::Help);
        return Err(fault.at(second.span));
    }
    let bare = bare_condition(node)?;
    Ok(match node.find(Rule::with) {
        Some(with) => Condition::With(marbles_in(with)?, Box::new(bare)),
        None => bare,
    })
}

fn bare_condition(node: &Node) -> Read<Condition> {
    let marbles = node.has(Rule::marbles).then(|| marbles_in(node)).transpose()?;
    let along = along_in(node);
    Ok(match node.rule {
        Rule::in_line => {
            Condition::Line { length: number_in(node)?, exactly: node.has(Rule::kw_exactly), along }
        }
        Rule::fill => Condition::Fill(region_in(node)?),
        Rule::reach => Condition::Reach(region_in(node)?),
        Rule::surround => Condition::Surround(marbles_in(node)?),
        Rule::taken => Condition::Taken { count: number_in(node)?, marbles },
        Rule::fewer => Condition::Fewer { count: number_in(node)?, marbles },
        Rule::beyond => Condition::Beyond { side: side_in(node)?, marbles: marbles_in(node)? },
        Rule::left => Condition::Left { count: number_in(node)?, region: inside(node)? },
        Rule::kw_stuck => Condition::Stuck,
        Rule::connect => Condition::Connect {
            count: node.has(Rule::number).then(|| number_in(node)).transpose()?,
            regions: node.all(Rule::region).map(region).collect::<Read<_>>()?,
            along,
        },
        Rule::one_group => Condition::OneGroup { along },
        Rule::kw_ring => Condition::Ring,
        Rule::shape => Condition::Shape(picture_in(node).ok_or_else(|| node.unreadable())?),
        Rule::hand_empty => Condition::HandEmpty,
        Rule::first_move => Condition::FirstMove,
        _ => return Err(node.unreadable()),
    })
}
