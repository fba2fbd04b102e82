//! Programs that compute with floats, in tensors and in memrefs that alias. They are defined for all arguments.

use fastrand::Rng;

use crate::listing::Listing;

const MEMREF: &str = "memref<4x4xf32>";
const TENSOR: &str = "tensor<4x4xf32>";
const VIEW: &str = "memref<2x2xf32, strided<[4, 1], offset: ?>>";
const MOST_DEPTH: usize = 3;

/// The values that can be used at some place.
#[derive(Clone)]
struct Scope {
    floats: Vec<String>,
    /// Each is from 0 to 3.
    indices: Vec<String>,
    /// Those of the indices that an affine map may take.
    dimensions: Vec<String>,
    memrefs: Vec<String>,
    tensors: Vec<String>,
}

struct Writer {
    rng: Rng,
    out: Listing,
    scope: Scope,
}

/// `@kernel` takes two memrefs, a tensor and a float. `@main` calls it, at times with one memref twice, and prints.
pub fn module(seed: u64) -> String {
    let list = |names: &[&str]| names.iter().map(|&name| name.into()).collect::<Vec<String>>();
    let constants = list(&["%c0", "%c1", "%c2", "%c3"]);
    let (floats, memrefs, tensors) = (list(&["%x"]), list(&["%a", "%b"]), list(&["%t"]));
    let scope = Scope { floats, indices: constants.clone(), dimensions: constants, memrefs, tensors };
    let mut writer = Writer { rng: Rng::with_seed(seed), out: Listing::after(String::new(), 1), scope };
    for number in 0..4 {
        writer.out.line(&format!("%c{number} = arith.constant {number} : index"));
    }
    for _ in 0..14 {
        writer.step();
    }
    let (tensor, float) = (writer.tensor(), writer.float());
    let (a, b, t, second) = (writer.data(), writer.data(), writer.data(), writer.pick(&["%a", "%b"]));
    let body = writer.out.text;
    format!(
        "func.func private @printMemrefF32(memref<*xf32>)
func.func private @printF32(f32)
func.func private @printNewline()
memref.global \"private\" @a : {MEMREF} = {a}
memref.global \"private\" @b : {MEMREF} = {b}
func.func @kernel(%a: {MEMREF}, %b: {MEMREF}, %t: {TENSOR}, %x: f32) -> ({TENSOR}, f32) {{
{body}  return {tensor}, {float} : {TENSOR}, f32
}}
func.func @main() {{
  %a = memref.get_global @a : {MEMREF}
  %b = memref.get_global @b : {MEMREF}
  %t = arith.constant {t} : {TENSOR}
  %x = arith.constant 0.75 : f32
  %u, %y = call @kernel(%a, {second}, %t, %x) : ({MEMREF}, {MEMREF}, {TENSOR}, f32) -> ({TENSOR}, f32)
  %all_a = memref.cast %a : {MEMREF} to memref<*xf32>
  %all_b = memref.cast %b : {MEMREF} to memref<*xf32>
  call @printMemrefF32(%all_a) : (memref<*xf32>) -> ()
  call @printMemrefF32(%all_b) : (memref<*xf32>) -> ()
  affine.for %i = 0 to 4 {{
    affine.for %j = 0 to 4 {{
      %element = tensor.extract %u[%i, %j] : {TENSOR}
      func.call @printF32(%element) : (f32) -> ()
      func.call @printNewline() : () -> ()
    }}
  }}
  call @printF32(%y) : (f32) -> ()
  return
}}
"
    )
}

/// One of the last few, so that values build on each other.
fn recent(rng: &mut Rng, values: &[String]) -> String {
    values[values.len() - 1 - rng.u32(..values.len().min(4) as u32) as usize].clone()
}

impl Writer {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }

    fn float(&mut self) -> String {
        recent(&mut self.rng, &self.scope.floats)
    }

    fn index(&mut self) -> String {
        recent(&mut self.rng, &self.scope.indices)
    }

    fn memref(&mut self) -> String {
        recent(&mut self.rng, &self.scope.memrefs)
    }

    fn tensor(&mut self) -> String {
        recent(&mut self.rng, &self.scope.tensors)
    }

    fn data(&mut self) -> String {
        let mut row = || [(); 4].map(|()| f64::from(self.rng.i32(-8..=8)) / 8.0);
        format!("dense<{:?}>", [row(), row(), row(), row()])
    }

    fn step(&mut self) {
        match self.rng.u8(..if self.out.depth < MOST_DEPTH { 15 } else { 12 }) {
            0..3 => self.arithmetic(),
            3..6 => self.access(),
            6..8 => self.alias(),
            8..10 => self.on_tensors(),
            10..12 => self.linalg(),
            _ => self.region(),
        }
    }

    fn arithmetic(&mut self) {
        let (a, b) = (self.float(), self.float());
        let code = match self.rng.u8(..6) {
            0 => format!("arith.constant {} : f32", self.pick(&["0.0", "-0.0", "1.0", "-1.0", "0.1", "2.0"])),
            1 => format!("{} {a} : f32", self.pick(&["arith.negf", "math.absf", "math.floor"])),
            2 => format!("arith.select {}, {a}, {b} : f32", self.condition()),
            _ => format!("arith.{} {a}, {b} : f32", self.pick(&["addf", "subf", "mulf", "maximumf", "minimumf"])),
        };
        let float = self.out.define(&code);
        self.scope.floats.push(float);
    }

    fn condition(&mut self) -> String {
        let (predicate, a, b) = (self.pick(&["olt", "oge", "une", "oeq"]), self.float(), self.float());
        self.out.define(&format!("arith.cmpf {predicate}, {a}, {b} : f32"))
    }

    fn access(&mut self) {
        let (memref, value) = (self.memref(), self.float());
        let (dialect, element) = if self.rng.bool() {
            let [row, column] = [(); 2].map(|()| recent(&mut self.rng, &self.scope.dimensions));
            ("affine", format!("{memref}[3 - {row}, ({row} + {column}) mod 4] : {MEMREF}"))
        } else {
            ("memref", format!("{memref}[{}, {}] : {MEMREF}", self.index(), self.index()))
        };
        // The same load on both sides of a store, perhaps through an alias, is what a pass must not merge.
        let before = self.out.define(&format!("{dialect}.load {element}"));
        let place = format!("{}[{}, {}] : {MEMREF}", self.memref(), self.index(), self.index());
        self.out.line(&format!("memref.store {value}, {place}"));
        let after = self.out.define(&format!("{dialect}.load {element}"));
        let sum = self.out.define(&format!("arith.addf {before}, {after} : f32"));
        self.scope.floats.push(sum);
    }

    fn alias(&mut self) {
        let (memref, value) = (self.memref(), self.float());
        let other = match self.rng.u8(..4) {
            0 => {
                let (condition, second) = (self.condition(), self.memref());
                self.out.define(&format!("arith.select {condition}, {memref}, {second} : {MEMREF}"))
            }
            1 => {
                let flat =
                    self.out.define(&format!("memref.collapse_shape {memref} [[0, 1]] : {MEMREF} into memref<16xf32>"));
                self.out.define(&format!(
                    "memref.expand_shape {flat} [[0, 1]] output_shape [4, 4] : memref<16xf32> into {MEMREF}"
                ))
            }
            2 => {
                let copy = self.out.define(&format!("memref.alloca() : {MEMREF}"));
                self.out.line(&format!("memref.copy {memref}, {copy} : {MEMREF} to {MEMREF}"));
                copy
            }
            _ => {
                let index = self.index();
                let start = self.out.define(&format!("arith.minui {index}, %c2 : index"));
                let view =
                    self.out.define(&format!("memref.subview {memref}[{start}, 1] [2, 2] [1, 1] : {MEMREF} to {VIEW}"));
                return self.out.line(&format!("linalg.fill ins({value} : f32) outs({view} : {VIEW})"));
            }
        };
        self.scope.memrefs.push(other);
    }

    fn on_tensors(&mut self) {
        let (t, u, value, row, column) = (self.tensor(), self.tensor(), self.float(), self.index(), self.index());
        let code = match self.rng.u8(..5) {
            0 => {
                let element = self.out.define(&format!("tensor.extract {t}[{row}, {column}] : {TENSOR}"));
                return self.scope.floats.push(element);
            }
            1 => format!("tensor.insert {value} into {t}[{row}, {column}] : {TENSOR}"),
            2 => format!("arith.constant {} : {TENSOR}", self.data()),
            3 => {
                let slice = self
                    .out
                    .define(&format!("tensor.extract_slice {t}[{row}, 0] [1, 4] [1, 1] : {TENSOR} to tensor<4xf32>"));
                format!("tensor.insert_slice {slice} into {u}[0, {column}] [4, 1] [1, 1] : tensor<4xf32> into {TENSOR}")
            }
            _ => {
                let slice = self
                    .out
                    .define(&format!("tensor.extract_slice {t}[0, 1] [2, 3] [2, 1] : {TENSOR} to tensor<2x3xf32>"));
                let region = format!("{{\n^pad(%row: index, %column: index):\n  tensor.yield {value} : f32\n}}");
                format!("tensor.pad {slice} low[1, 0] high[1, 1] {region} : tensor<2x3xf32> to {TENSOR}")
            }
        };
        let tensor = self.out.define(&code);
        self.scope.tensors.push(tensor);
    }

    /// On memrefs it writes to a new buffer, since its operands must not overlap.
    fn linalg(&mut self) {
        let (is_on_tensors, value) = (self.rng.bool(), self.float());
        let (ty, a, b, out) = if is_on_tensors {
            (TENSOR, self.tensor(), self.tensor(), self.tensor())
        } else {
            let (a, b, out) = (self.memref(), self.memref(), self.out.define(&format!("memref.alloca() : {MEMREF}")));
            self.out.line(&format!("linalg.fill ins({value} : f32) outs({out} : {MEMREF})"));
            (MEMREF, a, b, out)
        };
        let operands = format!("ins({a}, {b} : {ty}, {ty}) outs({out} : {ty})");
        let result = if is_on_tensors { format!(" -> {TENSOR}") } else { String::new() };
        let code = match self.pick(&["add", "sub", "mul", "matmul", "transpose", "generic"]) {
            "transpose" => format!("linalg.transpose ins({a} : {ty}) outs({out} : {ty}) permutation = [1, 0]"),
            "generic" => format!(
                r#"linalg.generic {{indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (3 - i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}} {operands} {{
^body(%left: f32, %right: f32, %old: f32):
  %product = arith.mulf %left, {value} : f32
  %sum = arith.addf %product, %right : f32
  %new = arith.subf %sum, %old : f32
  linalg.yield %new : f32
}}{result}"#
            ),
            named => format!("linalg.{named} {operands}{result}"),
        };
        if is_on_tensors {
            let tensor = self.out.define(&code);
            self.scope.tensors.push(tensor);
        } else {
            self.out.line(&code);
            self.scope.memrefs.push(out);
        }
    }

    fn region(&mut self) {
        let (outer, first, counter, carried) = (self.scope.clone(), self.float(), self.out.fresh(), self.out.fresh());
        let kind = self.pick(&["affine.for", "affine.for", "scf.for", "scf.if"]);
        let header = match kind {
            "scf.if" => format!("scf.if {} -> f32 {{", self.condition()),
            "scf.for" => {
                format!("scf.for {counter} = %c0 to {} step %c1 iter_args({carried} = {first}) -> f32 {{", self.index())
            }
            _ => format!("affine.for {counter} = 0 to {} iter_args({carried} = {first}) -> f32 {{", self.rng.u8(..5)),
        };
        let result = self.out.define(&header);
        if kind != "scf.if" {
            self.scope.floats.push(carried);
            self.scope.indices.push(counter.clone());
        }
        if kind == "affine.for" {
            self.scope.dimensions.push(counter);
        }
        self.out.depth += 1;
        for _ in 0..self.rng.u8(1..4) {
            self.step();
        }
        let last = self.float();
        self.out.line(&format!("{}.yield {last} : f32", if kind == "affine.for" { "affine" } else { "scf" }));
        self.out.depth -= 1;
        self.out.line(&if kind == "scf.if" { format!("}} else {{ scf.yield {first} : f32 }}") } else { "}".into() });
        self.scope = outer;
        self.scope.floats.push(result);
    }
}

/// `@main` multiplies two square matrices with `affine.for` loops.
pub fn matmul(size: usize) -> String {
    let ty = format!("memref<{size}x{size}xf32>");
    format!(
        "func.func @main(%a: {ty}, %b: {ty}, %c: {ty}) {{
  affine.for %i = 0 to {size} {{
    affine.for %j = 0 to {size} {{
      affine.for %k = 0 to {size} {{
        %x = affine.load %a[%i, %k] : {ty}
        %y = affine.load %b[%k, %j] : {ty}
        %old = affine.load %c[%i, %j] : {ty}
        %product = arith.mulf %x, %y : f32
        %new = arith.addf %old, %product : f32
        affine.store %new, %c[%i, %j] : {ty}
      }}
    }}
  }}
  return
}}
"
    )
}
