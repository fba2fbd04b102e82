use super::*;
use crate::{Entity, HashSet, SideTable, Span};

/// What the parser remembers of the text, so that errors can speak in the user's own names.
#[derive(Clone, Default)]
pub struct Written {
    /// The `%name` at each value's definition. The results of a group share one.
    pub value_names: SideTable<Value, Option<Span>>,
    pub block_labels: SideTable<Block, Option<Span>>,
    /// The ops that an error in the text is about, or that stand in for text that could not be read.
    /// Checking them would only repeat that error.
    pub suspects: HashSet<Op>,
    /// The parser went on after an error, so some values and types are guesses.
    pub has_errors: bool,
    /// The text nests so deeply that another form of it might be past the limit.
    pub is_near_nesting_limit: bool,
    /// Some op of an unknown dialect is kept as text.
    pub has_text_ops: bool,
    /// The aliases that such text relies on, in the order of their definitions.
    pub kept_aliases: Vec<(Span, Entity)>,
}

impl<'c> Ir<'c> {
    /// As the text has it, such as `%sum` or `%pair#1`.
    pub fn value_name(&self, value: Value) -> Option<String> {
        let span = self.written.value_names[value]?;
        let peers = self.defining_op(value).map_or(&[][..], |op| self.results(op));
        let group: Values =
            peers.iter().copied().filter(|&peer| self.written.value_names[peer] == Some(span)).collect();
        let number = group.iter().position(|&peer| peer == value).filter(|_| group.len() > 1);
        Some(format!(
            "{}{}",
            &self.source.text[span.range()],
            number.map(|number| format!("#{number}")).unwrap_or_default()
        ))
    }

    /// The value's name in backticks, or other words for it.
    pub fn mention(&self, value: Value) -> String {
        self.value_name(value).map_or("this value".into(), |name| format!("`{name}`"))
    }

    /// Where the value is defined: its name, or else its op.
    pub fn definition_span(&self, value: Value) -> Span {
        self.written.value_names[value].unwrap_or_else(|| self.value_loc(value).span)
    }

    pub fn block_label(&self, block: Block) -> Option<&'c str> {
        self.written.block_labels[block].map(|span| &self.source.text[span.range()])
    }
}
