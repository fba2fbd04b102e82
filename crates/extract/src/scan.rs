//! Goes through a text line by line, and sorts the lines into programs and the rest.

use crate::characters::{self, plain, without_colours};
use crate::lines::{self, Item, Open};
use crate::prefix::Prefix;
use crate::quoted;
use crate::stages::Heading;

/// A string in a string, as in a Python program within JSON.
const DEEPEST_QUOTING: usize = 2;

#[derive(Default)]
pub struct Program {
    pub text: String,
    /// For a stage of a pass log.
    pub heading: Option<Heading>,
    /// For the op of a "see current operation" note: the error that the note belongs to.
    pub quoted_by: Option<String>,
    /// For a stage: the first error that the log has between its heading and the next.
    pub later_error: Option<String>,
}

#[derive(Default)]
pub struct Found {
    pub programs: Vec<Program>,
    /// The command lines that run an MLIR tool.
    pub commands: Vec<String>,
    /// Some text around the programs, or before their lines, was left out.
    pub has_other_text: bool,
    /// Some of that looks like IR too, and nothing shows that the text is a log, a post or a program in another language.
    /// So it is more likely IR with a slip in it.
    pub is_doubtful: bool,
    /// Names the odd characters that were replaced.
    pub replaced: Vec<String>,
    /// The last error before the first heading of a pass log.
    pub early_error: Option<String>,
}

pub fn scan(text: &str) -> Found {
    scan_quoted(text, 0)
}

fn scan_quoted(text: &str, quoting: usize) -> Found {
    let lines: Vec<_> =
        text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).map(without_colours).collect();
    let (has_other_text, text) = (text.contains("\x1b["), lines.join("\n"));
    let mut scanner =
        Scanner { rest: &text, quoting, found: Found { has_other_text, ..Found::default() }, ..Scanner::default() };
    while !scanner.rest.is_empty() {
        scanner.line();
    }
    scanner.end_program();
    let is_test_file = text.starts_with("//") && text.contains("// RUN:");
    let drops_ir = scanner.has_stray_ir || is_test_file && scanner.found.has_other_text;
    Found { is_doubtful: drops_ir && !scanner.has_foreign_marks, ..scanner.found }
}

#[derive(Default)]
struct Scanner<'t> {
    rest: &'t str,
    quoting: usize,
    found: Found,
    prefix: Option<Prefix>,
    /// More than one line has had the prefix, so a line without it is another writer's.
    prefix_is_sure: bool,
    program: Program,
    lines: Vec<String>,
    has_op: bool,
    /// Of the line on which the latest op outside all brackets starts.
    op_indent: usize,
    /// In a stage, the number of lines up to the end of its op.
    dump_length: Option<usize>,
    /// The index of the latest stage among the programs.
    stage: Option<usize>,
    has_stray_ir: bool,
    has_foreign_marks: bool,
    open: Open,
    last_error: &'t str,
}

fn first_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

impl<'t> Scanner<'t> {
    fn stripped(&self, line: &'t str) -> Option<&'t str> {
        self.prefix.as_ref()?.strip(line)
    }

    fn line(&mut self) {
        let from_here = self.rest;
        let (whole, rest) = first_line(from_here);
        let (next, stripped) = (first_line(rest).0, self.stripped(whole));
        self.rest = rest;
        if self.prefix.is_some() && stripped.is_none() && !whole.trim().is_empty() {
            if self.prefix_is_sure
                && self.open.any()
                && !lines::is_barrier(whole)
                && !whole.trim_start().starts_with(['}', '%'])
            {
                return;
            }
            self.prefix = None;
        }
        self.prefix_is_sure = stripped.is_some() || self.prefix_is_sure && self.prefix.is_some();
        self.has_foreign_marks |= self.prefix_is_sure;
        let line = stripped.unwrap_or(whole);
        if !self.open.any() && lines::is_caret(self.stripped(next).unwrap_or(next)) {
            self.rest = first_line(rest).1;
            return self.leave_out();
        }
        if self.take(line) {
            return;
        }
        self.leave_out();
        self.has_stray_ir |= lines::is_stray_ir(line);
        self.has_foreign_marks |= lines::is_barrier(line) || line.contains("see current operation:");
        self.last_error = lines::error_message(line).unwrap_or(self.last_error);
        self.note_failure(lines::failure(line).or_else(|| lines::failure(whole)));
        self.note_command(line);
        if let Some((_, op)) = line.split_once("see current operation:") {
            self.program.quoted_by = Some(self.last_error.into());
            self.take(op.trim_start());
            return;
        }
        let start = Prefix::find(whole, next).filter(|(_, at)| !whole[*at..].trim_end().ends_with("\"\"\""));
        if !self.take_literals(from_here, start.as_ref().map_or(whole.len(), |(_, at)| *at))
            && let Some((prefix, at)) = start
        {
            (self.prefix, self.prefix_is_sure) = (Some(prefix), false);
            self.has_foreign_marks |=
                whole[..at].contains(|c: char| c.is_ascii_digit()) && !whole[..at].contains(['%', '@', '^']);
            self.take(&whole[at..]);
        }
    }

    /// Adds the line to the program, if it is part of one.
    fn take(&mut self, written: &str) -> bool {
        if let Some(heading) = Heading::read(written) {
            self.leave_out();
            self.has_foreign_marks = true;
            self.program = Program { heading: Some(heading), ..Program::default() };
            return true;
        }
        let mut odd = Vec::new();
        let line = plain(written, &mut |character| odd.extend(characters::name(character)));
        // Dots stand for ops that were left out.
        if line.trim() == "..." && self.has_op && !self.open.any() && self.next_line().starts_with('%') {
            self.lines.push(line.replace("...", "// ..."));
            return true;
        }
        if self.is_past_dump(&line) {
            self.end_dump();
        }
        let previous = self.lines.last().filter(|last| !last.trim().is_empty() && !last.trim_start().starts_with("//"));
        let is_inside = self.open.any();
        let item = if is_inside { None } else { lines::item(&line) };
        let is_ir = match item {
            _ if lines::is_barrier(&line) => false,
            Some(Item::PerhapsOp) => {
                let follows_op = self.has_op && previous.is_some_and(|last| !last.starts_with('}'));
                follows_op || self.next_line_goes_on()
            }
            Some(_) => true,
            None if is_inside || line.trim().is_empty() => true,
            None if line.trim_start().starts_with("//") => lines::command(&line).is_none(),
            None => previous.is_some_and(|previous| lines::continues(&line, previous, self.op_indent)),
        };
        if is_ir {
            if matches!(item, Some(Item::Op | Item::PerhapsOp)) {
                self.has_op = true;
                self.op_indent = lines::indent_of(&line);
                self.dump_length = None;
            }
            self.open = self.open.after(&line);
            self.lines.push(line.into_owned());
            if self.program.heading.is_some() && self.has_op && !self.open.any() {
                self.dump_length.get_or_insert(self.lines.len());
            }
            for name in odd {
                self.found.replaced.extend((!self.found.replaced.contains(&name)).then_some(name));
            }
        }
        is_ir
    }

    /// Without its prefix and its indentation.
    fn next_line(&self) -> &'t str {
        let next = first_line(self.rest).0;
        self.stripped(next).unwrap_or(next).trim_start()
    }

    /// Whether the next line shows that this one, which might be an op, is one.
    fn next_line_goes_on(&self) -> bool {
        let next = self.next_line();
        ["ins(%", "outs(%", "{indexing_maps"].iter().any(|start| next.starts_with(start))
            || self.has_op && next.starts_with('%')
    }

    /// A dump is one op. A module after it is the tool's own output, and so is any op after the dump of a module.
    fn is_past_dump(&self, line: &str) -> bool {
        let is_module =
            |line: &str| ["module ", "\"builtin.module\""].iter().any(|name| line.trim_start().starts_with(name));
        self.dump_length.is_some()
            && !self.open.any()
            && lines::item(line) == Some(Item::Op)
            && (is_module(line)
                || self
                    .lines
                    .iter()
                    .find(|line| lines::item(line) == Some(Item::Op))
                    .is_some_and(|first| is_module(first)))
    }

    /// Ends the stage, and starts a program with the aliases that were printed for what follows it.
    fn end_dump(&mut self) {
        let mut end = self.dump_length.unwrap_or(self.lines.len());
        // The aliases of a dump's locations follow it at once, and its resources after an empty line.
        while self.lines.get(end).is_some_and(|line| line.contains(" = loc(")) {
            end += 1;
        }
        if let Some(last) = self.lines[end..].iter().rposition(|line| line.trim() == "#-}") {
            end += last + 1;
        }
        let following = self.lines.split_off(end);
        self.end_program();
        self.lines = following;
    }

    fn note_failure(&mut self, failure: Option<&str>) {
        let Some(failure) = failure else { return };
        match self.stage {
            Some(stage) => _ = self.found.programs[stage].later_error.get_or_insert_with(|| failure.into()),
            None => self.found.early_error = Some(failure.into()),
        }
    }

    fn leave_out(&mut self) {
        self.found.has_other_text = true;
        self.end_program();
    }

    fn end_program(&mut self) {
        let mut lines = std::mem::take(&mut self.lines);
        self.open = Open::default();
        if self.dump_length.take().is_some() {
            // Such as the marker between the outputs of two chunks.
            while lines.pop_if(|line| line.trim().is_empty() || line.trim_start().starts_with("//")).is_some() {}
        }
        if !std::mem::take(&mut self.has_op) {
            self.program.quoted_by = None;
            return;
        }
        let is_filled = |line: &String| !line.trim().is_empty();
        let kept = &lines[lines.iter().position(is_filled).unwrap_or(0)
            ..lines.iter().rposition(is_filled).map_or(0, |last| last + 1)];
        let indent = kept.iter().filter(|line| is_filled(line)).map(|line| lines::indent_of(line)).min().unwrap_or(0);
        let text = kept.iter().flat_map(|line| [if is_filled(line) { &line[indent..] } else { "" }, "\n"]).collect();
        if self.program.heading.is_some() {
            self.stage = Some(self.found.programs.len());
        }
        self.found.programs.push(Program { text, ..std::mem::take(&mut self.program) });
    }

    /// A command goes on after a backslash.
    fn note_command(&mut self, line: &str) {
        let Some(mut command) = lines::command(line).map(String::from) else { return };
        while command.trim_end().ends_with('\\') && !self.rest.is_empty() {
            let (next, rest) = first_line(self.rest);
            command = format!(
                "{} {}",
                command.trim_end().trim_end_matches('\\'),
                self.stripped(next).unwrap_or(next).trim_start_matches('>')
            );
            self.rest = rest;
        }
        self.found.commands.push(command);
    }

    /// Takes the programs out of the string literals that start in the first `length` bytes, and says if there were any.
    fn take_literals(&mut self, text: &'t str, length: usize) -> bool {
        let before = self.found.programs.len();
        for literal in quoted::literals(text, length).take_while(|_| self.quoting < DEEPEST_QUOTING) {
            let inner = scan_quoted(&literal.content, self.quoting + 1);
            let after = first_line(&text[literal.range.end..]).1;
            if !inner.programs.is_empty() && after.len() < self.rest.len() {
                self.rest = after;
            }
            self.found.programs.extend(inner.programs);
            self.found.commands.extend(inner.commands);
            self.found.replaced.extend(inner.replaced);
        }
        self.has_foreign_marks |= self.found.programs.len() > before;
        self.found.programs.len() > before
    }
}
