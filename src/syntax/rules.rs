//! Reads the statements that say how the game is played. Moves and conditions have their own files.

use super::Rule;
use super::conditions::{conditions, side_in};
use super::moves::parts;
use super::node::Node;
use super::tree::{self, Effect, EffectOption, Measure, Spanned, Victims};
use super::values::{
    Read, along_in, inside, marbles_in, name_in, number_in, numbers_in, region_body, region_in,
    words,
};
use crate::board::{Fate, MustTake};

pub(super) fn rule(node: &Node) -> Read<tree::Rule> {
    Ok(match node.rule {
        Rule::facing => tree::Rule::Facing(side_in(node)?),
        Rule::named_region => tree::Rule::Region(name_in(node)?, region_body(node)?),
        Rule::supply => tree::Rule::Supply(number_in(node)?),
        Rule::setup => tree::Rule::Setup {
            count: number_in(node)?,
            region: inside(node)?,
            last_starts: node.has(Rule::last_starts),
        },
        Rule::move_rule => tree::Rule::Move(parts(node)?),
        Rule::must_take if node.has(Rule::kw_most) => tree::Rule::MustTake(MustTake::Most),
        Rule::must_take => tree::Rule::MustTake(MustTake::Some),
        Rule::promote => tree::Rule::Promote {
            kind: name_in(node)?,
            region: region_in(node.get(Rule::inside)?)?,
        },
        Rule::effect => tree::Rule::Effect(effect(node)?),
        Rule::take_back => {
            let (least, most) = numbers_in(node)?;
            let line = node.find(Rule::back_line).map(number_in).transpose()?;
            tree::Rule::TakeBack { least, most, line, along: along_in(node), region: inside(node)? }
        }
        Rule::goal => {
            tree::Rule::Goal { wins: node.has(Rule::kw_win), conditions: conditions(node)? }
        }
        Rule::score => tree::Rule::Score { measure: measure(node)?, region: inside(node)? },
        _ => return Err(node.unreadable()),
    })
}

fn measure(score: &Node) -> Read<Measure> {
    Ok(match score.part(1)?.rule {
        Rule::kw_furthest => Measure::Furthest(side_in(score)?),
        Rule::kw_taken => Measure::Taken,
        Rule::kw_largest => Measure::LargestGroup(along_in(score)),
        Rule::kw_territory => Measure::Territory,
        _ => Measure::Most,
    })
}

fn effect(node: &Node) -> Read<Effect> {
    let second = node.part(1)?;
    let victims = match second.rule {
        Rule::kw_flanked => {
            Victims::Flanked(node.has(Rule::number).then(|| number_in(node)).transpose()?)
        }
        Rule::kw_neighbours => Victims::Neighbours,
        Rule::kw_enclosed => Victims::Enclosed,
        _ => {
            let (count, length) = numbers_in(second)?;
            Victims::AfterLine { count, length }
        }
    };
    let options = node.parts.iter().skip(2);
    let options = options.filter(|part| !matches!(part.rule, Rule::number | Rule::comma));
    Ok(Effect {
        fate: if node.has(Rule::kw_flip) { Fate::Flip } else { Fate::Take },
        victims,
        options: options.map(effect_option).collect::<Read<_>>()?,
    })
}

fn effect_option(node: &Node) -> Read<Spanned<EffectOption>> {
    Ok(node.spanning(match node.rule {
        Rule::along => EffectOption::Along(words(node, Rule::direction)),
        Rule::against => EffectOption::Against(region_in(node)?),
        Rule::only => EffectOption::Only(marbles_in(node)?),
        Rule::spare_lines => EffectOption::SpareLines,
        _ => return Err(node.unreadable()),
    }))
}
