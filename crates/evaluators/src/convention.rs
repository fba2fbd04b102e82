//! Calls a function as it was declared, after passes have lowered its signature.

use irlab_dialects_llvm::llvm::types;
use irlab_interpreter::*;
use irlab_ir::*;
use irlab_verify::function_signature;

use crate::llvm::descriptors::{Bare, Described};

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
    Pointer(Bare),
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
        let arguments = [false, true].into_iter().find_map(|is_bare| self.argument_forms(ir, &now.inputs, is_bare))?;
        let packs_results = self.results.len() > 1 && now.results.len() == 1;
        let returned = if packs_results { types::as_struct(ir, now.results[0])?.members? } else { now.results };
        let results: Vec<_> =
            self.results.iter().zip(&returned).map(|(&old, &new)| form_of(ir, old, new)).collect::<Option<_>>()?;
        (returned.len() == self.results.len()).then_some(Adapter { function, arguments, results, packs_results })
    }

    /// Nothing unless the arguments have become just these parameters. A function's memrefs are all bare, or none is.
    fn argument_forms(&self, cx: &Context, mut parameters: &[Type], is_bare: bool) -> Option<Vec<Form>> {
        let mut forms = Vec::new();
        for &old in &self.inputs {
            let spread = Described::of(cx, old).filter(|_| !is_bare);
            let (count, form) = match spread.and_then(|it| Some((it.count_parts(cx, parameters)?, it))) {
                Some((count, described)) => (count, Form::Descriptor(described)),
                None => (1, form_of(cx, old, *parameters.first()?)?),
            };
            parameters = &parameters[count..];
            forms.push(form);
        }
        parameters.is_empty().then_some(forms)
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
    if types::is_pointer(cx, new) {
        return Bare::of(cx, old).map(Form::Pointer);
    }
    let is_alike = cx.shape(old) == cx.shape(new) && cx.element_type(old) == cx.element_type(new);
    (cx.is_tensor(old) && cx.is_memref(new) && is_alike).then_some(Form::Buffer)
}

impl Adapter {
    /// A tensor that comes back in a buffer is given as a memref.
    pub fn call(&self, run: &mut Interpreter, arguments: Data) -> Result<Data, Stop> {
        run.call_through(self.function, |run| self.pass(run, arguments), |run, results| self.receive(run, results))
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
                Form::Pointer(bare) => {
                    let memref = in_buffer(run, &argument);
                    passed.push(bare.pointer(run, &memref)?);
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
            *result = match form {
                Form::Descriptor(described) => described.memref(run, result)?,
                Form::Pointer(bare) => bare.memref(run, result)?,
                Form::Same | Form::Buffer => continue,
            };
            if let Datum::MemRef(memref) = result {
                // So that the caller can look at what it holds.
                run.reserve(&memref.sizes)?;
                memref.contents()?;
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
