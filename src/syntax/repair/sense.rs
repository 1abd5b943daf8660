//! Whether a line that follows the grammar also makes sense. The grammar takes any word for a name
//! or a direction, so following it is too weak a test of a repair.

use rustc_hash::FxHashSet;

use crate::board::MoveKind;
use crate::syntax::Rule;
use crate::syntax::node::Node;
use crate::syntax::options::{is_foreign_option, kind_named, takes_directions};
use crate::syntax::words::{begins_tiling, is_direction, token_at};
use crate::text::fold;

/// The names that a file gives, folded.
pub(in crate::syntax) struct GivenNames {
    regions: FxHashSet<String>,
    colours: FxHashSet<String>,
    kinds: FxHashSet<String>,
    pub players: usize,
}

impl GivenNames {
    pub fn new(statements: &[Node]) -> Self {
        let name = |node: &Node| node.find(Rule::name).map(|name| fold(name.text));
        let variants = statements.iter().filter(|node| node.rule == Rule::variant);
        let changes = variants.flat_map(Node::lines);
        let added = changes.clone().filter(|node| node.rule == Rule::also);
        let all = statements.iter().chain(changes).chain(added.flat_map(|also| &also.parts));
        let blocks = all.clone().filter(|node| node.rule == Rule::player_block);
        let regions = all.clone().chain(blocks.flat_map(Node::lines));
        let regions = regions.filter(|node| node.rule == Rule::named_region);
        let kinds = all.clone().filter(|node| node.rule == Rule::kind_block);
        let kinds = kinds.flat_map(|node| node.all(Rule::member));
        let members = all.flat_map(|node| node.all(Rule::member));
        let given = ["own", "enemy", "any", "empty", "light", "dark"].map(String::from);
        let seated = statements.iter().find(|node| node.rule == Rule::players);
        Self {
            players: seated.map_or(2, |node| node.all(Rule::member).count()),
            regions: regions.filter_map(name).collect(),
            kinds: kinds.filter_map(name).collect(),
            colours: members.filter_map(name).chain(given).collect(),
        }
    }

    /// Whether the file gives this name to anything.
    pub fn has(&self, folded: &str) -> bool {
        [&self.regions, &self.colours, &self.kinds].iter().any(|names| names.contains(folded))
    }

    /// Where the first word is that cannot be meant. Before `changed` an unknown name is let pass,
    /// since it is a mistake of its own.
    pub fn first_nonsense(&self, node: &Node, changed: usize) -> Option<usize> {
        node.parts.iter().find_map(|part| {
            if self.makes_sense(part, node, changed) {
                self.first_nonsense(part, changed)
            } else {
                Some(part.span.start)
            }
        })
    }

    fn makes_sense(&self, part: &Node, parent: &Node, changed: usize) -> bool {
        let kind = move_kind(parent);
        match part.rule {
            Rule::bad_line => false,
            Rule::tiling_name => part.span.end < changed || begins_tiling(&fold(part.text)),
            Rule::direction => {
                let word = fold(part.text);
                let is_erasing = word == "none" && parent.rule == Rule::arrows;
                kind.is_none_or(takes_directions) && (is_direction(&word) || is_erasing)
            }
            Rule::kind_name => self.kinds.contains(&fold(part.text)),
            Rule::name => {
                let is_untouched = match parent.rule {
                    // The word just before a change is part of it, as `top` is in `top + row 3`.
                    Rule::region => part.span.end + 1 < changed,
                    _ => part.span.start < changed,
                };
                self.may_be_named(&fold(part.text), parent.rule, is_untouched)
            }
            _ if part.span.start == parent.span.start => true,
            _ => {
                let option = if part.rule == Rule::inside { "in" } else { token_at(part.text) };
                let is_foreign = kind.is_some_and(|kind| is_foreign_option(&fold(option), kind));
                part.span.end <= changed || !is_foreign
            }
        }
    }

    fn may_be_named(&self, name: &str, within: Rule, is_untouched: bool) -> bool {
        let is_grammar = matches!(name, "or" | "and" | "the" | "of" | "in" | "on" | "to");
        match within {
            Rule::region | Rule::colour | Rule::without if self.regions.contains(name) => true,
            Rule::region => is_untouched && !is_grammar,
            Rule::marbles | Rule::start | Rule::without if self.kinds.contains(name) => true,
            Rule::member
            | Rule::promote
            | Rule::named_region
            | Rule::slope
            | Rule::circle
            | Rule::circles
            | Rule::rosette
            | Rule::segment
            | Rule::spokes
            | Rule::polygon
            | Rule::star
            | Rule::variant => !is_grammar,
            _ => self.colours.contains(name) || (is_untouched && !is_grammar),
        }
    }
}

fn move_kind(part: &Node) -> Option<MoveKind> {
    if part.rule != Rule::part {
        return None;
    }
    kind_named(part.parts.first()?.text)
}
