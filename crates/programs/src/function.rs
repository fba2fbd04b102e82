use fastrand::Rng;

use crate::listing::Listing;

const BINARY: [&str; 8] = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minui"];

struct Writer<'a> {
    rng: &'a mut Rng,
    out: Listing,
    /// The `i32` values that can be used here.
    scope: Vec<String>,
    /// Functions with a smaller number can be called.
    number: usize,
}

/// `@f<number>`, which takes two `i32` and gives one. It has `steps` top-level steps, in a few blocks.
pub fn function(rng: &mut Rng, number: usize, steps: usize) -> String {
    let scope = vec!["%left".to_string(), "%right".to_string()];
    let text = format!("func.func @f{number}(%left: i32, %right: i32) -> i32 {{\n");
    let mut writer = Writer { rng, out: Listing::after(text, 1), scope, number };
    for _ in 0..steps {
        if writer.rng.u8(..12) == 0 { writer.diamond() } else { writer.step() }
    }
    writer.end_with("return");
    writer.out.text + "}\n"
}

impl Writer<'_> {
    fn value(&mut self) -> String {
        if self.rng.u8(..4) == 0 {
            let constant = self.rng.choice([0, 1, -1, 2, 5, i32::MAX]).unwrap_or_default();
            return self.out.define_named("%const", &format!("arith.constant {constant} : i32"));
        }
        self.scope[self.scope.len() - 1 - self.rng.usize(..self.scope.len().min(4))].clone()
    }

    fn condition(&mut self) -> String {
        let (left, right) = (self.value(), self.value());
        let predicate = self.rng.choice(["eq", "slt", "uge"]).unwrap_or_default();
        self.out.define_named("%test", &format!("arith.cmpi {predicate}, {left}, {right} : i32"))
    }

    fn end_with(&mut self, terminator: &str) {
        let last = self.scope[self.scope.len() - 1].clone();
        self.out.line(&format!("{terminator} {last} : i32"));
    }

    fn region(&mut self, arguments: &[String], close: &str) {
        let outer = self.scope.len();
        self.scope.extend_from_slice(arguments);
        self.out.depth += 1;
        (0..self.rng.usize(1..3)).for_each(|_| self.step());
        self.end_with("scf.yield");
        self.out.depth -= 1;
        self.scope.truncate(outer);
        self.out.line(close);
    }

    fn step(&mut self) {
        let (left, right) = (self.value(), self.value());
        let result = match self.rng.u8(..12) {
            0 if self.out.depth < 3 => {
                let test = self.condition();
                let result = self.out.define_named("%chosen", &format!("scf.if {test} -> i32 {{"));
                self.region(&[], "} else {");
                self.region(&[], "}");
                result
            }
            1 if self.out.depth < 3 => {
                let (step, counter, carried) = (
                    self.out.define_named("%step", "arith.constant 1 : i32"),
                    self.out.fresh_named("%counter"),
                    self.out.fresh_named("%carried"),
                );
                let header = format!(
                    "scf.for {counter} = {step} to {right} step {step} iter_args({carried} = {left}) -> i32 : i32 {{"
                );
                let result = self.out.define_named("%looped", &header);
                self.region(&[counter, carried], "}");
                result
            }
            2 if self.number > 0 => {
                let callee = self.rng.usize(..self.number);
                self.out.define_named("%called", &format!("func.call @f{callee}({left}, {right}) : (i32, i32) -> i32"))
            }
            3 => {
                let float = self.out.define_named("%float", &format!("arith.sitofp {left} : i32 to f64"));
                let root = self.out.define_named("%root", &format!("math.absf {float} fastmath<nnan> : f64"));
                self.out.define_named("%whole", &format!("arith.fptosi {root} : f64 to i32"))
            }
            _ => {
                let mnemonic = self.rng.choice(BINARY).unwrap_or_default();
                self.out.define_named("%value", &format!("arith.{mnemonic} {left}, {right} : i32"))
            }
        };
        self.scope.push(result);
    }

    /// A block that runs or is skipped, and the block where both paths meet.
    fn diamond(&mut self) {
        let (test, skipped, outer) = (self.condition(), self.value(), self.scope.len());
        let (detour, join, merged) =
            (self.out.fresh_named("^detour"), self.out.fresh_named("^join"), self.out.fresh_named("%merged"));
        self.out.line(&format!("cf.cond_br {test}, {detour}, {join}({skipped} : i32)"));
        self.out.text += &format!("{detour}:\n");
        self.step();
        let computed = self.scope.split_off(outer).remove(0);
        self.out.line(&format!("cf.br {join}({computed} : i32)"));
        self.out.text += &format!("{join}({merged}: i32):\n");
        self.scope.push(merged);
    }
}
