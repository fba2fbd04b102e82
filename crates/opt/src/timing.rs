//! `--mlir-timing`

use std::time::Duration;

use irlab::{Ir, Listener, Op, PassRun};

use crate::Host;

/// Gives each stretch of time to the stage that was running.
pub struct Timing<'a> {
    host: &'a dyn Host,
    /// In the order in which they first ran. A pass that another one runs is indented under it.
    stages: Vec<Stage>,
    /// The stages that are running, the innermost last.
    open: Vec<usize>,
    since: Duration,
}

struct Stage {
    name: &'static str,
    step: Option<usize>,
    depth: usize,
    time: Duration,
}

impl<'a> Timing<'a> {
    pub fn new(host: &'a dyn Host) -> Self {
        Self { host, stages: Vec::new(), open: Vec::new(), since: host.now() }
    }

    fn settle(&mut self) {
        let now = self.host.now();
        let elapsed = now - std::mem::replace(&mut self.since, now);
        self.open.iter().for_each(|&stage| self.stages[stage].time += elapsed);
    }

    fn enter(&mut self, name: &'static str, step: Option<usize>) {
        self.settle();
        let depth = self.open.len();
        let known = self.stages.iter().position(|it| (it.name, it.step, it.depth) == (name, step, depth));
        self.open.push(known.unwrap_or(self.stages.len()));
        self.stages.extend(known.is_none().then_some(Stage { name, step, depth, time: Duration::ZERO }));
    }

    fn leave_all(&mut self) {
        self.settle();
        self.open.clear();
    }

    /// Call this before each input.
    pub fn start_parsing(&mut self) {
        self.leave_all();
        self.enter("Parser", None);
    }

    pub fn report(mut self) -> String {
        self.leave_all();
        let total: f64 = self.stages.iter().filter(|stage| stage.depth == 0).map(|it| it.time.as_secs_f64()).sum();
        let row = |seconds: f64, depth: usize, name: &str| {
            format!("  {seconds:8.4} ({:5.1}%)  {}{name}\n", 100.0 * seconds / total, "  ".repeat(depth))
        };
        let rows: String = self.stages.iter().map(|it| row(it.time.as_secs_f64(), it.depth, it.name)).collect();
        let rule = format!("==={}===\n", "-".repeat(73));
        format!(
            "{rule}{:25}... Execution time report ...\n{rule}  Total Execution Time: {total:.4} seconds\n\n  \
             ----Wall Time----  ----Name----\n{rows}{}",
            "",
            row(total, 0, "Total")
        )
    }
}

impl Listener for Timing<'_> {
    fn pipeline_started(&mut self, _: &Ir, _: Op) {
        self.leave_all();
    }

    fn pipeline_finished(&mut self, _: &Ir, _: Op) {
        self.leave_all();
        self.enter("Output", None);
    }

    fn pass_started(&mut self, _: &Ir, run: PassRun) {
        self.enter(run.pass.class, Some(run.step));
    }

    fn pass_finished(&mut self, _: &Ir, _: PassRun, _: bool) {
        self.settle();
        self.open.pop();
    }
}
