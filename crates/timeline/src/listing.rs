//! Printed IR, in which each line knows its op and each name its value or block.

use std::ops::Range;

use irlab_ir::{Id, Ir, Op, Span};
use irlab_syntax::{PrintOptions, Printed, print_with_spans};

pub struct Listing {
    pub text: String,
    pub lines: Vec<Line>,
    /// In the order of the text.
    pub names: Vec<(Printed, Span)>,
    pub is_generic: bool,
}

pub struct Line {
    span: Span,
    /// The innermost op that it is part of.
    pub op: Option<Op>,
    names: Range<usize>,
}

impl Listing {
    pub fn new(ir: &Ir, module: Op, is_generic: bool) -> Self {
        let (text, spans) = print_with_spans(ir, module, &PrintOptions { generic: is_generic, ..Default::default() });
        let (mut lines, mut names, mut open_ops) = (Vec::new(), Vec::new(), Vec::<(Op, u32)>::new());
        let (mut spans, mut start) = (spans.into_iter().peekable(), 0);
        for line in text.split_terminator('\n') {
            let (span, first_name) = (Span::new(start, start + line.len()), names.len());
            while open_ops.pop_if(|(_, end)| *end <= span.start).is_some() {}
            while let Some((printed, at)) = spans.next_if(|(_, at)| at.start < span.end) {
                match printed {
                    Printed::Op(op) => open_ops.push((op, at.end)),
                    _ => names.push((printed, at)),
                }
            }
            lines.push(Line { span, op: open_ops.last().map(|&(op, _)| op), names: first_name..names.len() });
            start += line.len() + 1;
        }
        Self { text, lines, names, is_generic }
    }

    pub fn text_of(&self, line: &Line) -> &str {
        &self.text[line.span.range()]
    }

    /// Appends the line to `out`. `write_name` gets each name, and what it stands for.
    pub fn respell(&self, line: &Line, out: &mut String, write_name: &dyn Fn(&mut String, Printed, &str)) {
        let mut done = line.span.start as usize;
        for &(printed, span) in &self.names[line.names.clone()] {
            out.push_str(&self.text[done..span.start as usize]);
            write_name(out, printed, &self.text[span.range()]);
            done = span.end as usize;
        }
        out.push_str(&self.text[done..line.span.end as usize]);
    }

    /// Equal for two lines of the same op that differ only in how values and blocks are numbered.
    pub fn identity(&self, line: &Line) -> String {
        let mut key = format!("{}:", line.op.map_or(usize::MAX, Id::index));
        self.respell(line, &mut key, &|out, printed, _| out.push_str(&token(printed)));
        key
    }
}

/// A name that never changes.
pub fn token(printed: Printed) -> String {
    match printed {
        Printed::Op(op) => format!("@{}", op.index()),
        Printed::Value(value) => format!("%{}", value.index()),
        Printed::Block(block) => format!("^{}", block.index()),
    }
}
