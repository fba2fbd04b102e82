//! A whole file: aliases, the op, and resources.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use super::Printer;
use super::aliases::{Alias, Collector};
use super::names::{Names, Printed};

#[derive(Clone, Default)]
pub struct PrintOptions {
    /// Custom syntax leaves out what the verifier guarantees, so invalid IR must be printed generically.
    pub generic: bool,
    pub debug_info: bool,
    /// No aliases and no resources. Numbering starts at the nearest isolated op.
    pub local_scope: bool,
    pub elide_elements_over: Option<u64>,
    /// By default 100.
    pub hex_elements_over: Option<u64>,
    /// A resource whose text has more bytes than this is left out.
    pub elide_resources_over: Option<usize>,
    pub location_style: Option<LocationStyle>,
}

/// An op that is inside another prints alone, with no aliases and no line ending.
pub fn print(ir: &Ir, op: Op, options: &PrintOptions) -> String {
    print_in_parts(ir, op, options, None)
}

/// Hands the text to `sink` as it grows, and returns the last of it.
pub fn print_in_parts(ir: &Ir, op: Op, options: &PrintOptions, sink: Option<&mut dyn FnMut(&str)>) -> String {
    print_file(ir, op, options, sink, false).0
}

/// Also gives the span in the text of each op, and of each name of a value or a block, in the order of their starts.
pub fn print_with_spans(ir: &Ir, op: Op, options: &PrintOptions) -> (String, Vec<(Printed, Span)>) {
    print_file(ir, op, options, None, true)
}

fn print_file(
    ir: &Ir,
    op: Op,
    options: &PrintOptions,
    sink: Option<&mut dyn FnMut(&str)>,
    with_spans: bool,
) -> (String, Vec<(Printed, Span)>) {
    let is_file = ir.parent_block(op).is_none() && !options.local_scope;
    let aliases = if is_file && (options.debug_info || ir.may_need_aliases()) {
        find_aliases(ir, op, options)
    } else {
        Vec::new()
    };
    let scope = ir.ancestors(op).find(|&each| {
        ir.parent_op(each).is_none() || options.local_scope && ir.has_trait(each, Trait::IsolatedFromAbove)
    });
    let mut names = Names::of(ir, scope.unwrap_or(op), options.generic);
    names.spans = with_spans.then(Default::default);
    let mut printer = Printer::new(ir, options, &names);
    (printer.sink, printer.may_share) = (sink.map(|sink| sink as _), !with_spans);
    for &(name, entity) in ir.written.kept_aliases.iter().filter(|_| is_file) {
        let alias = Alias { entity, name: ir.source.text[name.range()].into(), can_wait: false };
        printer.alias_definitions([&alias].into_iter());
        printer.add_alias(entity, &alias.name);
    }
    printer.use_aliases(aliases.iter().map(|alias| (alias.entity, alias.name.clone())).collect());
    printer.alias_definitions(aliases.iter().filter(|alias| !alias.can_wait));
    printer.op(op);
    if is_file {
        printer.text("\n");
        printer.alias_definitions(aliases.iter().filter(|alias| alias.can_wait));
        printer.resources();
    }
    (printer.attrs.out, names.spans.and_then(|spans| spans.into_inner().ok()).unwrap_or_default())
}

/// An op as a diagnostic quotes it: in generic form, on a line of its own if it has several.
pub fn quote_op(ir: &Ir, op: Op) -> String {
    let text = print(
        ir,
        op,
        &PrintOptions { generic: true, local_scope: true, elide_elements_over: Some(16), ..PrintOptions::default() },
    );
    if text.contains('\n') { format!("\n{text}") } else { text }
}

fn find_aliases(ir: &Ir, op: Op, options: &PrintOptions) -> Vec<Alias> {
    let names = Names::default();
    let mut dry_run = Printer::new(ir, options, &names);
    (dry_run.aliases, dry_run.attrs.collected) = (Some(Collector::default()), Some(Vec::new()));
    dry_run.op(op);
    dry_run.collect_aliases(None);
    dry_run.aliases.unwrap_or_default().aliases(ir)
}

impl<'a, 'c> Printer<'a, 'c> {
    pub(super) fn new(ir: &'a Ir<'c>, options: &'a PrintOptions, names: &'a Names) -> Self {
        let mut attrs = AttrPrinter::new(ir.cx);
        attrs.elide_elements_over = options.elide_elements_over;
        (attrs.hex_elements_over, attrs.location_style) = (options.hex_elements_over, options.location_style);
        Self {
            ir,
            attrs,
            options,
            names,
            repeats: Default::default(),
            indent: 0,
            default_dialect: "builtin",
            sink: None,
            aliases: None,
            may_share: true,
        }
    }

    fn alias_definitions<'x>(&mut self, aliases: impl Iterator<Item = &'x Alias>) {
        for alias in aliases {
            self.text(&alias.name);
            self.text(" = ");
            self.definition(alias.entity);
            self.text("\n");
        }
    }

    fn resources(&mut self) {
        let (cx, resources) = (self.cx, &self.ir.resources);
        let mut seen = HashSet::new();
        let used = std::mem::take(&mut self.used_resources).into_iter().filter(|&key| seen.insert(key));
        let blob = |key| Some((cx.name_str(key).to_string(), ResourceEntry::Blob(resources.blobs.get(&key)?.clone())));
        let builtin = vec![("builtin".to_string(), used.filter_map(blob).collect::<Vec<_>>())];
        let mut sections = [("dialect_resources", builtin), ("external_resources", resources.external.clone())];
        let (limit, mut has_any) = (self.options.elide_resources_over, false);
        for (_, groups) in &mut sections {
            groups.retain_mut(|(_, entries)| {
                has_any |= !entries.is_empty();
                entries.retain(|(_, entry)| limit.is_none_or(|limit| resource_length(cx, entry) <= limit));
                !entries.is_empty()
            });
        }
        if sections.iter().all(|(_, groups)| groups.is_empty()) {
            return self.text(if has_any { "\n{-#\n\n#-}\n" } else { "" });
        }
        let sections = sections.iter().filter(|(_, groups)| !groups.is_empty());
        self.keyed_lines("\n{-#", sections.map(|(name, groups)| (*name, groups)), "#-}\n", |p, groups| {
            p.keyed_lines("{", groups.iter().map(|(name, entries)| (name.as_str(), entries)), "}", |p, entries| {
                let entries = entries.iter().map(|(key, entry)| (key.as_str(), entry));
                p.keyed_lines("{", entries, "}", |p, entry| write_resource(p, entry));
            });
        });
    }

    fn keyed_lines<'k, T>(
        &mut self,
        open: &str,
        items: impl Iterator<Item = (&'k str, T)>,
        close: &str,
        write: impl Fn(&mut Self, T),
    ) {
        self.text(open);
        self.indented(|p| {
            for (index, (key, item)) in items.enumerate() {
                p.text(if index == 0 { "" } else { "," });
                p.newline();
                p.keyword_or_string(key.as_bytes());
                p.text(": ");
                write(p, item);
            }
        });
        self.newline();
        self.text(close);
    }
}

fn write_resource(p: &mut AttrPrinter, entry: &ResourceEntry) {
    match entry {
        ResourceEntry::Bool(value) => p.attr(Attr::bool(*value)),
        ResourceEntry::String(bytes) => p.string(bytes),
        ResourceEntry::Blob(bytes) => write_hex(bytes, &mut p.out),
    }
}

fn resource_length(cx: &Context, entry: &ResourceEntry) -> usize {
    let mut printer = AttrPrinter::new(cx);
    write_resource(&mut printer, entry);
    printer.out.len()
}
