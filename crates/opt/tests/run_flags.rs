//! `--run` and `--check-passes`, with their arguments.

mod common;

use common::irlab_opt;

const SCALE: &str = "func.func @scale(%t: tensor<?xi32>, %x: i32) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %r = tensor.insert %x into %t[%c0] : tensor<?xi32>
  return %r : tensor<?xi32>
}";

#[test]
fn arguments_are_given_or_made_from_a_seed() {
    let run = |flags: &[&str]| irlab_opt(&[&["--run=scale"], flags].concat(), SCALE);
    assert_eq!(run(&["--arg=[1, 2]", "--arg=-5"]).stdout, "dense<[-5, 2]> : tensor<2xi32>\n");
    let [first, again, other] = ["--seed=1", "--seed=1", "--seed=2"].map(|seed| run(&[seed]).stdout);
    assert!(first.ends_with("tensor<4xi32>\n") && first == again && first != other);
    for (flags, words) in [
        (&[][..], "it has 2 arguments, not 0"),
        (&["--arg=[1, [2]]", "--arg=1"], "for argument 1, `[2]` is not a whole number"),
        (&["--arg=[]", "--arg=1"], "reaches the element [0] of an array whose sizes are [0]"),
    ] {
        let failed = run(flags);
        assert!(failed.code == Some(1) && failed.stderr.contains(words), "{}", failed.stderr);
    }
}

#[test]
fn a_check_says_how_much_it_compared() {
    let checked = irlab_opt(&["--check-passes", "--canonicalize", "--cse"], SCALE);
    assert_eq!(checked.stdout, "no difference on 32 inputs, after 2 passes\n");
    let unrunnable = irlab_opt(&["--check-passes", "--cse"], "func.func @f(%x: none) { return }");
    assert!(unrunnable.code == Some(1) && unrunnable.stderr.contains("no `none`"), "{}", unrunnable.stderr);
}
