//! Programs that loop over arrays, with `affine`, `linalg`, `memref` and `scf`. They stay in bounds, so they can be run.

use fastrand::Rng;

use crate::listing::Listing;

const ARRAY: &str = "memref<4x4xi32>";
const ARRAYS: [&str; 3] = ["%a", "%b", "%c"];
const MOST_DEPTH: usize = 4;

/// What an affine map may take an index for. Each role can stand for those after it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Role {
    Symbol,
    Dimension,
    Other,
}

struct Writer<'a> {
    rng: &'a mut Rng,
    out: Listing,
    /// The indices that can be used here.
    indices: Vec<(String, Role)>,
    /// Functions with a smaller number can be called.
    number: usize,
}

/// `@f0` to `@f<count - 1>`. Each takes three `memref<4x4xi32>`, an index and an `i1`, and gives an index.
pub fn module(seed: u64, count: usize) -> String {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|number| function(&mut rng, number)).collect()
}

fn function(rng: &mut Rng, number: usize) -> String {
    let text =
        format!("func.func @f{number}(%a: {ARRAY}, %b: {ARRAY}, %c: {ARRAY}, %n: index, %flag: i1) -> index {{\n");
    let mut writer = Writer { rng, out: Listing::after(text, 1), indices: vec![("%n".into(), Role::Symbol)], number };
    for number in [0, 1, 3] {
        writer.out.line(&format!("%c{number} = arith.constant {number} : index"));
        writer.indices.push((format!("%c{number}"), Role::Symbol));
    }
    for _ in 0..8 {
        writer.step();
    }
    let last = writer.index(Role::Other);
    writer.out.line(&format!("return {last} : index"));
    writer.out.text + "}\n"
}

impl Writer<'_> {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.usize(..choices.len())]
    }

    /// One of the latest indices that can play the role.
    fn index(&mut self, role: Role) -> String {
        let fitting: Vec<_> = self.indices.iter().rev().filter(|(_, own)| *own <= role).take(6).collect();
        fitting[self.rng.usize(..fitting.len())].0.clone()
    }

    /// At the top level of a function, every index is a symbol.
    fn offer(&mut self, index: String, role: Role) {
        self.indices.push((index, if self.out.depth == 1 { Role::Symbol } else { role }));
    }

    fn step(&mut self) {
        match self.rng.u8(..if self.out.depth < MOST_DEPTH { 16 } else { 10 }) {
            0..3 => self.affine_index(),
            3..5 => self.other_index(),
            5..8 => self.access(),
            8 => self.linalg(),
            9 => self.call(),
            10..13 => self.affine_region(),
            _ => self.scf_region(),
        }
    }

    fn affine_index(&mut self) {
        let (dim, symbol, any) = (self.index(Role::Dimension), self.index(Role::Symbol), self.index(Role::Other));
        let expr =
            self.pick(&["d0 + s0", "d0 * s0 mod 7", "d0 floordiv 2 - s0", "(d0 + 5) ceildiv 3", "d0", "s0 mod 3"]);
        let (code, role) = match self.rng.u8(..5) {
            0 => (format!("affine.min affine_map<(d0)[s0] -> ({expr}, 3)>({any})[{dim}]"), Role::Other),
            1 => (format!("affine.max affine_map<(d0)[s0] -> ({expr})>({dim})[{any}]"), Role::Other),
            2 => (format!("affine.linearize_index [{dim}, {symbol}] by (4) : index"), Role::Dimension),
            _ => (format!("affine.apply affine_map<(d0)[s0] -> ({expr})>({dim})[{symbol}]"), Role::Dimension),
        };
        let index = self.out.define(&code);
        self.offer(index, role);
    }

    fn other_index(&mut self) {
        let role = if self.rng.bool() { Role::Symbol } else { Role::Other };
        let (left, right) = (self.index(role), self.index(role));
        let (index, role) = match self.rng.u8(..4) {
            0 => (self.out.define(&format!("arith.select %flag, {left}, {right} : index")), Role::Other),
            1 => (self.through_variable(&left), Role::Other),
            2 => (self.out.define(&format!("arith.addi {left}, %c0 : index")), role),
            _ => (self.out.define(&format!("arith.subi {left}, {right} : index")), role),
        };
        self.offer(index, role);
    }

    fn through_variable(&mut self, index: &str) -> String {
        let variable = self.out.define("memref.alloca() : memref<index>");
        self.out.line(&format!("memref.store {index}, {variable}[] : memref<index>"));
        self.out.define(&format!("memref.load {variable}[] : memref<index>"))
    }

    fn element(&mut self) -> String {
        let (array, row, column) = (self.pick(&ARRAYS), self.index(Role::Dimension), self.index(Role::Dimension));
        match self.index(Role::Symbol) {
            // A value that is named twice keeps the role that it is given first.
            factor if factor != row && factor != column && self.rng.bool() => {
                format!("{array}[{row} mod 4, ({column} * symbol({factor})) mod 4] : {ARRAY}")
            }
            _ => format!("{array}[{row} mod 4, ({column} + 1) mod 4] : {ARRAY}"),
        }
    }

    fn access(&mut self) {
        let (from, to, index) = (self.element(), self.element(), self.index(Role::Other));
        let loaded = self.out.define(&format!("affine.load {from}"));
        let number = self.out.define(&format!("arith.index_cast {index} : index to i32"));
        let sum = self.out.define(&format!("arith.addi {loaded}, {number} : i32"));
        self.out.line(&format!("affine.store {sum}, {to}"));
    }

    fn linalg(&mut self) {
        let mut arrays = ARRAYS;
        self.rng.shuffle(&mut arrays);
        let [x, y, z] = arrays;
        let (ins, outs) = (format!("ins({x}, {y} : {ARRAY}, {ARRAY})"), format!("outs({z} : {ARRAY})"));
        let code = match self.pick(&["add", "sub", "matmul", "transpose", "generic"]) {
            "transpose" => format!("linalg.transpose ins({x} : {ARRAY}) {outs} permutation = [1, 0]"),
            "generic" => format!(
                r#"linalg.generic {{indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}} {outs} {{
^body(%old: i32):
  %row = linalg.index 0 : index
  %other = affine.load {x}[%row, 3 - %row] : {ARRAY}
  %new = arith.xori %old, %other : i32
  linalg.yield %new : i32
}}"#
            ),
            named => format!("linalg.{named} {ins} {outs}"),
        };
        self.out.line(&code);
    }

    fn call(&mut self) {
        if self.number > 0 && self.out.depth < 3 {
            let (callee, index) = (self.rng.usize(..self.number), self.index(Role::Other));
            let types = format!("({ARRAY}, {ARRAY}, {ARRAY}, index, i1) -> index");
            let result = self.out.define(&format!("func.call @f{callee}(%b, %c, %a, {index}, %flag) : {types}"));
            self.offer(result, Role::Other);
        }
    }

    /// Writes a region's ops, its terminator, which gives an index, and what closes it.
    fn region(&mut self, arguments: &[(&str, Role)], terminator: Option<&str>, close: &str) {
        let outer = self.indices.len();
        self.indices.extend(arguments.iter().map(|&(name, role)| (name.into(), role)));
        self.out.depth += 1;
        for _ in 0..self.rng.usize(1..4) {
            self.step();
        }
        if let Some(terminator) = terminator {
            let last = self.index(Role::Other);
            self.out.line(&format!("{terminator} {last} : index"));
        }
        self.out.depth -= 1;
        self.indices.truncate(outer);
        self.out.line(close);
    }

    fn affine_region(&mut self) {
        let (counter, dim) = (self.out.fresh(), self.index(Role::Dimension));
        match self.rng.u8(..4) {
            0 => {
                self.out.line(&format!("affine.if affine_set<(d0) : (d0 - 1 >= 0)>({dim}) {{"));
                return self.region(&[], None, "}");
            }
            1 => self.out.line(&format!("affine.for {counter} = 0 to min affine_map<(d0) -> (d0, 3)>({dim}) {{")),
            _ => {
                let end = self.rng.u8(1..5);
                self.out.line(&format!("affine.for {counter} = 0 to {end} {{"));
            }
        }
        self.region(&[(&counter, Role::Dimension)], None, "}");
    }

    fn scf_region(&mut self) {
        let result = if self.rng.u8(..3) > 0 {
            let result = self.out.define("scf.if %flag -> index {");
            self.region(&[], Some("scf.yield"), "} else {");
            self.region(&[], Some("scf.yield"), "}");
            result
        } else {
            let (counter, carried, first) = (self.out.fresh(), self.out.fresh(), self.index(Role::Other));
            let end = self.pick(&["%c1", "%c3"]);
            let header =
                format!("scf.for {counter} = %c0 to {end} step %c1 iter_args({carried} = {first}) -> index {{");
            let result = self.out.define(&header);
            self.region(&[(&counter, Role::Other), (&carried, Role::Other)], Some("scf.yield"), "}");
            result
        };
        self.offer(result, Role::Other);
    }
}
