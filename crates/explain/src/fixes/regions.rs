//! A region that is missing or empty, or that starts wrongly.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Candidates;
use crate::candidate::Standing;
use crate::site::Site;

impl Candidates<'_> {
    /// The text does not say what the other path gives, so it gives the latest values of the right types, or poison.
    pub(super) fn add_else(&mut self, site: &Site) -> Option<()> {
        let (ir, text, op) = (self.ir, self.text, self.error.op?);
        let (types, indent) = (ir.result_types(op), text.indent(site.start()));
        let (mut body, mut values) = (String::new(), Vec::<String>::new());
        for &ty in types {
            let known = self.latest_values(ir.parent_block(op)?, Some(op), &[ty]).and_then(|mut names| names.pop());
            values.push(known.unwrap_or_else(|| {
                let name = text.fresh_besides("%unset", &values.iter().map(String::as_str).collect::<Vec<_>>());
                body += &format!("{indent}  {name} = ub.poison : {}\n", ir.show(ty));
                name
            }));
        }
        let values = values.join(", ");
        let region = format!("{{\n{body}{indent}  scf.yield {values} : {}\n{indent}}}", self.type_list(types));
        let edit = match self.generic_op(site) {
            Some(generic) => generic.regions?.items.get(1)?.replace(region),
            None => {
                let opening = text.lexemes(ir.loc(op).span).find(|lexeme| lexeme.text == "{")?;
                let end = text.list(opening.span.start, "{")?.end();
                let keyword = text.lexemes_from(end).next().filter(|next| next.text == "else");
                let empty = keyword.and_then(|keyword| text.list(keyword.span.end, "{"));
                Span { start: end, end: empty.map_or(end, |empty| empty.end()) }.replace(format!(" else {region}"))
            }
        };
        self.guess(format!("Add an `else` that yields `{values}`"), [edit]);
        Some(())
    }

    /// For `func.func @f() {}`.
    pub(super) fn fill_empty_function(&mut self, site: &Site) -> Option<()> {
        let (text, opening) = (self.text, site.here().span);
        let body = text.list(opening.start, "{").filter(|_| site.says("non-empty function body"))?;
        let indent = text.indent(site.start());
        let comments = text.of(body.inside).trim_end();
        let filled = body.inside.replace(format!("{comments}\n{indent}  return\n{indent}"));
        self.offer(Standing::Likely, "Add `return`", [filled]);
        let is_private = site.get(1).text == "private";
        let private = (!is_private).then(|| Span::at(site.get(0).span.end).replace(" private"));
        let braces = Span { start: site.previous().span.end, end: body.end() }.replace("");
        self.guess("Make it a declaration", private.into_iter().chain([braces]));
        Some(())
    }

    /// An op that names its region's arguments leaves no place for a label on the first block.
    pub(super) fn drop_entry_label(&mut self, site: &Site) -> Option<()> {
        let label = Some(site.get(0)).filter(|first| first.kind == TokenKind::Block && site.says("named arguments"))?;
        let (text, indent) = (self.text, self.text.indent(label.span.start));
        if site.get(1).text == ":" {
            let branch = format!("  cf.br {}\n{indent}", label.text);
            self.offer(
                Standing::Speculative,
                format!("Start with a branch to `{}`", label.text),
                [Span::at(label.span.start).replace(branch)],
            );
        }
        if site.get(site.lexemes.len() - 1).text == ":"
            && text.line(label.span.start).start + indent.len() as u32 == label.span.start
        {
            self.guess(format!("Remove the label `{}`", label.text), [text.remove_lines(label.span)]);
        }
        Some(())
    }
}
