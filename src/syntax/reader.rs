//! Goes through a file's lines, reporting each that cannot be read and going on past it.

use super::expect::Block;
use super::explain::Explainer;
use super::node::Node;
use super::tree::Topic;
use super::values::Read;
use super::words::after_also;
use super::{Rule, forms};
use crate::diagnostic::Diagnostic;
use crate::limits;

pub(super) struct LineReader<'r> {
    source: &'r str,
    explainer: Explainer<'r>,
    diagnostics: &'r mut Vec<Diagnostic>,
    /// They are then refused all together, and not worth reading.
    pub has_too_many_variants: bool,
}

impl<'r> LineReader<'r> {
    pub fn new(source: &'r str, statements: &[Node], diagnostics: &'r mut Vec<Diagnostic>) -> Self {
        let variants = statements.iter().filter(|node| node.rule == Rule::variant).count();
        Self {
            source,
            explainer: Explainer::new(source, statements),
            diagnostics,
            has_too_many_variants: variants > limits::VARIANTS,
        }
    }

    pub fn source(&self) -> &'r str {
        self.source
    }

    /// Reads one line, or reports why it cannot be read.
    pub fn line<T>(
        &mut self,
        line: &Node,
        block: Block,
        read: impl FnOnce(&Node, &mut Self) -> Read<T>,
    ) -> Option<T> {
        if self.is_full() {
            return None;
        }
        match self.check(line, block).and_then(|()| read(line, self)) {
            Ok(value) => Some(value),
            Err(fault) => {
                self.report(fault);
                None
            }
        }
    }

    /// Reads each line between a statement's braces. Says whether all were good.
    pub fn each_line(
        &mut self,
        statement: &Node,
        block: Block,
        mut read: impl FnMut(&Node) -> Read<()>,
    ) -> bool {
        let mut is_whole = true;
        for line in statement.lines() {
            is_whole &= self.line(line, block, |line, _| read(line)).is_some();
        }
        is_whole
    }

    /// What a broken statement casts doubt on. Once reading has given up, that is the whole board.
    pub fn topic(&self, broken: &Node) -> Topic {
        let statement = after_also(broken.text).unwrap_or(broken.text);
        if self.is_full() { Topic::Layout } else { forms::topic(statement) }
    }

    fn check(&mut self, line: &Node, block: Block) -> Read<()> {
        match line.rule {
            Rule::bad_statement | Rule::bad_line => Err(self.explainer.explain(line, block)),
            // Their lines are checked one by one.
            Rule::player_block | Rule::kind_block | Rule::layout | Rule::variant => Ok(()),
            _ => self.explainer.misplaced_word(line, block).map_or(Ok(()), Err),
        }
    }

    fn is_full(&self) -> bool {
        self.diagnostics.len() > limits::MISTAKES
    }

    fn report(&mut self, fault: Diagnostic) {
        let has_room = self.diagnostics.len() < limits::MISTAKES;
        self.diagnostics.push(if has_room { fault } else { fault.as_one_too_many() });
    }
}
