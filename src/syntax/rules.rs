//! Reads the statements that say how the game is played.

use super::Rule;
use super::node::Node;
use super::options::kind_named;
use super::tree::{self, Condition, Move, MoveOption, Spanned};
use super::values::{Read, inside, name_in, number_in, numbers_in, region_in, word, words};
use crate::board::{Direction, Edge, Travel};

pub(super) fn rule(node: &Node) -> Read<tree::Rule> {
    Ok(match node.rule {
        Rule::supply => tree::Rule::Supply(number_in(node)?),
        Rule::setup => tree::Rule::Setup {
            count: number_in(node)?,
            region: inside(node)?,
            last_starts: node.has(Rule::last_starts),
        },
        Rule::move_rule => tree::Rule::Move(move_rule(node)?),
        Rule::take_back => {
            let (least, most) = numbers_in(node)?;
            tree::Rule::TakeBack { least, most, region: inside(node)? }
        }
        Rule::goal => {
            let conditions = node.parts.iter().skip(2).filter(|part| part.rule != Rule::kw_and);
            tree::Rule::Goal {
                wins: node.has(Rule::kw_win),
                conditions: conditions.map(condition).collect::<Read<_>>()?,
            }
        }
        Rule::score => tree::Rule::Score { furthest: side_in(node), region: inside(node)? },
        _ => return Err(node.unreadable()),
    })
}

fn side_in(node: &Node) -> Option<Direction> {
    node.parts.iter().find_map(|part| match part.rule {
        Rule::kw_north => Some(Direction::North),
        Rule::kw_east => Some(Direction::East),
        Rule::kw_south => Some(Direction::South),
        Rule::kw_west => Some(Direction::West),
        _ => None,
    })
}

fn move_rule(node: &Node) -> Read<Move> {
    let keyword = node.part(1)?;
    let kind = kind_named(keyword.text).ok_or_else(|| keyword.unreadable())?;
    let options = node.parts.iter().skip(2);
    let options = options.filter(|part| !matches!(part.rule, Rule::direction | Rule::comma));
    Ok(Move {
        kind,
        directions: words(node, Rule::direction),
        options: options.map(move_option).collect::<Read<_>>()?,
    })
}

fn move_option(node: &Node) -> Read<Spanned<MoveOption>> {
    let mut option = node.spanning(match node.rule {
        Rule::from => MoveOption::From(region_in(node)?),
        Rule::inside => MoveOption::In(region_in(node)?),
        Rule::over => MoveOption::Over(name_in(node)?),
        Rule::kw_chain => MoveOption::Chain,
        Rule::kw_compulsory => MoveOption::Compulsory,
        Rule::kw_longest => MoveOption::Longest,
        Rule::kw_fresh => MoveOption::Fresh,
        Rule::kw_offer => MoveOption::Offer,
        Rule::kw_majority => MoveOption::Majority,
        Rule::kw_outnumber => MoveOption::Outnumber,
        Rule::up_to => MoveOption::UpTo(number_in(node)?),
        Rule::run_length => {
            let (least, most) = numbers_in(node)?;
            MoveOption::Length(least, most)
        }
        Rule::free_behind => MoveOption::FreeBehind,
        Rule::edge if node.has(Rule::kw_drops) => MoveOption::Edge(Edge::Drops),
        Rule::edge if node.has(Rule::kw_wraps) => MoveOption::Edge(Edge::Wraps),
        Rule::edge => MoveOption::Edge(Edge::Stops),
        Rule::keep => MoveOption::Keep(name_in(node)?),
        Rule::no_undo => MoveOption::NoUndo,
        Rule::distance if node.has(Rule::kw_own) => MoveOption::Distance(Travel::Own),
        Rule::distance if node.has(Rule::kw_any) => MoveOption::Distance(Travel::Any),
        Rule::distance => MoveOption::Steps(number_in(node)?),
        Rule::onto => MoveOption::Onto(name_in(node)?),
        Rule::kw_gather => MoveOption::Gather,
        Rule::kw_again => MoveOption::Again,
        _ => return Err(node.unreadable()),
    });
    // The grammar counts the comma before `in` as part of the option.
    if let Some(keyword) = node.find(Rule::kw_in) {
        option.span.start = keyword.span.start;
    }
    Ok(option)
}

fn condition(node: &Node) -> Read<Spanned<Condition>> {
    let colour = node.find(Rule::name).map(word);
    Ok(node.spanning(match node.rule {
        Rule::in_line => Condition::Line {
            length: number_in(node)?,
            exactly: node.has(Rule::kw_exactly),
            along: node.all(Rule::along).flat_map(|along| words(along, Rule::direction)).collect(),
        },
        Rule::fill => Condition::Fill(region_in(node)?),
        Rule::reach => Condition::Reach(region_in(node)?),
        Rule::surround => Condition::Surround(name_in(node)?),
        Rule::taken => Condition::Taken { count: number_in(node)?, colour },
        Rule::fewer => Condition::Fewer { count: number_in(node)?, colour },
        Rule::left => Condition::Left { count: number_in(node)?, region: inside(node)? },
        Rule::kw_stuck => Condition::Stuck,
        _ => Condition::Beyond {
            side: side_in(node).ok_or_else(|| node.unreadable())?,
            colour: name_in(node)?,
        },
    }))
}
