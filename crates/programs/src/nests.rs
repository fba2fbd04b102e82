//! Nests of loops of which each mostly reads what the one before has written. `@main` gives the arrays.

use fastrand::Rng;

use crate::listing::Listing;
use crate::loops::{ARRAY, WINDOW, main};

type Array = (&'static str, &'static str);

const ARRAYS: [Array; 8] = [
    ("%a", ARRAY),
    ("%b", ARRAY),
    ("%c", ARRAY),
    ("%first", ARRAY),
    ("%first", ARRAY),
    ("%second", ARRAY),
    ("%second", ARRAY),
    ("%window", WINDOW),
];

struct Writer {
    rng: Rng,
    out: Listing,
    /// Each is below 5.
    counters: Vec<String>,
}

pub fn module(seed: u64) -> String {
    let heading = format!("func.func @kernel(%a: {ARRAY}, %b: {ARRAY}, %c: {ARRAY}, %n: index) {{\n");
    let mut writer = Writer { rng: Rng::with_seed(seed), out: Listing::after(heading, 1), counters: Vec::new() };
    writer.out.line("%three = arith.constant 3 : i32");
    writer.out.line(&format!("%window = memref.subview %a[1, 1] [10, 10] [1, 1] : {ARRAY} to {WINDOW}"));
    writer.temporary("%first");
    writer.temporary("%second");
    let is_repeated = writer.rng.u8(..5) == 0;
    if is_repeated {
        writer.open("0 to 2");
    }
    let mut input = writer.array();
    for _ in 0..writer.rng.usize(3..7) {
        input = writer.nest(input);
    }
    if is_repeated {
        writer.close();
    }
    // Two arguments may be one array.
    let second = if writer.rng.u8(..8) == 0 { "%a" } else { "%b" };
    writer.out.text + "  return\n}\n" + &main(0, second)
}

impl Writer {
    fn open(&mut self, range: &str) -> String {
        let counter = self.out.fresh();
        self.out.line(&format!("affine.for {counter} = {range} {{"));
        self.out.depth += 1;
        self.counters.push(counter.clone());
        counter
    }

    fn close(&mut self) {
        self.counters.pop();
        self.out.depth -= 1;
        self.out.line("}");
    }

    fn temporary(&mut self, name: &str) {
        self.out.line(&format!("{name} = memref.alloc() : {ARRAY}"));
        let (row, column) = (self.open("0 to 12"), self.open("0 to 12"));
        let value = self.out.define(&format!("affine.load %c[{row}, {column}] : {ARRAY}"));
        self.out.line(&format!("affine.store {value}, {name}[{row}, {column}] : {ARRAY}"));
        self.close();
        self.close();
    }

    fn array(&mut self) -> Array {
        ARRAYS[self.rng.usize(..ARRAYS.len())]
    }

    fn subscript(&mut self, usual: &str) -> String {
        let other = &self.counters[self.rng.usize(..self.counters.len())];
        match self.rng.u8(..28) {
            0 | 1 => other.clone(),
            2 => format!("{usual} + 1"),
            3 => format!("4 - {usual}"),
            4 => format!("{usual} * 2"),
            5 => format!("{usual} floordiv 2"),
            6 => format!("{usual} + {other}"),
            7 => "0".into(),
            _ => usual.into(),
        }
    }

    fn element(&mut self, (name, ty): Array, own: &[String]) -> String {
        format!("{name}[{}, {}] : {ty}", self.subscript(&own[0]), self.subscript(&own[1]))
    }

    /// Gives the array that it writes.
    fn nest(&mut self, input: Array) -> Array {
        let mut own = Vec::new();
        for _ in 0..2 + usize::from(self.rng.u8(..4) == 0) {
            let range = ["0 to 1", "1 to 5", "0 to 4 step 2"].get(self.rng.usize(..24)).unwrap_or(&"0 to 4");
            own.push(self.open(range));
        }
        let output = self.array();
        let (source, target) = (self.element(input, &own), self.element(output, &own));
        let loaded = self.out.define(&format!("affine.load {source}"));
        let mut value = self.out.define(&format!("arith.muli {loaded}, %three : i32"));
        if self.rng.bool() {
            let other = self.array();
            let second = if self.rng.bool() { target.clone() } else { self.element(other, &own) };
            let loaded = self.out.define(&format!("affine.load {second}"));
            value = self.out.define(&format!("arith.addi {value}, {loaded} : i32"));
        }
        self.out.line(&format!("affine.store {value}, {target}"));
        for _ in own {
            self.close();
        }
        output
    }
}
