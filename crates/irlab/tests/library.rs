//! What only the library can reach: IR that no text can spell, and the dialects' tables.

use irlab_ir::schema::{AttrTest, Presence, TypeTest};
use irlab_ir::{Attr, Block, Ir, Loc, Op, Source, Type, Value};
use irlab_verify::{Dominance, OnError, verify};

const TWO_FUNCTIONS: &str = "\
func.func @f(%x: i32) -> i32 {
  \"t.jump\"()[^end] : () -> ()
^end:
  return %x : i32
}
func.func @g() {
  return
^other(%y: i32):
  return
}";

/// The first error after `damage`, which gets the blocks of both functions in their order.
fn first_error(damage: impl Fn(&mut Ir, &[Block])) -> (&'static str, String) {
    let (mut cx, source) = (irlab::context(), Source::new("", TWO_FUNCTIONS));
    cx.allows_unregistered = true;
    let parsed = irlab_syntax::parse(&cx, &source, source.content());
    let (mut ir, module) = (parsed.ir, parsed.module.unwrap());
    assert!(verify(&ir, module, OnError::Stop).is_empty());
    let blocks: Vec<_> = ir.child_ops(module).flat_map(|function| ir.blocks(ir.regions(function)[0])).collect();
    damage(&mut ir, &blocks);
    let error = verify(&ir, module, OnError::Stop).remove(0);
    (error.rule.id, error.message)
}

fn terminator(ir: &Ir, block: Block) -> Op {
    ir.last_op(block).unwrap()
}

#[test]
fn a_null_operand() {
    let error = first_error(|ir, blocks| ir.set_operand(terminator(ir, blocks[1]), 0, Value::NULL));
    assert_eq!(error, ("ssa.null-operand", "null operand found".into()));
}

#[test]
fn an_argument_that_its_block_does_not_own() {
    let error = first_error(|ir, blocks| ir.attach_argument(blocks[1], 0, ir.arguments(blocks[3])[0], Loc::NOWHERE));
    assert_eq!(error, ("block.foreign-argument", "block argument not owned by block".into()));
}

#[test]
fn a_branch_into_another_region() {
    let error = first_error(|ir, blocks| ir.set_successor(terminator(ir, blocks[0]), 0, blocks[3]));
    assert_eq!(error, ("block.branch-to-other-region", "'t.jump' op branching to block of a different region".into()));
}

#[test]
fn an_input_past_the_size_limit() {
    let request = irlab::RunRequest { source: " ".repeat(irlab::MAX_INPUT_BYTES + 1), ..Default::default() };
    let source = Source::new("", &request.source);
    assert_eq!(
        irlab::Job::new(Default::default()).run(&source, source.content()).diagnostics[0].rule,
        "limit.input-size"
    );
}

/// A block dominates another if taking it away cuts that one off from the entry.
#[test]
fn dominance_agrees_with_its_definition_on_random_graphs() {
    let (mut cx, mut rng) = (irlab::context(), fastrand::Rng::with_seed(1));
    cx.allows_unregistered = true;
    for _ in 0..300 {
        let count = rng.usize(2..12);
        let edges: Vec<[usize; 2]> = (0..count).map(|_| [rng.usize(1..count), rng.usize(1..count)]).collect();
        let body: String = edges
            .iter()
            .enumerate()
            .map(|(from, [a, b])| format!("^{from}: \"t.br\"()[^{a}, ^{b}] : () -> ()\n"))
            .collect();
        let text = format!("\"t.graph\"() ({{ {body} }}) : () -> ()");
        let source = Source::new("", &text);
        let parsed = irlab_syntax::parse(&cx, &source, source.content());
        let ir = &parsed.ir;
        let blocks: Vec<_> =
            ir.child_ops(parsed.module.unwrap()).flat_map(|graph| ir.blocks(ir.regions(graph)[0])).collect();
        let mut dominance = Dominance::default();
        for above in 0..count {
            let (mut reached, mut pending) = (vec![false; count], vec![0]);
            while let Some(block) = pending.pop() {
                if block != above && !std::mem::replace(&mut reached[block], true) {
                    pending.extend(edges[block]);
                }
            }
            let dominated: Vec<_> =
                blocks.iter().map(|&below| !dominance.block_dominates(ir, blocks[above], below)).collect();
            assert_eq!(dominated, reached, "^{above} in {text}");
        }
    }
}

/// Under `implements`, no pipeline would find it.
#[test]
fn dialects_list_their_passes_under_offers() {
    for dialect in irlab::classic_context().dialects() {
        assert!(dialect.hooks().get::<irlab::Pass>().is_none(), "{} implements a pass", dialect.name());
    }
}

/// A literal or a hook of the wrong kind would panic on its first use.
#[test]
fn every_definition_decodes_and_its_defaults_meet_their_constraints() {
    let cx = irlab::classic_context();
    for dialect in cx.dialects() {
        for (mnemonic, _) in &dialect.schema().ops {
            let schema = cx.op_info(&format!("{}.{mnemonic}", dialect.name())).schema.as_ref().unwrap();
            let tests: Vec<&TypeTest> =
                schema.operands.iter().chain(&schema.results).map(|group| &group.constraint.test).collect();
            for ty in [Type::NONE, cx.tensor_type(&[2], cx.int_type(3))] {
                tests.iter().for_each(|test| _ = test.accepts(&cx, dialect, ty));
            }
            for slot in &schema.attrs {
                let test: &AttrTest = &slot.constraint.test;
                test.accepts(&cx, dialect, Attr::TRUE);
                if let Presence::Default(default) = &slot.presence {
                    assert!(
                        test.accepts(&cx, dialect, default.attr(&cx)),
                        "{}.{mnemonic}: {}",
                        dialect.name(),
                        slot.name
                    );
                }
            }
            let mut relatives = schema.parents.iter().chain(&schema.terminator);
            assert!(
                relatives.all(|name| cx.op_info(name).dialect.is_none() || cx.op_info(name).schema.is_some()),
                "{mnemonic}"
            );
        }
    }
}
