//! The fuzzers' checks, on seeded edits of their seeds. `SEEDS` makes the search longer.

use fastrand::Rng;
use irlab_fuzz::TARGETS;

/// Each round takes one seed in this many.
const STRIDE: usize = 8;

#[test]
fn every_target_holds_for_edits_of_the_examples() {
    let rounds = std::env::var("SEEDS").map_or(2, |count| count.parse().unwrap());
    let mut failures = 0;
    for target in TARGETS {
        let seeds = target.seeds();
        assert!(seeds.len() > 3, "{} has no seeds", target.name);
        for round in 0..rounds {
            let mut rng = Rng::with_seed(round as u64);
            for seed in seeds.iter().skip(round % STRIDE).step_by(STRIDE) {
                let input = target.edit(&mut rng, seed).unwrap();
                if std::panic::catch_unwind(|| target.check(&input)).is_err() {
                    let shown = str::from_utf8(&input).map_or_else(|_| input.escape_ascii().to_string(), String::from);
                    println!("The target {} fails on:\n{shown}\n", target.name);
                    failures += 1;
                }
            }
        }
    }
    assert_eq!(failures, 0);
}
