//! Programs whose buffers pass through selections, views, calls, loops and branches, and are never freed.

use fastrand::Rng;

const BUFFER: &str = "memref<4xi32>";

struct Writer {
    rng: Rng,
    text: String,
    names: usize,
}

impl Writer {
    fn line(&mut self, line: impl AsRef<str>) {
        self.text += line.as_ref();
        self.text.push('\n');
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("%v{}", self.names)
    }

    fn condition(&mut self) -> &'static str {
        ["%p", "%q", "%r"][self.rng.usize(..3)]
    }

    /// One of the buffers, and more often a recent one.
    fn pick(&mut self, buffers: &[String]) -> String {
        let first = if self.rng.bool() { buffers.len().saturating_sub(2) } else { 0 };
        buffers[self.rng.usize(first..buffers.len())].clone()
    }

    /// Adds an element of the buffer to the total, so that a buffer which is freed too early shows.
    fn read(&mut self, buffer: &str) {
        let name = self.name();
        self.line(format!("{name}_element = memref.load {buffer}[%c0] : {BUFFER}"));
        self.line(format!("{name}_old = memref.load %total[] : memref<i32>"));
        self.line(format!("{name}_new = arith.addi {name}_element, {name}_old : i32"));
        self.line(format!("memref.store {name}_new, %total[] : memref<i32>"));
    }

    /// Writes a few ops, and returns the buffers that are in scope after them.
    fn ops(&mut self, outer: &[String], depth: usize) -> Vec<String> {
        let mut buffers = outer.to_vec();
        for _ in 0..self.rng.usize(..4) {
            let new = self.op(&buffers, depth);
            buffers.push(new);
            if self.rng.bool() {
                let buffer = self.pick(&buffers);
                self.read(&buffer);
            }
        }
        buffers
    }

    /// Writes a few ops, and returns a buffer for the block to hand on.
    fn outcome(&mut self, outer: &[String], argument: Option<&str>, depth: usize) -> String {
        let buffers = self.ops(&[outer, argument.map(String::from).as_slice()].concat(), depth + 1);
        self.pick(&buffers)
    }

    fn op(&mut self, buffers: &[String], depth: usize) -> String {
        let (name, condition) = (self.name(), self.condition());
        let (first, second) = (self.pick(buffers), self.pick(buffers));
        match self.rng.usize(..if depth < 2 { 10 } else { 6 }) {
            0 | 1 => {
                let number = self.rng.u8(..);
                self.line(format!("{name} = memref.alloc() : {BUFFER}"));
                self.line(format!("{name}_number = arith.constant {number} : i32"));
                self.line(format!("memref.store {name}_number, {name}[%c0] : {BUFFER}"));
            }
            2 => self.line(format!("{name} = arith.select {condition}, {first}, {second} : {BUFFER}")),
            3 => {
                self.line(format!("{name}_unranked = memref.cast {first} : {BUFFER} to memref<*xi32>"));
                self.line(format!("{name} = memref.cast {name}_unranked : memref<*xi32> to {BUFFER}"));
            }
            4 => self.line(format!("{name} = memref.get_global @sevens : {BUFFER}")),
            5 => self.line(format!("{name} = func.call @same({first}) : ({BUFFER}) -> {BUFFER}")),
            6 | 7 => {
                self.line(format!("{name} = scf.if {condition} -> {BUFFER} {{"));
                for end in ["} else {", "}"] {
                    let yielded = self.outcome(buffers, None, depth);
                    self.line(format!("scf.yield {yielded} : {BUFFER}\n{end}"));
                }
            }
            8 => {
                let (counter, carried) = (self.name(), self.name());
                let bounds = format!("{counter} = %c0 to %c2 step %c1");
                self.line(format!("{name} = scf.for {bounds} iter_args({carried} = {first}) -> {BUFFER} {{"));
                let yielded = self.outcome(buffers, Some(&carried), depth);
                self.line(format!("scf.yield {yielded} : {BUFFER}\n}}"));
            }
            _ => {
                self.line(format!("{name} = scf.execute_region -> {BUFFER} {{"));
                let inner = self.diamond(buffers, depth + 1);
                let yielded = self.pick(&inner);
                self.line(format!("scf.yield {yielded} : {BUFFER}\n}}"));
            }
        }
        name
    }

    /// A branch to two blocks that meet again.
    fn diamond(&mut self, outer: &[String], depth: usize) -> Vec<String> {
        let mut buffers = self.ops(outer, depth);
        let (argument, joined, condition, handed) = (self.name(), self.name(), self.condition(), self.pick(&buffers));
        let [left, right, end] = ["left", "right", "end"].map(|block| format!("^{block}{}", self.names));
        self.line(format!("cf.cond_br {condition}, {left}({handed} : {BUFFER}), {right}"));
        self.line(format!("{left}({argument}: {BUFFER}):"));
        let handed = self.outcome(&buffers, Some(&argument), depth);
        self.line(format!("cf.br {end}({handed} : {BUFFER})\n{right}:"));
        let handed = self.outcome(&buffers, None, depth);
        self.line(format!("cf.br {end}({handed} : {BUFFER})\n{end}({joined}: {BUFFER}):"));
        buffers.push(joined);
        self.ops(&buffers, depth)
    }
}

/// `@main` takes no arguments. It calls a function with each choice of its three conditions, and returns a sum.
pub fn module(seed: u64) -> String {
    let mut writer = Writer { rng: Rng::with_seed(seed), text: String::new(), names: 0 };
    writer.line(format!("memref.global constant @sevens : {BUFFER} = dense<7>"));
    writer.line(format!("func.func @same(%m: {BUFFER}) -> {BUFFER} {{\nreturn %m : {BUFFER}\n}}"));
    writer.line(format!("func.func @f(%m: {BUFFER}, %total: memref<i32>, %p: i1, %q: i1, %r: i1) -> {BUFFER} {{"));
    for number in 0..3 {
        writer.line(format!("%c{number} = arith.constant {number} : index"));
    }
    let mut buffers = writer.ops(&["%m".into()], 0);
    for _ in 0..seed % 3 {
        buffers = writer.diamond(&buffers, 0);
    }
    let returned = writer.pick(&buffers);
    writer.line(format!("return {returned} : {BUFFER}\n}}"));

    writer.line("func.func @main() -> i32 {\n%c0 = arith.constant 0 : index\n%one = arith.constant 1 : i32");
    writer.line("%b0 = arith.constant false\n%b1 = arith.constant true");
    writer.line(format!("%m = memref.alloc() : {BUFFER}\nmemref.store %one, %m[%c0] : {BUFFER}"));
    writer.line("%total = memref.alloc() : memref<i32>\nmemref.store %one, %total[] : memref<i32>");
    for bits in 0..8 {
        let (name, [p, q, r]) = (writer.name(), [0, 1, 2].map(|bit| bits >> bit & 1));
        let signature = format!("({BUFFER}, memref<i32>, i1, i1, i1) -> {BUFFER}");
        writer.line(format!("{name} = call @f(%m, %total, %b{p}, %b{q}, %b{r}) : {signature}"));
        writer.read(&name);
    }
    writer.line("%sum = memref.load %total[] : memref<i32>\nreturn %sum : i32\n}");
    writer.text
}
