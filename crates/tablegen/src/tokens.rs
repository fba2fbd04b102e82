//! The tokens of a file and of those that it includes, after the preprocessor.

use foldhash::HashSet;

use crate::lexer::{Kind, Lexer, Token, unescape};
use crate::problem::{Problem, ProblemKind, Result};
use crate::{File, Included, Includes, Sources, Span};

const DEEPEST_INCLUDE: usize = 64;
/// Of all files, each counted as often as it is included.
const MOST_BYTES: usize = 256 << 20;

struct Open {
    lexer: Lexer,
    /// The `#ifdef`s that wait for their `#endif`.
    conditions: Vec<Span>,
}

pub struct Tokens<'a> {
    pub sources: Sources,
    includes: &'a mut dyn Includes,
    open: Vec<Open>,
    macros: HashSet<String>,
    /// The files in `sources` before this place were read for an earlier root, and are not read again.
    first_of_root: usize,
    bytes: usize,
    /// For each file, those that it includes.
    included: Vec<Vec<usize>>,
    /// The files of earlier roots that this one has included, and those of them that are new since the last look.
    revisited: HashSet<usize>,
    pub newly_revisited: Vec<usize>,
    /// Includes whose text is not at hand, since the last look. Those that are missing have a problem.
    pub absent: Vec<Option<Box<Problem>>>,
}

impl<'a> Tokens<'a> {
    pub fn new(includes: &'a mut dyn Includes) -> Self {
        let (sources, open, macros, absent, included, revisited, newly_revisited) = Default::default();
        Self {
            sources,
            includes,
            open,
            macros,
            first_of_root: 0,
            bytes: 0,
            absent,
            included,
            revisited,
            newly_revisited,
        }
    }

    pub fn text(&self, span: Span) -> &str {
        self.sources.get(span.file as usize).map_or("", |file| &file.text[span.start as usize..span.end as usize])
    }

    pub fn start_root(&mut self, file: File) -> Result {
        self.first_of_root = self.sources.len();
        self.revisited.clear();
        for library in (0..self.sources.len()).filter(|&index| self.sources[index].is_library).collect::<Vec<_>>() {
            self.revisit(library);
        }
        let start = Span { file: self.sources.len() as u32, ..Span::default() };
        self.enter(file, start)
    }

    fn enter(&mut self, file: File, at: Span) -> Result {
        let known = self.sources.iter().position(|other| other.name == file.name);
        if let Some(including) = self.open.last() {
            self.included[including.lexer.file as usize].push(known.unwrap_or(self.sources.len()));
        }
        if let Some(index) = known.filter(|&index| index < self.first_of_root || file.is_library) {
            self.revisit(index);
            return Ok(());
        }
        self.bytes += file.text.len() + 1000;
        let (index, text) = (known.unwrap_or(self.sources.len()), file.text.clone());
        if known.is_none() {
            self.sources.push(file);
            self.included.push(Vec::new());
        }
        if self.open.len() == DEEPEST_INCLUDE || self.bytes > MOST_BYTES {
            return Err(ProblemKind::Limit.at(at, "includes nest more than 64 deep, or come to more than 256 MiB"));
        }
        self.open.push(Open { lexer: Lexer::new(index as u32, text), conditions: Vec::new() });
        Ok(())
    }

    fn revisit(&mut self, file: usize) {
        let mut pending = vec![file];
        while let Some(file) = pending.pop() {
            if self.revisited.insert(file) {
                self.newly_revisited.push(file);
                pending.extend(&self.included[file]);
            }
        }
    }

    pub fn next(&mut self) -> Result<Token> {
        let mut end = Token { kind: Kind::End, span: Span::default() };
        while let Some(open) = self.open.last_mut() {
            let token = open.lexer.next()?;
            match token.kind {
                Kind::End => {
                    if let Some(&start) = open.conditions.last() {
                        return Err(ProblemKind::Syntax.at(start, "this has no `#endif`"));
                    }
                    self.open.pop();
                    end = token;
                }
                Kind::Directive => self.directive(token.span)?,
                Kind::Word if self.text(token.span) == "include" => self.include()?,
                _ => return Ok(token),
            }
        }
        Ok(end)
    }

    fn current(&mut self) -> &mut Open {
        self.open.last_mut().expect("a token has just come from it")
    }

    fn argument(&mut self, kind: Kind, wanted: &str) -> Result<Span> {
        let token = self.current().lexer.next()?;
        if token.kind == kind {
            Ok(token.span)
        } else {
            Err(ProblemKind::Syntax.at(token.span, format!("expected {wanted}")))
        }
    }

    fn include(&mut self) -> Result {
        let (span, mut path) = (self.argument(Kind::String, "the name of a file, in quotes")?, String::new());
        unescape(self.text(span), &mut path);
        match self.includes.find(&path, &self.sources[span.file as usize]) {
            Included::File(file) => return self.enter(file, span),
            Included::Unread => self.absent.push(None),
            Included::Missing => {
                self.absent
                    .push(Some(ProblemKind::MissingInclude.at(span, format!("could not find include file '{path}'"))));
            }
        }
        Ok(())
    }

    fn directive(&mut self, span: Span) -> Result {
        match self.text(span) {
            "#define" => {
                let name = self.argument(Kind::Word, "the name of a macro")?;
                self.macros.insert(self.text(name).into());
            }
            "#else" | "#endif" if self.open.last().is_some_and(|open| open.conditions.is_empty()) => {
                return Err(ProblemKind::Syntax.at(span, "this has no `#ifdef` or `#ifndef` before it"));
            }
            "#endif" => _ = self.current().conditions.pop(),
            "#else" => self.skip_branch()?,
            word => {
                let wants_macro = word == "#ifdef";
                let name = self.argument(Kind::Word, "the name of a macro")?;
                self.current().conditions.push(span);
                if self.macros.contains(self.text(name)) != wants_macro {
                    self.skip_branch()?;
                }
            }
        }
        Ok(())
    }

    /// Goes past the next `#else` or `#endif` of the innermost condition.
    fn skip_branch(&mut self) -> Result {
        let mut depth = 0;
        loop {
            let token = self.current().lexer.next_directive()?;
            match self.text(token.span) {
                "" => return Ok(()),
                "#ifdef" | "#ifndef" => depth += 1,
                "#else" if depth == 0 => return Ok(()),
                "#endif" if depth == 0 => {
                    self.current().conditions.pop();
                    return Ok(());
                }
                "#endif" => depth -= 1,
                _ => {}
            }
        }
    }
}
