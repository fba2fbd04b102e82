//! Going on after errors never accepts what stopping at the first one rejects, and adds no error of its own.

use fastrand::Rng;
use irlab::{Job, Options, Source};

const PROGRAM: &str = r"func.func @f(%n: index, %c: i1, %m: memref<8xindex>, %t: tensor<8xindex>) -> index {
  %one = arith.constant 1 : index
  affine.for %i = 0 to %n {
    %v = affine.load %m[%i] : memref<8xindex>
    affine.parallel (%p) = (0) to (%n) {
      affine.store %v, %m[%p] : memref<8xindex>
    }
  }
  %w = scf.while (%a = %one) : (index) -> index {
    %z = arith.addi %a, %one : index
    scf.condition(%c) %z : index
  } do {
  ^body(%b: index):
    scf.yield %b : index
  }
  %s = scf.for %j = %one to %w step %one iter_args(%sum = %n) -> index {
    %next = arith.addi %sum, %j : index
    scf.yield %next : index
  }
  %r = scf.if %c -> index {
    %twice = arith.addi %s, %s : index
    scf.yield %twice : index
  } else {
    scf.yield %s : index
  }
  scf.forall (%k) in (%r) {
    memref.store %k, %m[%k] : memref<8xindex>
  }
  %g = tensor.generate %r {
  ^element(%e: index):
    tensor.yield %e : index
  } : tensor<?xindex>
  cf.br ^exit(%r : index)
^exit(%result: index):
  return %result : index
}
";

fn errors(text: &str, keep_going: bool) -> Vec<(u32, String)> {
    let source = Source::new("", text);
    let outcome = Job::new(Options { keep_going, ..Options::default() }).run(&source, source.content());
    outcome.diagnostics.into_iter().map(|found| (found.place.map_or(0, |place| place.line), found.message)).collect()
}

fn move_a_line(rng: &mut Rng, text: &str) -> String {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    let line = lines.remove(rng.usize(..lines.len()));
    lines.insert(rng.usize(..=lines.len()), line);
    lines.concat()
}

fn swap_a_name(rng: &mut Rng, text: &str) -> String {
    let name_at = |start: usize| {
        let length = text[start + 1..].find(|next: char| !next.is_alphanumeric() && next != '_').unwrap();
        start..start + 1 + length
    };
    let names: Vec<_> = text.match_indices('%').map(|(start, _)| name_at(start)).collect();
    let (old, new) = (rng.choice(&names).unwrap(), rng.choice(&names).unwrap());
    [&text[..old.start], &text[new.clone()], &text[old.end..]].concat()
}

#[test]
fn both_ways_give_one_verdict_when_lines_move_and_names_are_swapped() {
    let mut rejected = 0;
    for seed in 0..1500 {
        let mut rng = Rng::with_seed(seed);
        let mut text = if seed % 3 == 0 { irlab_programs::module(seed, 12) } else { PROGRAM.into() };
        for _ in 0..rng.usize(1..3) {
            text = if rng.u8(..3) == 0 { move_a_line(&mut rng, &text) } else { swap_a_name(&mut rng, &text) };
        }
        let (stopped, kept_going) = (errors(&text, false), errors(&text, true));
        assert_eq!(stopped.is_empty(), kept_going.is_empty(), "{text}\n{stopped:?}\n{kept_going:?}");
        rejected += usize::from(!stopped.is_empty());
    }
    assert!((500..1450).contains(&rejected), "{rejected}");
}

#[test]
fn an_op_cannot_use_what_only_its_own_region_defines() {
    let own_counter = PROGRAM.replace("%i = 0 to %n", "%i = 0 to %i");
    assert_eq!(errors(&own_counter, true), [(3, "region entry argument '%i' is already in use".into())]);
    let inner_value = PROGRAM.replace("(%a = %one)", "(%a = %z)");
    assert_eq!(errors(&inner_value, true), [(9, "operation's operand is unlinked".into())]);
}

#[test]
fn an_error_does_not_spread_to_sound_ops() {
    let lines = |text: &str| errors(text, true).into_iter().map(|(line, _)| line).collect::<Vec<_>>();
    let after_bad_map = r"func.func @f(%m: memref<4xi8>, %n: index) {
      affine.for %i = 0 to 4 {
        %j = affine.apply affine_map<(d0) -> (%n)>(%i)
        %v = affine.load %m[%j] : memref<4xi8>
      }
      return
    }";
    assert_eq!(lines(after_bad_map), [3]);
    let repeated_line = "func.func @f() {\n  return\n  %\n}\nfunc.func @g(%x: i8) -> i8 {\n  return\n  %x : i8\n}\n";
    assert!(lines(repeated_line).iter().all(|&line| line <= 4), "{:?}", lines(repeated_line));
}

#[test]
fn an_operand_of_a_symbol_or_an_isolated_op_may_be_defined_later_in_a_graph_region() {
    let dialect = "dialect net\nop box(input: I1): IsolatedFromAbove + NoTerminator\n  regions body";
    for user in [r#""net.box"(%late) ({}) : (i1) -> ()"#, r#""other.wire"(%late) {sym_name = "w"} : (i1) -> ()"#] {
        let rules = |rest: &str| {
            let (source, dialect) = (format!("{user}\n{rest}"), dialect.into());
            let reply = irlab::run(&irlab::RunRequest { source, dialect, ..Default::default() });
            reply.diagnostics.into_iter().map(|found| found.rule).collect::<Vec<_>>()
        };
        assert_eq!(rules("%late = arith.constant true"), [""; 0], "{user}");
        assert_eq!(rules(""), ["ssa.undefined-value"], "{user}");
    }
}
