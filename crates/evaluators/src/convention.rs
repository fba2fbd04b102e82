//! Calls a function as it was declared, after passes have lowered its signature.

use irlab_dialects_llvm::llvm::types;
use irlab_interpreter::*;
use irlab_ir::*;
use irlab_verify::function_signature;

use crate::llvm::descriptors::Described;

/// What a function took and gave.
#[derive(Clone)]
pub struct Convention {
    pub inputs: Types,
    pub results: Types,
    /// The types belong to that edition's context.
    edition: Edition,
}

/// What has become of one argument or result.
enum Form {
    /// The same bits. A result may also be a memref in place of a tensor.
    Same,
    Buffer,
    Descriptor(Described),
}

/// How to call a function in some [`Convention`].
pub struct Adapter {
    function: Op,
    arguments: Vec<Form>,
    results: Vec<Form>,
    /// Several results come as one struct.
    packs_results: bool,
}

impl Convention {
    pub fn of(ir: &Ir, function: Op) -> Self {
        let results = function_signature(ir, function).map(|signature| signature.results[..].into());
        let inputs = ir.types_of(ir.arguments(ir.body(function, 0)));
        Self { inputs, results: results.unwrap_or_default(), edition: ir.edition }
    }

    /// Nothing unless the function's signature is this one, or what bufferization or lowering to llvm make of it.
    pub fn adapter(&self, ir: &Ir, function: Op) -> Option<Adapter> {
        let now = Some(Self::of(ir, function)).filter(|now| now.edition == self.edition)?;
        let (mut arguments, mut rest) = (Vec::new(), &now.inputs[..]);
        for &old in &self.inputs {
            let form = match Described::of(ir, old) {
                Some(described) if types::is_pointer(ir, *rest.first()?) => Form::Descriptor(described),
                _ => form_of(ir, old, *rest.first()?)?,
            };
            rest = rest.get(if let Form::Descriptor(described) = &form { 3 + 2 * described.rank } else { 1 }..)?;
            arguments.push(form);
        }
        let packs_results = self.results.len() > 1 && now.results.len() == 1;
        let returned = if packs_results { types::as_struct(ir, now.results[0])?.members? } else { now.results };
        let results: Vec<_> =
            self.results.iter().zip(&returned).map(|(&old, &new)| form_of(ir, old, new)).collect::<Option<_>>()?;
        (rest.is_empty() && returned.len() == self.results.len()).then_some(Adapter {
            function,
            arguments,
            results,
            packs_results,
        })
    }
}

fn form_of(cx: &Context, old: Type, new: Type) -> Option<Form> {
    let lowered = |ty| if ty == Type::INDEX { Type::I64 } else { ty };
    if lowered(old) == lowered(new) {
        return Some(Form::Same);
    }
    if let Some(described) = Described::of(cx, old).filter(|described| described.has_type(cx, new)) {
        return Some(Form::Descriptor(described));
    }
    let is_alike = cx.shape(old) == cx.shape(new) && cx.element_type(old) == cx.element_type(new);
    (cx.is_tensor(old) && cx.is_memref(new) && is_alike).then_some(Form::Buffer)
}

impl Adapter {
    /// A tensor that comes back in a buffer is given as a memref.
    pub fn call(&self, run: &mut Interpreter, arguments: Data) -> Result<Data, Stop> {
        run.call_through(self.function, |run| self.pass(run, arguments), |run, results| self.receive(run, results))
    }

    /// As [`call`](Self::call), where the call stands for a whole run of the program.
    pub fn call_as_entry(&self, run: &mut Interpreter, arguments: Data) -> Result<Data, Stop> {
        let start = |run: &mut Interpreter| {
            crate::llvm::globals::refuse_constructors(run.ir, self.function)?;
            self.pass(run, arguments)
        };
        run.call_through(self.function, start, |run, results| self.receive(run, results))
    }

    fn pass(&self, run: &mut Interpreter, arguments: Data) -> Outcome<Data> {
        let mut passed = Data::new();
        for (argument, form) in arguments.into_iter().zip(&self.arguments) {
            match form {
                Form::Same => passed.push(argument),
                Form::Buffer => passed.push(in_buffer(run, &argument).into()),
                Form::Descriptor(described) => {
                    let memref = in_buffer(run, &argument);
                    passed.extend(described.parts(run, &memref)?);
                }
            }
        }
        Ok(passed)
    }

    fn receive(&self, run: &mut Interpreter, mut results: Data) -> Outcome<Data> {
        if self.packs_results {
            results = match &results[0] {
                Datum::Tuple(members) => members[..].into(),
                undefined => smallvec![undefined.clone(); self.results.len()],
            };
        }
        for (result, form) in results.iter_mut().zip(&self.results) {
            if let Form::Descriptor(described) = form {
                *result = described.memref(run, result)?;
                if let Datum::MemRef(memref) = result {
                    // So that the caller can look at what it holds.
                    run.reserve(&memref.sizes)?;
                    memref.contents()?;
                }
            }
        }
        Ok(results)
    }
}

fn in_buffer(run: &mut Interpreter, argument: &Datum) -> MemRef {
    match argument {
        Datum::MemRef(memref) => (**memref).clone(),
        tensor => MemRef::whole(run.buffer_of(tensor.elements().into(), Storage::Global), tensor.shape()),
    }
}
