//! The `--mlir-print-ir-*` flags.

use clap::Args;
use irlab::{Context, Ir, Listener, Op, PassRun, PrintOptions};
use irlab_verify::OnError;

use crate::messages::Messages;

#[derive(Args)]
pub struct DumpFlags {
    /// Show the IR before these passes, on standard error
    #[arg(long, value_name = "PASS", value_delimiter = ',')]
    mlir_print_ir_before: Vec<String>,

    /// Show the IR after these passes, on standard error
    #[arg(long, value_name = "PASS", value_delimiter = ',')]
    mlir_print_ir_after: Vec<String>,

    /// Show the IR before each pass, on standard error
    #[arg(long)]
    mlir_print_ir_before_all: bool,

    /// Show the IR after each pass, on standard error
    #[arg(long)]
    mlir_print_ir_after_all: bool,

    /// Show the IR only after the passes that change it
    #[arg(long)]
    mlir_print_ir_after_change: bool,

    /// Show the IR only after a pass that fails
    #[arg(long)]
    mlir_print_ir_after_failure: bool,

    /// Show the whole module, and not only the op that the pass runs on. It needs --mlir-disable-threading
    #[arg(long)]
    mlir_print_ir_module_scope: bool,
}

impl DumpFlags {
    pub fn is_asked_for(&self) -> bool {
        self.mlir_print_ir_before_all
            || !self.mlir_print_ir_before.is_empty()
            || !self.mlir_print_ir_after.is_empty()
            || self.is_after_all()
    }

    fn is_after_all(&self) -> bool {
        self.mlir_print_ir_after_all
            || self.mlir_print_ir_after_failure
            || self.mlir_print_ir_after_change && self.mlir_print_ir_after.is_empty()
    }

    fn is_after(&self, run: PassRun) -> bool {
        self.is_after_all() || self.mlir_print_ir_after.iter().any(|name| name == run.pass.name)
    }

    pub fn check(&self, cx: &Context, has_one_thread: bool) -> Result<(), String> {
        for (when, names) in [("before", &self.mlir_print_ir_before), ("after", &self.mlir_print_ir_after)] {
            let is_known = |name: &str| {
                irlab::all_passes(cx).any(|pass| pass.name == name) || irlab::owner_of_pass(name).is_some()
            };
            if let Some(name) = names.iter().find(|name| !is_known(name)) {
                return Err(format!("for the --mlir-print-ir-{when} option: Cannot find option named '{name}'!"));
            }
        }
        if self.mlir_print_ir_module_scope && self.is_asked_for() && !has_one_thread {
            return Err(
                "IR print for module scope can't be setup on a pass-manager without disabling multi-threading \
                        first.\n  help: Add `--mlir-disable-threading`."
                    .into(),
            );
        }
        Ok(())
    }
}

struct Dump {
    heading: String,
    ir: String,
    gap: &'static str,
}

/// Shows the IR around the passes.
pub struct Dumps<'a> {
    flags: &'a DumpFlags,
    print: &'a PrintOptions,
    messages: Messages<'a>,
    /// They wait, so that each follows the errors of its pass.
    failures: Vec<Dump>,
}

impl<'a> Dumps<'a> {
    pub fn new(flags: &'a DumpFlags, print: &'a PrintOptions, messages: Messages<'a>) -> Self {
        Self { flags, print, messages, failures: Vec::new() }
    }

    pub fn show_failures(&mut self) {
        for dump in std::mem::take(&mut self.failures) {
            self.show(dump);
        }
    }

    fn show(&self, dump: Dump) {
        self.messages.dump(&dump.heading, dump.ir.trim_end(), dump.gap);
    }

    fn dump(&self, when: &str, ir: &Ir, run: PassRun, has_failed: bool) -> Dump {
        let mut title =
            format!("{when} {}{} ({})", run.pass.class, if has_failed { " Failed" } else { "" }, run.pass.name);
        let mut shown = run.op;
        if self.flags.mlir_print_ir_module_scope {
            title += &format!(" ({})", describe(ir, run.op));
            shown = ir.ancestors(run.op).last().unwrap_or(run.op);
        }
        // Custom syntax relies on the IR being valid.
        let generic = self.print.generic || has_failed && !irlab_verify::verify(ir, shown, OnError::Stop).is_empty();
        Dump {
            heading: format!("// -----// IR Dump {title} //----- //"),
            ir: irlab::print(ir, shown, &PrintOptions { generic, ..self.print.clone() }),
            gap: if ir.parent_op(shown).is_none() && !self.print.local_scope { "\n\n\n" } else { "\n\n" },
        }
    }
}

fn describe(ir: &Ir, op: Op) -> String {
    let symbol = ir.symbol_name(op).map(|name| format!(": @{}", ir.name_str(name)));
    crate::render::without_controls(format!("'{}' operation{}", ir.op_name(op), symbol.unwrap_or_default()))
}

impl Listener for Dumps<'_> {
    fn pass_started(&mut self, ir: &Ir, run: PassRun) {
        if self.flags.mlir_print_ir_before_all
            || self.flags.mlir_print_ir_before.iter().any(|name| name == run.pass.name)
        {
            self.show(self.dump("Before", ir, run, false));
        }
    }

    fn pass_finished(&mut self, ir: &Ir, run: PassRun, changed: bool) {
        let is_left_out = self.flags.mlir_print_ir_after_failure || self.flags.mlir_print_ir_after_change && !changed;
        if self.flags.is_after(run) && !is_left_out {
            self.show(self.dump("After", ir, run, false));
        }
    }

    fn pass_failed(&mut self, ir: &Ir, run: PassRun) {
        if self.flags.is_after(run) {
            self.failures.push(self.dump("After", ir, run, true));
        }
    }
}
