//! Compiles a format. Its notation and its spacing are those of MLIR's assembly formats.

use irlab_ir::schema::*;
use irlab_ir::{Result, Span};

use crate::cursor::{Cursor, Kind, Token};
use crate::errors::FORMAT;
use crate::format_checks::{self, Mention};
use crate::guard::Guard;
use crate::{CompiledDialect, ambiguity, implied_types, op};

pub fn compile(
    tokens: &[Token],
    schema: &OpSchema,
    dialect: &mut CompiledDialect,
    can_infer: bool,
    guard: &Guard,
) -> Result<Format> {
    let cursor = &mut Cursor::new(tokens);
    let keyword = cursor.word()?;
    let (spelled, typed, anchors) = Default::default();
    let mut reader = Reader {
        schema,
        dialect,
        guard,
        spelled,
        typed,
        anchors,
        open_groups: 0,
        wants_space: true,
        after_punctuation: false,
    };
    let steps = reader.steps(cursor)?;
    cursor.end()?;
    let Reader { spelled, typed, .. } = reader;
    if !steps.iter().any(|step| matches!(step.element, Element::AttrDict { .. })) {
        let error = keyword.breaks(&FORMAT, "the format needs `attr-dict`, or attributes would be lost when it prints");
        let colon = tokens.iter().rfind(|token| token.kind == Kind::Literal && token.text == ":");
        let edit = match colon.filter(|_| tokens.iter().all(|token| token.text != "?")) {
            Some(colon) => Span::at(colon.span.start).replace("attr-dict "),
            None => Span::at(cursor.previous().span.end).replace(" attr-dict"),
        };
        return Err(error.suggest("Add `attr-dict`", [edit]));
    }
    if let Some(name) = first_left_out(schema, &spelled) {
        return Err(keyword.breaks(&FORMAT, format!("the format leaves out `${name}`")));
    }
    if let Some(complaint) = guard.is_wary.then(|| ambiguity::find(schema, &steps, &spelled)).flatten() {
        let help = "Put a keyword or a mark of punctuation between the two, or put the part in brackets. \
                    Before a region, write `attr-dict-with-keyword`.";
        return Err(keyword.breaks(&FORMAT, format!("the format is ambiguous: {complaint}")).help(help));
    }
    let is_spelled = |(slot, attr): &(usize, &AttrSlot)| {
        let holds_sizes = |group: &ValueGroup| group.arity == Arity::Nested(*slot as u8);
        spelled.contains(&Variable::Attr(*slot as u8))
            || [OPERAND_SEGMENTS, RESULT_SEGMENTS].contains(&attr.name.as_str())
                && !spelled.contains(&Variable::AllOperands)
            || schema.operands.iter().any(holds_sizes)
    };
    let spelled_attrs = schema.attrs.iter().enumerate().filter(is_spelled).fold(0, |mask, (slot, _)| mask | 1 << slot);
    let infers_results =
        can_infer && !typed.iter().any(|each| matches!(each, Variable::Result(_) | Variable::AllResults));
    let implied_types = implied_types::plan(schema, &typed, infers_results).map_err(|name| {
        let help = format!("Add `type(${name})` to the format, or tie it to another type with `same type`.");
        keyword.breaks(&FORMAT, format!("nothing gives the type of `${name}`")).help(help)
    })?;
    Ok(Format { steps, spelled_attrs, implied_types, infers_results })
}

fn first_left_out<'a>(schema: &'a OpSchema, spelled: &[Variable]) -> Option<&'a str> {
    let operands = schema.operands.iter().zip(0..).map(|(each, index)| (&each.name, Variable::Operand(index)));
    let regions = schema.regions.iter().zip(0..).map(|(each, index)| (&each.name, Variable::Region(index)));
    let successors = schema.successors.iter().zip(0..).map(|(each, index)| (&each.name, Variable::Successor(index)));
    let mut parts = operands.filter(|_| !spelled.contains(&Variable::AllOperands)).chain(regions).chain(successors);
    parts.find(|(_, variable)| !spelled.contains(variable)).map(|(name, _)| name.as_str())
}

struct Reader<'a, 's> {
    guard: &'a Guard<'s>,
    open_groups: usize,
    schema: &'a OpSchema,
    dialect: &'a mut CompiledDialect,
    /// The variables that the text gives, and those whose types it gives.
    spelled: Vec<Variable>,
    typed: Vec<Variable>,
    /// The variables marked `^` in the optional groups that are open.
    anchors: Vec<Variable>,
    wants_space: bool,
    after_punctuation: bool,
}

fn variables_of(element: &Element) -> Vec<Variable> {
    match element {
        Element::Variable(variable) | Element::Type(variable) => vec![*variable],
        Element::Qualified(slot) => vec![Variable::Attr(*slot)],
        Element::Custom { arguments, .. } => arguments.clone(),
        Element::Optional { anchor, .. } => anchor.clone(),
        _ => Vec::new(),
    }
}

impl Reader<'_, '_> {
    fn steps(&mut self, cursor: &mut Cursor) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        while cursor.peek().is_some() && !cursor.at(")") && !cursor.at("|") {
            let Some(element) = self.element(cursor)? else { continue };
            if cursor.eat("^") {
                self.anchors.extend(variables_of(&element));
            }
            steps.push(Step { space_before: self.space_before(&element), element });
        }
        Ok(steps)
    }

    fn space_before(&mut self, element: &Element) -> bool {
        let (wanted, after_punctuation) = (self.wants_space, self.after_punctuation);
        let is_flag =
            |slot: u8| matches!(self.schema.attrs[usize::from(slot)].constraint.test, AttrTest::Class(AttrClass::Unit));
        let (space, wants_space, is_punctuation) = match element {
            Element::Newline | Element::Optional { .. } | Element::Clauses(_) => return false,
            Element::Variable(Variable::Attr(slot)) if is_flag(*slot) => return false,
            Element::Space => (false, false, false),
            Element::AttrDict { .. } => (false, wanted, false),
            Element::Token(text) => {
                let clings =
                    text.len() == 1 && if after_punctuation { ">)}]," } else { "<>(){}[]," }.contains(text.as_str());
                let opens = text.len() == 1 && "<({[".contains(text.as_str());
                (wanted && !clings, !opens, !text.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic()))
            }
            _ => (wanted || !after_punctuation, true, false),
        };
        (self.wants_space, self.after_punctuation) = (wants_space, is_punctuation);
        space
    }

    /// Nothing for an empty literal, which only holds back the next space.
    fn element(&mut self, cursor: &mut Cursor) -> Result<Option<Element>> {
        Ok(Some(if let Some(literal) = cursor.optional(Kind::Literal) {
            match literal.text {
                "" => {
                    (self.wants_space, self.after_punctuation) = (false, true);
                    return Ok(None);
                }
                " " => Element::Space,
                "\\n" => Element::Newline,
                text if self.guard.is_wary => format_checks::literal(literal).map(|()| Element::Token(text.into()))?,
                text => Element::Token(text.into()),
            }
        } else if cursor.at("(") {
            self.in_group(cursor, Self::optional_group)?
        } else if let Some(name) = ["attr-dict", "attr-dict-with-keyword"].into_iter().find(|name| cursor.eat(name)) {
            Element::AttrDict { keyword: name != "attr-dict" }
        } else if cursor.eat("functional-type") {
            let [inputs, results] = cursor.parenthesized(|cursor| {
                let inputs = self.typed_variable(cursor)?;
                cursor.expect(",").and_then(|()| Ok([inputs, self.typed_variable(cursor)?]))
            })?;
            Element::FunctionalType(inputs, results)
        } else if cursor.eat("qualified") {
            match cursor.parenthesized(|cursor| self.binding(cursor))? {
                Element::Variable(Variable::Attr(slot)) => Element::Qualified(slot),
                other => other,
            }
        } else if cursor.eat("oilist") {
            self.in_group(cursor, Self::clauses)?
        } else if cursor.eat("custom") {
            self.guard.allow_hook(cursor.previous())?;
            let hook = self.dialect.hook(None, cursor.between("<", ">", Cursor::word)?.text);
            let arguments = cursor.parenthesized(|cursor| cursor.list(",", |cursor| self.binding(cursor)))?;
            Element::Custom { hook, arguments: arguments.iter().flat_map(variables_of).collect() }
        } else {
            self.binding(cursor)?
        }))
    }

    /// A variable, or `type(...)` of one.
    fn binding(&mut self, cursor: &mut Cursor) -> Result<Element> {
        if cursor.eat("type") {
            return cursor.parenthesized(|cursor| self.typed_variable(cursor)).map(Element::Type);
        }
        let variable = self.variable(cursor)?;
        self.mention(cursor, variable).map_or(Ok(()), |mention| mention.check_itself(&self.spelled))?;
        self.spelled.push(variable);
        Ok(Element::Variable(variable))
    }

    fn typed_variable(&mut self, cursor: &mut Cursor) -> Result<Variable> {
        let variable = self.variable(cursor)?;
        self.mention(cursor, variable).map_or(Ok(()), |mention| mention.check_type(&self.typed))?;
        self.typed.push(variable);
        Ok(variable)
    }

    /// The variable that was just read, unless the definition is trusted.
    fn mention<'t>(&self, cursor: &Cursor<'_, 't>, variable: Variable) -> Option<Mention<'_, 't>> {
        let (schema, name, is_in_group) = (self.schema, cursor.previous(), self.open_groups > 0);
        self.guard.is_wary.then_some(Mention { schema, name, variable, is_in_group })
    }

    /// A region in a group is parsed with the group's frames on the stack, at each level of the IR.
    fn in_group(
        &mut self,
        cursor: &mut Cursor,
        read: fn(&mut Self, &mut Cursor) -> Result<Element>,
    ) -> Result<Element> {
        self.open_groups += 1;
        self.guard.limit(cursor.previous(), self.open_groups <= 2, "optional groups nest more than 2 deep")?;
        read(self, cursor).inspect(|_| self.open_groups -= 1)
    }

    fn clauses(&mut self, cursor: &mut Cursor) -> Result<Element> {
        let clauses = cursor.parenthesized(|cursor| cursor.list("|", |cursor| self.clause(cursor)))?;
        self.guard.limit(cursor.previous(), clauses.len() <= 64, "`oilist` has more than 64 clauses")?;
        Ok(Element::Clauses(clauses))
    }

    fn variable(&self, cursor: &mut Cursor) -> Result<Variable> {
        if cursor.eat("operands") {
            Ok(Variable::AllOperands)
        } else if cursor.eat("results") {
            Ok(Variable::AllResults)
        } else if cursor.eat("$") {
            op::variable(self.schema, cursor.word()?)
        } else {
            let token = cursor.token()?;
            let error = token.error(format!("unexpected `{}` in a format", token.text));
            let (title, text) = match op::variable(self.schema, token) {
                Ok(_) => ("Add `$`", format!("${}", token.text)),
                Err(_) => ("Put it in backticks", format!("`{}`", token.text)),
            };
            let error = error.help("A part of the op starts with `$`, and a keyword or punctuation is in backticks.");
            let directives = "attr-dict attr-dict-with-keyword type functional-type qualified oilist operands results";
            Err(error.misspelt(token.span, directives.split(' ')).suggest(title, [token.span.replace(text)]))
        }
    }

    /// `(then)?` or `(then) : (otherwise)?`
    fn optional_group(&mut self, cursor: &mut Cursor) -> Result<Element> {
        let outer = self.anchors.len();
        let then = cursor.parenthesized(|cursor| self.steps(cursor))?;
        let anchor = self.anchors.split_off(outer);
        if anchor.is_empty() {
            return Err(cursor.previous().breaks(&FORMAT, "an optional group needs a variable marked with `^`"));
        }
        let otherwise = if cursor.eat(":") { cursor.parenthesized(|cursor| self.steps(cursor))? } else { Vec::new() };
        cursor.expect("?").map(|()| Element::Optional { then, otherwise, anchor })
    }

    fn clause(&mut self, cursor: &mut Cursor) -> Result<Step> {
        let then = self.steps(cursor)?;
        if !matches!(then.first(), Some(Step { element: Element::Token(_), .. })) {
            return Err(cursor.previous().breaks(&FORMAT, "each clause of `oilist` starts with a keyword"));
        }
        let anchor = then.iter().flat_map(|step| variables_of(&step.element)).collect();
        Ok(Step { space_before: false, element: Element::Optional { then, otherwise: Vec::new(), anchor } })
    }
}
