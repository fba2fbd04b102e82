//! Programs of `affine` index arithmetic with no memory, which the interpreter can run once they are lowered.

use fastrand::Rng;

use crate::listing::Listing;

struct Writer {
    rng: Rng,
    out: Listing,
    /// The indices that can be used here as dimensions. The first two are symbols too.
    indices: Vec<String>,
}

/// `@f`, which takes two indices and gives a checksum of all that it computes.
pub fn function(seed: u64) -> String {
    let text = "func.func @f(%m: index, %n: index) -> index {\n%start = arith.constant 0 : index\n".into();
    let mut writer =
        Writer { rng: Rng::with_seed(seed), out: Listing::after(text, 0), indices: vec!["%m".into(), "%n".into()] };
    let sum = writer.steps("%start".into(), 2);
    writer.out.text + &format!("return {sum} : index\n}}\n")
}

impl Writer {
    /// One of the latest, so that maps get composed.
    fn index(&mut self) -> String {
        let count = self.indices.len();
        self.indices[self.rng.usize(count.saturating_sub(3)..count)].clone()
    }

    /// Of `d0`, `d1` and `s0`.
    fn expression(&mut self, depth: usize) -> String {
        if depth == 0 {
            return ["d0", "d1", "s0", "3", "-8"][self.rng.usize(..5)].into();
        }
        let (left, number) = (self.expression(depth - 1), self.rng.u8(1..7));
        match ["+", "+", "-", "*", "mod", "floordiv", "ceildiv"][self.rng.usize(..7)] {
            sign @ ("+" | "-") => format!("({left} {sign} {})", self.expression(depth - 1)),
            operator => format!("({left} {operator} {number})"),
        }
    }

    fn operands(&mut self) -> String {
        format!("({}, {})[{}]", self.index(), self.index(), if self.rng.bool() { "%m" } else { "%n" })
    }

    fn applied(&mut self, results: usize) -> String {
        let results: Vec<_> = (0..results).map(|_| self.expression(3)).collect();
        format!("affine_map<(d0, d1)[s0] -> ({})>{}", results.join(", "), self.operands())
    }

    /// Gives `sum` with each step's result mixed in.
    fn steps(&mut self, mut sum: String, depth: usize) -> String {
        for _ in 0..4 {
            let result = match self.rng.u8(..if depth > 0 { 8 } else { 6 }) {
                0..4 => {
                    let map = self.applied(1);
                    let index = self.out.define(&format!("affine.apply {map}"));
                    self.indices.push(index.clone());
                    index
                }
                4 | 5 => {
                    let (op, map) = (if self.rng.bool() { "min" } else { "max" }, self.applied(3));
                    self.out.define(&format!("affine.{op} {map}"))
                }
                6 => self.conditional(&sum, depth - 1),
                _ => self.counted_loop(&sum, depth - 1),
            };
            let doubled = self.out.define(&format!("arith.addi {sum}, {sum} : index"));
            sum = self.out.define(&format!("arith.xori {doubled}, {result} : index"));
        }
        sum
    }

    fn region(&mut self, counter: Option<String>, sum: String, depth: usize, close: &str) {
        let outer = self.indices.len();
        self.indices.extend(counter);
        let sum = self.steps(sum, depth);
        self.indices.truncate(outer);
        self.out.text += &format!("affine.yield {sum} : index\n{close}\n");
    }

    fn conditional(&mut self, sum: &str, depth: usize) -> String {
        let (expression, operands) = (self.expression(2), self.operands());
        let result =
            self.out.define(&format!("affine.if affine_set<(d0, d1)[s0] : ({expression} >= 0)>{operands} -> index {{"));
        self.region(None, sum.into(), depth, "} else {");
        self.region(None, sum.into(), depth, "}");
        result
    }

    fn counted_loop(&mut self, sum: &str, depth: usize) -> String {
        let (counter, carried, step) = (self.out.fresh(), self.out.fresh(), self.rng.u8(1..4));
        let end = format!("min affine_map<(d0, d1)[s0] -> ({}, 4)>{}", self.expression(2), self.operands());
        let header = format!("affine.for {counter} = -2 to {end} step {step} iter_args({carried} = {sum}) -> index {{");
        let result = self.out.define(&header);
        self.region(Some(counter), carried, depth, "}");
        result
    }
}
