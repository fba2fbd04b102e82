//! Reads an op whose syntax is unknown or broken, as far as any op can be read: its results, the names
//! that it mentions, and its regions.
//!
//! A name that is defined is an operand. One that is not is an argument of the region that follows it, and of the
//! later regions that use it.

use irlab_ir::*;

use super::attrs::Entries;
use super::{Argument, Parser, ValueRef};
use crate::forms::text_op::{self, Piece};
use crate::lexer::{Token, TokenKind};

/// The name of the op that stands in for text that could not be read.
const UNREADABLE: &str = "<unreadable>";

/// A count beyond this is a slip too.
pub(super) const MOST_GUESSED_RESULTS: u32 = 4096;

/// By name: where an earlier region's argument is declared, and what stands in for it here once it has been used.
pub type SharedArguments<'c> = HashMap<&'c str, (Span, Option<Value>)>;

enum Part {
    Piece(Piece),
    Text(String),
    Operand(ValueRef),
    /// Not yet known to be an operand or an argument.
    Undefined(ValueRef),
}

struct Sketch<'c> {
    op: NewOp<'c>,
    parts: Vec<Part>,
    /// The parts from here on come after the last region.
    unsettled: usize,
    symbols: Vec<Attr>,
    /// It has no results, and its first words are followed by a symbol.
    may_define_symbol: bool,
    /// The latest parenthesis follows a `=`, as that of the arguments in `= (%x: f32) {` does.
    lists_arguments: bool,
    /// The types that are written in its list of parameters, by where each name starts.
    parameter_types: HashMap<u32, Type>,
    /// The arguments of its regions so far.
    arguments: SharedArguments<'c>,
    indent: usize,
    has_own_line: bool,
    /// The default dialect in its regions.
    inner_dialect: &'c str,
    /// The brackets that are open, but for those of regions.
    open: Vec<u8>,
    /// Where a broken op's error is.
    fault: Option<u32>,
}

impl Sketch<'_> {
    fn text(&mut self, text: &str) {
        match self.parts.last_mut() {
            Some(Part::Text(last)) => last.push_str(text),
            _ => self.parts.push(Part::Text(text.into())),
        }
    }
}

impl<'c> Parser<'c> {
    /// Takes the next token, even one that is an error.
    pub(super) fn skip_token(&mut self) -> Token {
        let token = self.token;
        self.note_skipped(token);
        self.resume_at(token.span.end.max(token.span.start + 1).min(self.lexer.0.len() as u32));
        token
    }

    /// Reads an op of an unknown dialect, from its name on.
    pub(super) fn text_op(&mut self, info: &'c OpInfo, block: Block, names: &[(Span, u32)]) -> Result {
        let op = self.sketch(info, names, None)?;
        self.ir.written.has_text_ops = true;
        self.ir.append_op(block, op);
        self.name_results(op, names)
    }

    /// Reads past an op that has an error at `fault`, from its very start.
    pub(super) fn sketch_broken_op(&mut self, block: Block, fault: u32) -> Result {
        let (start, mut names) = (self.here(), Vec::new());
        while self.at_operand() && (names.is_empty() || !self.at_new_op(0)) {
            let span = self.skip_token().span;
            let count = if self.eat(":") {
                self.optional_natural().filter(|count| (1..=MOST_GUESSED_RESULTS).contains(count))
            } else {
                None
            };
            names.extend((!self.is_defined(span)).then_some((span, count.unwrap_or(1))));
            self.eat(",");
        }
        self.eat("=");
        let is_only_names = self.here() != start && (self.at("}") || self.at_new_op(0));
        let op = if is_only_names {
            self.ir.create_op(&self.guessed_op(self.cx.op_info(UNREADABLE), &names)?)
        } else {
            self.sketch(self.cx.op_info(UNREADABLE), &names, Some(fault))?
        };
        self.ir.append_op(block, op);
        self.ir.written.suspects.insert(op);
        self.name_results(op, &names)
    }

    /// Ends a block whose ops are elsewhere because of an error.
    pub(super) fn stand_in_terminator(&mut self, block: Block) {
        let op = self.ir.create_op(&NewOp::new(self.cx, self.cx.op_info(UNREADABLE), self.here().into()));
        self.ir.append_op(block, op);
        self.ir.written.suspects.insert(op);
    }

    fn guessed_op(&self, info: &'c OpInfo, names: &[(Span, u32)]) -> Result<NewOp<'c>> {
        let count = names.iter().map(|&(_, count)| count.min(MOST_GUESSED_RESULTS) as usize).sum();
        self.allow_guessed_values(count, self.here())?;
        Ok(NewOp::new(self.cx, info, self.here().into()).results(&vec![Type::UNKNOWN; count]))
    }

    fn sketch(&mut self, info: &'c OpInfo, names: &[(Span, u32)], fault: Option<u32>) -> Result<Op> {
        let (start, op) = (self.here(), self.guessed_op(info, names)?);
        let indent = self.indent_at(start.start);
        let first = self.recovery().op_start;
        let has_own_line = self
            .text(Span { start: self.start, end: first })
            .trim_end_matches([' ', '\t'])
            .chars()
            .next_back()
            .is_none_or(|last| last == '\n');
        let known = fault.and_then(|_| self.cx.op_info(self.spelling()).schema.as_ref());
        let inner_dialect = known.map_or(self.default_dialect, |schema| &schema.default_dialect);
        let mut sketch = Sketch {
            op,
            has_own_line,
            inner_dialect,
            parts: Vec::new(),
            unsettled: 0,
            symbols: Vec::new(),
            may_define_symbol: false,
            lists_arguments: false,
            parameter_types: HashMap::new(),
            arguments: HashMap::new(),
            indent,
            open: Vec::new(),
            fault,
        };
        if !self.at("}") && !self.at_kind(TokenKind::End) {
            self.sketch_part(&mut sketch)?;
        }
        let after_words = self.lexer.tokens_from(self.here().start).find(|token| token.kind != TokenKind::Word);
        sketch.may_define_symbol = names.is_empty() && after_words.is_some_and(|token| token.kind == TokenKind::Symbol);
        while !self.at_sketch_end(&sketch) {
            self.sketch_gap(&mut sketch);
            self.sketch_part(&mut sketch)?;
        }
        let lacks_brace = fault.is_some() && self.recovery().trusts_indentation && self.at_indented_op(indent);
        if lacks_brace {
            self.sketch_region(&mut sketch, false)?;
        }
        sketch.op.loc.span = self.since(start);
        let is_definition = sketch.may_define_symbol
            && (!sketch.op.regions.is_empty() || self.blocks.len() == 1 || self.default_dialect == "builtin");
        if let Some(name) =
            sketch.symbols.first().and_then(|&first| self.cx.as_flat_symbol(first)).filter(|_| is_definition)
        {
            sketch.op.set_attr("sym_name", name.attr());
        }
        self.finish_sketch(sketch, is_definition)
    }

    fn at_sketch_end(&mut self, sketch: &Sketch) -> bool {
        // However it is indented, a line that starts with a use goes on from the one before.
        if sketch.fault.is_none() && self.at_operand() && self.is_defined(self.here()) {
            return sketch.open.is_empty()
                && self.starts_line(self.previous_end, self.here().start)
                && self.names_results(self.token);
        }
        // Past the error, brackets cannot be trusted to balance.
        let is_past_fault = sketch.fault.is_some_and(|fault| self.here().start >= fault);
        if !self.at("}") {
            return self.at_kind(TokenKind::End)
                || (sketch.open.is_empty() || is_past_fault) && self.at_new_op(sketch.indent);
        }
        if self.starts_line(self.previous_end, self.here().start) {
            return !sketch.open.contains(&b'{') || is_past_fault && self.indent_at(self.here().start) < sketch.indent;
        }
        let ends_line = self.starts_line(self.here().end, self.lexer.token(self.here().end).span.start);
        let is_stray = sketch.fault.is_some() && sketch.has_own_line && !ends_line;
        !sketch.open.contains(&b'{') && !is_stray
    }

    /// The white space before the next token, without comments.
    fn sketch_gap(&self, sketch: &mut Sketch) {
        let gap = self.text(Span { start: self.previous_end.min(self.here().start), end: self.here().start });
        if gap.contains('\n') {
            sketch.text(&format!("\n{:1$}", "", self.indent_at(self.here().start).saturating_sub(sketch.indent)));
        } else if !self.at("loc") {
            sketch.text(gap);
        }
    }

    fn sketch_part(&mut self, sketch: &mut Sketch<'c>) -> Result {
        let Token { kind, span } = self.token;
        let alias = self.aliases.get(self.spelling()).filter(|_| self.lexer.byte(span.end as usize) != Some(b'<'));
        match (kind, alias) {
            (TokenKind::Value, _) => {
                let name = self.operand().unwrap_or(ValueRef { span, number: 0 });
                let is_declared = sketch.lists_arguments && sketch.open == b"(" && self.at(":");
                let is_operand = !is_declared && (self.is_defined(span) || self.is_defined_elsewhere(sketch, span));
                let follows_arrow = matches!(sketch.parts.last(), Some(Part::Text(text)) if text.ends_with("-> "));
                if !is_operand && follows_arrow && self.at("as") {
                    // IREE ties a result to an operand in this way, and does not look the name up.
                    sketch.text(self.text(span));
                } else if is_operand {
                    sketch.parts.push(Part::Operand(name));
                } else {
                    if let Some(ty) = self.parameter_type(sketch) {
                        sketch.parameter_types.insert(span.start, ty);
                    }
                    sketch.parts.push(Part::Undefined(name));
                }
            }
            (TokenKind::Block, _) if sketch.fault.is_none() => {
                sketch.op.successors.push(self.successor()?);
                sketch.parts.push(Part::Piece(Piece::Successor));
            }
            (TokenKind::Punctuation(b'{'), _) if self.at_sketched_region(sketch) => self.sketch_region(sketch, true)?,
            (TokenKind::Hash | TokenKind::Bang, Some(_)) => {
                self.advance();
                sketch.parts.push(Part::Piece(Piece::Attr(match self.alias_use(span)? {
                    Entity::Attr(attr) => attr,
                    Entity::Type(ty) => self.cx.type_attr(ty),
                })));
            }
            (TokenKind::Word, _)
                if sketch.fault.is_none() && self.at("loc") && self.lexer.byte(span.end as usize) == Some(b'(') =>
            {
                let location = self.trailing_location()?;
                sketch.op.loc.attr = location.filter(|_| sketch.open.is_empty()).or(sketch.op.loc.attr);
            }
            (TokenKind::Symbol, _) => {
                sketch.text(self.spelling());
                sketch.symbols.push(self.cx.symbol_ref(self.symbol()?));
            }
            _ => {
                if kind == TokenKind::Punctuation(b'(') && sketch.open.is_empty() && sketch.fault.is_none() {
                    sketch.lists_arguments =
                        matches!(sketch.parts.last(), Some(Part::Text(text)) if text.trim_end().ends_with('='));
                }
                match kind {
                    TokenKind::Punctuation(bracket @ (b'(' | b'[' | b'{')) => sketch.open.push(bracket),
                    TokenKind::Punctuation(b')' | b']') => _ = sketch.open.pop_if(|last| *last != b'{'),
                    TokenKind::Punctuation(b'}') => while sketch.open.pop().is_some_and(|last| last != b'{') {},
                    _ => {}
                }
                sketch.text(self.spelling());
                self.skip_token();
            }
        }
        Ok(())
    }

    /// The type after the name that has just been read, if that is a plain parameter, as in `@f(%x: f32)`. A word before
    /// the name, such as `inout`, may give the argument another type than the written one. It takes no token.
    fn parameter_type(&mut self, sketch: &Sketch) -> Option<Type> {
        let is_plain = matches!(sketch.parts.last(), Some(Part::Text(text)) if text.trim_end().ends_with(['(', ',']));
        if sketch.fault.is_some() || !sketch.may_define_symbol || sketch.open != b"(" || !is_plain || !self.at(":") {
            return None;
        }
        let name_end = self.previous_end;
        self.advance();
        let ty = self.ty().ok().filter(|_| [",", ")", "{", "loc"].iter().any(|end| self.at(end)));
        // Another dialect's type may have several spellings, and its ops may be lax about it.
        let is_builtin = !self.text(Span { start: name_end, end: self.previous_end }).contains(['!', '#']);
        // A failed attempt reports nothing, so it must not hide the next error.
        self.recovery().is_repeat = false;
        self.resume_at(name_end);
        ty.filter(|_| is_builtin)
    }

    /// Whether the undefined name that has just been read is a use all the same: of an earlier region's argument,
    /// or, in what may be a graph region, of a later op's result.
    fn is_defined_elsewhere(&mut self, sketch: &Sketch, name: Span) -> bool {
        let looks_declared = self.at("=") || self.at(":") && !sketch.open.is_empty();
        if sketch.fault.is_some() || sketch.may_define_symbol || looks_declared {
            return false;
        }
        let text = self.text(name);
        let may_be_in_graph =
            self.default_dialect == "builtin" || self.recovery().in_sketch && self.default_dialect != "func";
        self.shared_argument(name).is_some() || may_be_in_graph && self.outlook().defines_later(text, name.start)
    }

    /// What stands in for the argument of this name, if an earlier region of a sketch in progress has one.
    #[cold]
    pub(super) fn shared_argument(&mut self, name: Span) -> Option<(Value, Span)> {
        let text = self.text(name);
        let scopes = &mut self.recovery.as_mut()?.shared_arguments;
        let (declared, stand_in) = scopes.iter_mut().rev().find_map(|scope| scope.get_mut(text))?;
        Some((*stand_in.get_or_insert_with(|| self.ir.create_placeholder(Type::UNKNOWN)), *declared))
    }

    /// Gives the region its own copy of each earlier region's argument that it has used.
    fn add_shared_arguments(&mut self, region: Region, shared: &mut SharedArguments) {
        let mut used: Vec<_> = shared.values_mut().filter_map(|(name, value)| Some((*name, value.take()?))).collect();
        used.order_by_key(|(name, _)| name.start);
        let Some(entry) = self.ir.entry_block(region) else { return };
        for (name, stand_in) in used {
            let argument = self.ir.add_argument(entry, self.ir.type_of(stand_in), name.into());
            self.ir.written.value_names[argument] = Some(name);
            self.ir.replace_all_uses(stand_in, argument);
        }
    }

    fn at_sketched_region(&mut self, sketch: &Sketch) -> bool {
        let first = self.lexer.token(self.here().end).kind;
        let has_arguments = || sketch.parts[sketch.unsettled..].iter().any(|part| matches!(part, Part::Undefined(_)));
        self.at_region()
            || self.read_region_at(self.here().start).is_some()
            || first == TokenKind::Punctuation(b'}') && sketch.open.is_empty() && has_arguments()
    }

    /// The region that the failed attempt at this op has already read from here.
    fn read_region_at(&self, start: u32) -> Option<(Span, Region)> {
        let regions = &self.recovery.as_ref()?.regions;
        regions.binary_search_by_key(&start, |(span, _)| span.start).ok().map(|index| regions[index])
    }

    /// The arguments of the label after the `{` that is next, each with its place.
    fn label_names(&self) -> HashMap<&'c str, usize> {
        let tokens = self.lexer.tokens_from(self.here().start);
        let mut open = 0;
        let list = tokens.skip(2).take_while(|token| {
            open += i32::from(token.kind == TokenKind::Punctuation(b'('))
                - i32::from(token.kind == TokenKind::Punctuation(b')'));
            open > 0 && !matches!(token.kind, TokenKind::Error(_) | TokenKind::Block)
        });
        list.filter(|token| token.kind == TokenKind::Value).map(|token| self.text(token.span)).zip(0..).collect()
    }

    fn sketch_region(&mut self, sketch: &mut Sketch<'c>, has_brace: bool) -> Result {
        let has_label = self.lexer.token(self.here().end).kind == TokenKind::Block;
        let (mut arguments, mut indices) = (Vec::new(), HashMap::new());
        for part in sketch.parts[sketch.unsettled..].iter_mut().filter(|_| !has_label) {
            let Part::Undefined(name) = *part else { continue };
            let index = *indices.entry(self.text(name.span)).or_insert_with(|| {
                let ty = sketch.parameter_types.get(&name.span.start).copied().unwrap_or(Type::UNKNOWN);
                arguments.push(Argument { name: name.span, ty, attrs: Entries::new(), location: None });
                arguments.len() - 1
            });
            *part = Part::Piece(Piece::Argument(index));
        }
        let labelled = if has_label { self.label_names() } else { HashMap::new() };
        for part in &mut sketch.parts[sketch.unsettled..] {
            if let Part::Undefined(name) = *part
                && let Some(&index) = labelled.get(self.text(name.span))
            {
                *part = Part::Piece(Piece::LabelledArgument(index));
            }
        }
        sketch.parts.push(Part::Piece(Piece::Region));
        sketch.unsettled = sketch.parts.len();
        let region = if let Some((span, region)) = self.read_region_at(self.here().start) {
            self.resume_at(span.end);
            region
        } else {
            let outer = (std::mem::replace(&mut self.recovery().in_sketch, true), self.default_dialect);
            self.default_dialect = sketch.inner_dialect;
            self.recovery().shared_arguments.push(std::mem::take(&mut sketch.arguments));
            // An isolated region may give its arguments names that are in use outside.
            let hidden: Vec<_> =
                arguments.iter().filter_map(|argument| self.values.hide(self.lexer.0, argument.name)).collect();
            let region = if has_brace {
                self.region(&arguments)
            } else {
                self.region_after(Span::at(self.previous_end), &arguments)
            };
            self.values.reveal(hidden);
            (self.recovery().in_sketch, self.default_dialect) = outer;
            sketch.arguments = self.recovery().shared_arguments.pop().unwrap_or_default();
            let region = region?;
            self.add_shared_arguments(region, &mut sketch.arguments);
            region
        };
        sketch.arguments.extend(arguments.iter().map(|argument| (self.text(argument.name), (argument.name, None))));
        sketch.op.regions.push(region);
        Ok(())
    }

    fn finish_sketch(
        &mut self,
        Sketch { mut op, parts, symbols, fault, .. }: Sketch<'c>,
        is_definition: bool,
    ) -> Result<Op> {
        if fault.is_none() {
            let mut pieces = Vec::new();
            for part in parts {
                pieces.push(match part {
                    Part::Piece(piece) => piece,
                    Part::Text(text) => Piece::Text(self.cx.name(text)),
                    // A declaration may name its parameters.
                    Part::Undefined(name) if is_definition => Piece::Text(self.cx.name(self.text(name.span))),
                    Part::Operand(name) | Part::Undefined(name) => {
                        op.operands.push(self.resolve(name, Type::UNKNOWN)?);
                        Piece::Operand
                    }
                });
            }
            op.slots[0] = Some(text_op::properties(self.cx, &pieces));
            // Passes must see which symbols the text uses.
            op.set_attr("symbols", self.cx.array_attr(&symbols[usize::from(is_definition).min(symbols.len())..]));
        }
        Ok(self.ir.create_op(&op))
    }
}
