//! After an edit inside one function of a large text, runs only that function.
//!
//! The function is run in a small text of its own, once as it was and once as it is. The lines in which those two results
//! differ are then changed in the whole result. Whenever the rest of the text might matter, it gives up.

use std::ops::Range;

use irlab_dialects_core::func::FUNC_OP;
use irlab_ir::schema::Trait;
use irlab_ir::{HashMap, Ir, Op};
use irlab_passes::Pipeline;
use irlab_protocol::{Edition, RunReply, RunRequest, common_end, common_start, count_equal};
use irlab_syntax::{Lexer, TokenKind};
use memchr::memmem;

use crate::Session;

/// What these say is about the whole text, or is numbered throughout it.
const FAR_REACHING_WORDS: [&str; 6] =
    ["RUN:", "CHECK", "-split-input-file", "distinct", "dense_resource", "llvm.struct<\""];

/// The last large run that found nothing to report.
pub struct Baseline {
    request: RunRequest,
    reply: RunReply,
    /// The symbols of the module, in the order of the text.
    items: Vec<Item>,
    /// By their names, with the `@`.
    places: HashMap<String, usize>,
}

struct Item {
    /// In the source, without the op's location.
    text: Range<usize>,
    is_function: bool,
    /// What stands for it in another function's small text, if anything can.
    stand_in: Option<String>,
}

fn is_plain(reply: &RunReply) -> bool {
    let RunReply { diagnostics, unchecked, expectations, checks, check_subject, run_line_pipeline, .. } = reply;
    let is_quiet = diagnostics.is_empty() && unchecked.is_empty() && expectations.is_empty() && checks.is_empty();
    let is_current = reply.edition == Edition::Current && !reply.has_old_spellings;
    reply.output.is_some()
        && reply.chunks == 1
        && is_quiet
        && is_current
        && check_subject.is_none()
        && run_line_pipeline.is_none()
        && reply.next_run_line_pipeline.is_none()
}

impl Baseline {
    /// `module` is what the run has left. Local passes keep its symbols, and where those are written.
    #[inline(never)] // The page downloads it later.
    pub fn of(request: &RunRequest, reply: &RunReply, ir: &Ir, module: Op) -> Option<Self> {
        let pipeline = Pipeline::parse_leniently(ir.cx, &request.pipeline).ok()?;
        // A dialect that puts an attribute on the module may have rules about all of it.
        let has_own_rules = ir.discardable_attrs(module).iter().any(|attr| {
            ir.name_str(attr.name).split_once('.').is_some_and(|(dialect, _)| ir.dialect_named(dialect).is_some())
        });
        if !is_plain(reply) || !pipeline.is_local() || has_own_rules || request.generic || request.llvm_ir {
            return None;
        }
        let (mut items, mut places) = (Vec::new(), HashMap::default());
        for op in ir.child_ops(module) {
            let symbol = ir.show(ir.symbol_ref(ir.symbol_name(op)?)).to_string();
            let text = ir.loc(op).span.range();
            let is_function = ir.is(op, FUNC_OP);
            let stand_in = if is_function {
                Some(format!("func.func private {symbol}{}", ir.show(ir.attr(op, "function_type")?)))
            } else {
                let is_leaf = ir.regions(op).is_empty() && ir.has_trait(op, Trait::Symbol);
                request.source.get(text.clone()).filter(|_| is_leaf).map(Into::into)
            };
            places.insert(symbol, items.len());
            items.push(Item { text, is_function, stand_in });
        }
        Some(Self { request: request.clone(), reply: reply.clone(), items, places })
    }

    /// The reply to `request`, which then becomes the baseline.
    #[inline(never)]
    pub fn follow(&mut self, request: &RunRequest, session: &mut Session) -> Option<RunReply> {
        let (old, new) = (&self.request, request);
        if (&old.pipeline, old.generic, old.llvm_ir, old.edition, &old.dialect)
            != (&new.pipeline, new.generic, new.llvm_ir, new.edition, &new.dialect)
        {
            return None;
        }
        let (replaced, inserted) = difference(&old.source, &new.source);
        let index = self.items.partition_point(|item| item.text.start < replaced.start).checked_sub(1)?;
        let item = Some(&self.items[index]).filter(|item| item.is_function && replaced.end < item.text.end)?;
        let moved = |offset: usize| offset - replaced.len() + inserted.len();
        let functions = [&old.source[item.text.clone()], new.source.get(item.text.start..moved(item.text.end))?];
        // Running most of the text twice would be slower than running all of it once.
        let is_large = 8 * item.text.len() > old.source.len();
        if is_large || FAR_REACHING_WORDS.iter().any(|word| functions.iter().any(|text| text.contains(word))) {
            return None;
        }
        let mut run_alone = |function: &str| {
            let source = self.small_text(index, function, &functions)?;
            let (pipeline, dialect) = (new.pipeline.clone(), new.dialect.clone());
            Some(session.run_with(&RunRequest { source, pipeline, dialect, ..*new }, &mut [])).filter(is_plain)
        };
        let (after, before) = (run_alone(functions[1])?, run_alone(functions[0])?);
        change_alike(self.reply.output.as_mut()?, before.output.as_ref()?, after.output.as_ref()?)?;

        self.reply.ops_before = self.reply.ops_before - before.ops_before + after.ops_before;
        self.reply.ops_after = self.reply.ops_after - before.ops_after + after.ops_after;
        self.items[index].text.end = moved(self.items[index].text.end);
        for later in &mut self.items[index + 1..] {
            later.text = moved(later.text.start)..moved(later.text.end);
        }
        self.request.source.clone_from(&request.source);
        Some(self.reply.clone())
    }

    /// The start and the end of the text, around `function` and stand-ins for what either version of it names.
    fn small_text(&self, index: usize, function: &str, versions: &[&str; 2]) -> Option<String> {
        let (source, last) = (&self.request.source, self.items.len() - 1);
        let mut needed = Vec::new();
        for version in versions {
            let symbols = Lexer(version).tokens_from(0).filter(|token| token.kind == TokenKind::Symbol);
            needed.extend(symbols.filter_map(|token| self.places.get(&version[token.span.range()]).copied()));
        }
        let mut text = source[..self.items[0].text.start].to_owned();
        let mut seen = irlab_ir::HashSet::from_iter([index]);
        for other in needed.into_iter().filter(|&other| seen.insert(other)) {
            text.extend([self.items[other].stand_in.as_ref()?, "\n"]);
        }
        // The end of the text may start with the last op's location, which will do for any op.
        text.extend([function, &source[self.items[last].text.end..]]);
        Some(text)
    }
}

/// The bytes of `old` and those of `new` that lie between their common start and their common end.
fn difference(old: &str, new: &str) -> (Range<usize>, Range<usize>) {
    let start = common_start(old, new);
    let end = common_end(&old.as_bytes()[start..], &new.as_bytes()[start..]);
    (start..old.len() - end, start..new.len() - end)
}

/// Changes the lines of `whole` as `before` has changed into `after`, if that is only within the body of a function.
fn change_alike(whole: &mut String, before: &str, after: &str) -> Option<()> {
    let [old, new] = [before, after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let start = count_equal(old.iter(), new.iter());
    let end = count_equal(old[start..].iter().rev(), new[start..].iter().rev());
    let (removed, added) = (&old[start..old.len() - end], &new[start..new.len() - end]);
    if removed.is_empty() && added.is_empty() {
        return Some(());
    }
    let is_in_body = |line: &&str| line.starts_with("   ") || line.starts_with("  ^");
    // An alias has another number in the whole result.
    let has_aliases = !before.starts_with("module");
    if !removed.iter().chain(added).all(|line| is_in_body(line) && !(has_aliases && line.contains(['#', '!']))) {
        return None;
    }
    let head = old[..start].iter().rposition(|line| !is_in_body(line))?;
    let head_start = memmem::find(whole.as_bytes(), format!("\n{}", old[head]).as_bytes())? + 1;
    let same_lines = whole[head_start..].split_inclusive('\n').take(start - head);
    let (from, removed) = (head_start + same_lines.map(str::len).sum::<usize>(), removed.concat());
    whole[from..].starts_with(&removed).then(|| whole.replace_range(from..from + removed.len(), &added.concat()))
}
