//! Nests of loops over memrefs, with and without dependences. `@main` takes nothing and gives the arrays.

use fastrand::Rng;

use crate::listing::Listing;

pub(crate) const ARRAY: &str = "memref<12x12xi32>";
pub(crate) const EACH: &str = "affine_map<(i, j) -> (i, j)>";
pub(crate) const WINDOW: &str = "memref<10x10xi32, strided<[12, 1], offset: 13>>";

struct Writer {
    rng: Rng,
    out: Listing,
    /// Each is below 8.
    counters: Vec<String>,
}

pub fn module(seed: u64) -> String {
    let heading = format!("func.func @kernel(%a: {ARRAY}, %b: {ARRAY}, %c: {ARRAY}, %n: index) {{\n");
    let mut writer = Writer { rng: Rng::with_seed(seed), out: Listing::after(heading, 1), counters: Vec::new() };
    writer.out.line("%three = arith.constant 3 : i32");
    writer.out.line(&format!("%window = memref.subview %a[1, 1] [10, 10] [1, 1] : {ARRAY} to {WINDOW}"));
    for _ in 0..6 {
        let depth = writer.rng.usize(1..4);
        writer.nest(depth);
    }
    writer.reduction();
    writer.strided_loop();
    writer.out.line(&format!("linalg.matmul ins(%a, %b : {ARRAY}, {ARRAY}) outs(%c : {ARRAY})"));
    // A bound may lie before the start of its loop, and two arguments may be one array.
    let (end, second) = (writer.rng.i8(-2..8), if writer.rng.u8(..4) == 0 { "%a" } else { "%b" });
    writer.out.text + "  return\n}\n" + &main(end, second)
}

pub(crate) fn main(end: i8, second: &str) -> String {
    format!(
        "func.func @main() -> ({ARRAY}, {ARRAY}, {ARRAY}) {{
  %a = memref.alloc() : {ARRAY}
  %b = memref.alloc() : {ARRAY}
  %c = memref.alloc() : {ARRAY}
  %n = arith.constant {end} : index
  func.call @fill(%a, %b, %c) : ({ARRAY}, {ARRAY}, {ARRAY}) -> ()
  func.call @kernel(%a, {second}, %c, %n) : ({ARRAY}, {ARRAY}, {ARRAY}, index) -> ()
  return %a, %b, %c : {ARRAY}, {ARRAY}, {ARRAY}
}}
func.func @fill(%a: {ARRAY}, %b: {ARRAY}, %c: {ARRAY}) {{
  linalg.generic {{indexing_maps = [{EACH}, {EACH}, {EACH}], iterator_types = [\"parallel\", \"parallel\"]}}
      outs(%a, %b, %c : {ARRAY}, {ARRAY}, {ARRAY}) {{
  ^body(%old_a: i32, %old_b: i32, %old_c: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %place = affine.apply affine_map<(i, j) -> (i * 12 + j)>(%i, %j)
    %first = arith.index_cast %place : index to i32
    %second = arith.muli %first, %first : i32
    %third = arith.xori %first, %second : i32
    linalg.yield %first, %second, %third : i32, i32, i32
  }}
  return
}}
"
    )
}

impl Writer {
    fn nest(&mut self, depth: usize) {
        let (counter, start, step) = (self.out.fresh(), self.rng.u8(..3), self.rng.u8(..6).saturating_sub(2).max(1));
        let end = match (self.rng.u8(..8), self.counters.last()) {
            (0 | 1, _) => "%n".into(),
            (2, Some(outer)) => format!("affine_map<(d0) -> (d0 + 1)>({outer})"),
            _ => self.rng.u8(2..9).to_string(),
        };
        self.out.line(&format!("affine.for {counter} = {start} to {end} step {step} {{"));
        self.counters.push(counter);
        self.out.depth += 1;
        if depth > 1 {
            if self.rng.u8(..4) == 0 {
                self.statements();
            }
            self.nest(depth - 1);
        } else {
            self.statements();
        }
        self.counters.pop();
        self.close();
    }

    fn close(&mut self) {
        self.out.depth -= 1;
        self.out.line("}");
    }

    fn subscript(&mut self) -> String {
        let (choice, offset) = (self.rng.usize(..self.counters.len() * 3 + 1), self.rng.u8(..5).saturating_sub(2));
        match self.counters.get(choice / 3) {
            Some(counter) if self.rng.u8(..10) == 0 => format!("{counter} floordiv 2"),
            Some(counter) => format!("{counter} + {offset}"),
            None => offset.to_string(),
        }
    }

    fn element(&mut self) -> String {
        let arrays = [("%a", ARRAY), ("%b", ARRAY), ("%b", ARRAY), ("%c", ARRAY), ("%c", ARRAY), ("%window", WINDOW)];
        let (array, ty) = arrays[self.rng.usize(..arrays.len())];
        format!("{array}[{}, {}] : {ty}", self.subscript(), self.subscript())
    }

    /// A later statement often reads or writes the element of the one before.
    fn statements(&mut self) {
        let mut target = self.element();
        for _ in 0..self.rng.usize(1..3) {
            let source = if self.rng.bool() { target.clone() } else { self.element() };
            let loaded = self.out.define(&format!("affine.load {source}"));
            let scaled = self.out.define(&format!("arith.muli {loaded}, %three : i32"));
            self.out.line(&format!("affine.store {scaled}, {target}"));
            if self.rng.u8(..3) == 0 {
                target = self.element();
            }
        }
    }

    fn reduction(&mut self) {
        let (row, end) = (self.rng.u8(..12), self.rng.u8(..12));
        self.out.line(&format!(
            "%total = affine.for %k = 0 to {end} iter_args(%sum = %three) -> i32 {{
    %term = affine.load %b[{row}, %k] : {ARRAY}
    %next = arith.addi %sum, %term : i32
    affine.yield %next : i32
  }}
  affine.store %total, %a[11, 11] : {ARRAY}"
        ));
    }

    /// An `scf.for` whose last step may be partial, and which goes through views.
    fn strided_loop(&mut self) {
        let (start, step, stride) = (self.rng.u8(..3), self.rng.u8(2..5), self.rng.u8(1..3));
        let row = format!("memref<5xi32, strided<[{stride}], offset: ?>>");
        self.out.line(&format!(
            "%start = arith.constant {start} : index
  %step = arith.constant {step} : index
  %flat = memref.collapse_shape %b [[0, 1]] : {ARRAY} into memref<144xi32>
  %cube = memref.expand_shape %c [[0], [1, 2]] output_shape [12, 2, 6] : {ARRAY} into memref<12x2x6xi32>
  scf.for %i = %start to %n step %step {{
    %size = affine.min affine_map<(i)[n] -> ({step}, n - i)>(%i)[%n]
    %place = affine.apply affine_map<(i, size) -> (i * 7 + size + 60)>(%i, %size)
    %second = affine.apply affine_map<(i) -> (i mod 2)>(%i)
    %row = memref.subview %a[%start, %start] [1, 5] [1, {stride}] : {ARRAY} to {row}
    %x = memref.load %flat[%place] : memref<144xi32>
    %y = memref.load %row[%size] : {row}
    %z = arith.addi %x, %y : i32
    memref.store %z, %cube[%i, %second, %size] : memref<12x2x6xi32>
  }}"
        ));
    }
}

/// The printed program, with each `affine.parallel` that has constant bounds running from its end to its start.
pub fn reversed(printed: &str) -> String {
    let reverse = |line: &str| {
        let numbers: Vec<&str> = line.split(['(', ')']).skip(1).step_by(2).collect();
        let (counter, step) = (numbers.first()?, numbers.get(3).unwrap_or(&"1").parse::<i64>().ok()?);
        let (start, end): (i64, i64) = (numbers.get(1)?.parse().ok()?, numbers.get(2)?.parse().ok()?);
        let last = start + (end - start - 1).div_euclid(step) * step;
        let forwards = format!("{counter}_forwards");
        Some(format!(
            "affine.for {forwards} = {start} to {end} step {step} {{\n\
             {counter} = affine.apply affine_map<(i) -> ({} - i)>({forwards})\n",
            start + last
        ))
    };
    let rewritten = |line: &str| Some(line).filter(|it| it.contains("affine.parallel")).and_then(reverse);
    printed.split_inclusive('\n').map(|line| rewritten(line).unwrap_or(line.into())).collect()
}

/// One loop whose body has about this many lines.
pub fn long_body(lines: usize) -> String {
    let ty = "memref<?x?xi32>";
    let statement = |row: usize| {
        format!(
            "    %x{row} = affine.load %a[{row}, %i] : {ty}\n    %y{row} = arith.muli %x{row}, %x{row} : i32\n    \
             affine.store %y{row}, %a[{row} + 1, %i] : {ty}\n"
        )
    };
    let body: String = (0..lines / 3).map(statement).collect();
    format!("func.func @long(%a: {ty}) {{\n  affine.for %i = 0 to 64 {{\n{body}  }}\n  return\n}}\n")
}
