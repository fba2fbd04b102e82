//! What the passes say on the timeline, and how far they let a program grow.

use irlab_ir::*;
use irlab_passes::{Rewrite, Rewriter};

rule! {
    /// Unrolling writes a loop's body out once for each iteration, so a short text can ask for more ops than any
    /// machine holds. A pass stops short of a million new ops. Unroll by a smaller factor, or tile the loop first.
    TOO_MANY_COPIES = "loop.too-many-copies", "A pass copies at most a million ops",
    bad: "func.func @f(%m: memref<f32>, %x: f32) {\n  affine.for %i = 0 to 2000000 {\n    affine.store %x, %m[] : memref<f32>\n  }\n  return\n}",
    good: "func.func @f(%m: memref<f32>, %x: f32) {\n  affine.for %i = 0 to 2 {\n    affine.store %x, %m[] : memref<f32>\n  }\n  return\n}",
    args: ["--affine-loop-unroll=unroll-factor=-1"],
}

const MOST_OPS: u64 = 1_000_000;

/// Refuses so many copies of what is in the loop, if the program would be far larger than its text accounts for.
pub fn check_growth(ir: &Ir, the_loop: Op, copies: u64) -> Result {
    let added = (ir.pre_order(the_loop).len() as u64 - 1).saturating_mul(copies);
    let fits = added.saturating_add(ir.size() as u64) <= MOST_OPS + ir.source.text.len() as u64;
    require!(fits, ir, the_loop, TOO_MANY_COPIES, "would be copied into over {MOST_OPS} ops");
    Ok(())
}

/// What keeps a pass from changing a loop.
#[derive(Clone, Copy)]
pub enum Obstacle {
    /// `later` may touch, in a later iteration, what `earlier` has touched, and one of them writes.
    Dependence {
        earlier: Touch,
        later: Touch,
    },
    /// Two ops that may touch the same element, and of which one writes, would not keep their order.
    Reordered(Touch, Touch),
    /// A copy of a nest would read what the nest itself, which stays, has already written.
    Repeated {
        read: Touch,
        write: Touch,
    },
    /// The op has effects that cannot be told apart by iteration.
    Effect(Op),
    /// The loop hands this argument of its body from one iteration to the next.
    Carried(Value),
    Other(&'static str),
}

/// A read or a write of a buffer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Touch {
    pub op: Op,
    pub buffer: Value,
    pub writes: bool,
}

pub fn place(ir: &Ir, op: Op) -> String {
    format!("`{}` on line {}", ir.op_name(op), ir.source.line_and_column(ir.loc(op).span.start).0)
}

impl Obstacle {
    fn explain(self, ir: &Ir) -> String {
        match self {
            Self::Dependence { earlier, later } => {
                let deed = if later.writes { "overwrite" } else { "read" };
                let past = if earlier.writes { "wrote" } else { "read" };
                let who = if earlier.op == later.op { "it".into() } else { place(ir, earlier.op) };
                let mut sentence = format!(
                    "{} may {deed} an element of {} that {who} {past} in an earlier iteration",
                    place(ir, later.op),
                    ir.mention(later.buffer)
                );
                if earlier.buffer != later.buffer {
                    sentence += &format!(", as {} may be the same memory", ir.mention(earlier.buffer));
                }
                sentence
            }
            Self::Reordered(first, second) if first.op == second.op => {
                let (who, what) = (place(ir, first.op), ir.mention(first.buffer));
                format!("{who} would write an element of {what} again, or in another order")
            }
            Self::Reordered(first, second) => format!(
                "{} and {} may touch the same element of {}, and would not keep their order",
                place(ir, first.op),
                place(ir, second.op),
                ir.mention(first.buffer)
            ),
            Self::Repeated { read, write } => format!(
                "it would run a second time, and {} would then read what {} has written",
                place(ir, read.op),
                place(ir, write.op)
            ),
            Self::Effect(op) => format!("{} has effects whose order may matter", place(ir, op)),
            Self::Carried(value) => format!("each iteration needs {} from the one before", ir.mention(value)),
            Self::Other(why) => why.into(),
        }
    }

    /// Adds a step that changes nothing. `outcome` is, for example, "the loop stays sequential".
    pub fn report(self, rw: &mut Rewriter, root: Op, outcome: &str) {
        rw.report_as(|ir| {
            let causes = match self {
                Self::Dependence { earlier, later } | Self::Reordered(earlier, later) => vec![earlier.op, later.op],
                Self::Repeated { read, write } => vec![read.op, write.op],
                Self::Effect(op) => vec![op],
                Self::Carried(_) | Self::Other(_) => Vec::new(),
            };
            let says = format!("{outcome}, because {}", self.explain(ir));
            Rewrite { name: Rewrite::LEFT_ALONE.into(), says: says.into(), root, causes }
        });
    }
}
