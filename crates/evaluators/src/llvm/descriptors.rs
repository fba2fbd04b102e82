//! Memrefs as they are after lowering, and the runner's functions that take them.
//!
//! A *descriptor* is the struct that a memref becomes: the pointer to free, the pointer to the data, an offset, and
//! then the sizes and the strides. An unranked memref is a rank and a pointer to a descriptor.

use std::rc::Rc;

use irlab_dialects_llvm::llvm::types;
use irlab_dialects_memory::memref;
use irlab_interpreter::rules::SHAPE;
use irlab_interpreter::*;
use irlab_ir::*;

use super::bytes::{Form, members_of, offset_by, tuple};
use super::memory::{byte_count, copy};
use crate::runner::array_text;

const WORD: Form = Form::Scalar(Number::Int { width: 64, is_unsigned: false });

struct Descriptor {
    data: Datum,
    offset: i64,
    sizes: Dims,
    strides: Dims,
}

fn word(run: &mut Interpreter, pointer: &Datum, index: i64) -> Outcome<Datum> {
    WORD.load(run, &offset_by(pointer, index.wrapping_mul(8)))
}

impl Descriptor {
    fn at(run: &mut Interpreter, pointer: &Datum, rank: i64) -> Outcome<Self> {
        if rank < 0 {
            return Err(Fault::undefined(&SHAPE, format!("is given the rank {rank}")));
        }
        let data = word(run, pointer, 1)?;
        let mut numbers = |first: i64, count| -> Outcome<Dims> {
            (0..count).map(|index| word(run, pointer, first.wrapping_add(index))?.as_index()).collect()
        };
        let (offset, sizes) = (numbers(2, 1)?[0], numbers(3, rank)?);
        Ok(Self { data, offset, sizes, strides: numbers(3 + rank, rank)? })
    }

    /// From the address of a rank and a pointer.
    fn unranked_at(run: &mut Interpreter, pointer: &Datum) -> Outcome<Self> {
        let (rank, descriptor) = (word(run, pointer, 0)?.as_index()?, word(run, pointer, 1)?);
        Self::at(run, &descriptor, rank)
    }

    fn element(&self, index: &[i64], size: u64) -> Datum {
        let steps = index.iter().zip(&self.strides).map(|(at, stride)| at.wrapping_mul(*stride));
        offset_by(&self.data, steps.fold(self.offset, i64::wrapping_add).wrapping_mul(size as i64))
    }

    fn view(self, run: &mut Interpreter, element: Number) -> Outcome<MemRef> {
        let Self { data, offset, sizes, strides } = self;
        // The pointer of a memref without elements may be anything.
        let (buffer, start) = if sizes.contains(&0) {
            (run.allocate(0, Storage::Global)?, 0)
        } else {
            run.follow(&data).map(|(buffer, address)| (buffer.clone(), address - buffer.address))?
        };
        Ok(MemRef { buffer, offset, sizes, strides, packing: Some((element, start)), lanes: None })
    }
}

/// What it takes to turn a memref or a tensor of one type into its descriptor, and back.
#[derive(Clone)]
pub struct Described {
    number: Number,
    rank: Option<usize>,
    lanes: Option<Rc<Dims>>,
}

impl Described {
    /// Nothing if LLVM lays out its elements with gaps.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        if !cx.is_memref(ty) && !cx.is_tensor(ty) {
            return None;
        }
        let (rank, element) = (cx.rank(ty), cx.element_type(ty));
        let (number, lanes) = (Number::of(cx, element)?, cx.shape(element));
        let row = lanes.and_then(|lanes| lanes.last()).map_or(1, |&length| length as usize);
        let is_dense = (row * number.bytes()).is_power_of_two() && (row == 1 || number.width().is_multiple_of(8));
        is_dense.then(|| Self { number, rank, lanes: lanes.map(|lanes| Rc::new(lanes.into())) })
    }

    pub fn has_type(&self, cx: &Context, ty: Type) -> bool {
        let Some(members) = types::as_struct(cx, ty).and_then(|found| found.members) else { return false };
        let pointer = types::pointer_type(cx, 0);
        let Some(rank) = self.rank else { return members[..] == [Type::I64, pointer] };
        let list = types::array_type(cx, rank as u64, Type::I64);
        members[..] == [pointer, pointer, Type::I64, list, list][..if rank == 0 { 3 } else { 5 }]
    }

    /// How many [parts](Self::parts) there are, if a function's parameters start with them.
    pub fn count_parts(&self, cx: &Context, parameters: &[Type]) -> Option<usize> {
        let count = self.rank.map_or(2, |rank| 3 + 2 * rank);
        let parts = parameters.get(..count)?;
        // Either kind has a pointer in second place.
        let starts_well = if self.rank.is_some() { types::is_pointer(cx, parts[0]) } else { parts[0] == Type::I64 };
        (starts_well && types::is_pointer(cx, parts[1])).then_some(count)
    }

    /// The descriptor's members one after another, as a function takes them.
    pub fn parts(&self, run: &mut Interpreter, memref: &MemRef) -> Outcome<Vec<Datum>> {
        let head = [memref.buffer.address, run.expose(memref, self.number)?, memref.offset];
        let words = head.iter().chain(&memref.sizes).chain(&memref.strides).map(|&word| Datum::index(word));
        let words: Vec<_> = words.collect();
        if self.rank.is_some() {
            return Ok(words);
        }
        // Lowered code also keeps the ranked descriptor on the stack.
        let place = Datum::index(run.allocate_bytes(8 * words.len() as u64, Storage::Stack)?.address);
        for (word, index) in words.iter().zip(0..) {
            WORD.store(run, &offset_by(&place, 8 * index), word)?;
        }
        Ok(vec![Datum::index(memref.sizes.len() as i64), place])
    }

    fn descriptor(&self, run: &mut Interpreter, memref: &MemRef) -> Outcome<Datum> {
        let mut members = self.parts(run, memref)?;
        if let Some(rank @ 1..) = self.rank {
            let lists = members.split_off(3);
            members.extend(lists.chunks(rank).map(|list| tuple(list.into())));
        }
        Ok(tuple(members))
    }

    pub fn memref(&self, run: &mut Interpreter, descriptor: &Datum) -> Outcome<Datum> {
        let found = match members_of(descriptor) {
            [rank, pointer] => Descriptor::at(run, pointer, rank.as_index()?)?,
            [_, data, offset, lists @ ..] => {
                let list =
                    |index: usize| lists.get(index).map_or(&[][..], members_of).iter().map(Datum::as_index).collect();
                let (sizes, strides): (Outcome<Dims>, Outcome<Dims>) = (list(0), list(1));
                Descriptor { data: data.clone(), offset: offset.as_index()?, sizes: sizes?, strides: strides? }
            }
            _ => return Ok(descriptor.clone()),
        };
        self.view(run, found)
    }

    fn view(&self, run: &mut Interpreter, descriptor: Descriptor) -> Outcome<Datum> {
        Ok(MemRef { lanes: self.lanes.clone(), ..descriptor.view(run, self.number)? }.into())
    }
}

/// The same for a function that passes only a pointer to the data, because the type says all the rest.
pub struct Bare {
    described: Described,
    offset: i64,
    sizes: Dims,
    strides: Dims,
}

impl Bare {
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        let (described, sizes) =
            (Described::of(cx, ty)?, Dims::from(cx.shape(ty).filter(|_| cx.has_static_shape(ty))?));
        if cx.is_tensor(ty) {
            return Some(Self { described, offset: 0, strides: row_major_strides(&sizes), sizes });
        }
        let layout = memref::strided(cx, ty).filter(|it| it.offset != DYNAMIC && !it.strides.contains(&DYNAMIC))?;
        Some(Self { described, offset: layout.offset, sizes, strides: layout.strides[..].into() })
    }

    pub fn pointer(&self, run: &mut Interpreter, memref: &MemRef) -> Outcome<Datum> {
        run.expose(memref, self.described.number).map(Datum::index)
    }

    pub fn memref(&self, run: &mut Interpreter, pointer: &Datum) -> Outcome<Datum> {
        let (sizes, strides) = (self.sizes.clone(), self.strides.clone());
        self.described.view(run, Descriptor { data: pointer.clone(), offset: self.offset, sizes, strides })
    }
}

/// For an `unrealized_conversion_cast` between a memref and its descriptor, or a complex number and its pair.
pub fn cast(ir: &Ir, op: Op) -> Option<Action> {
    let (&[from], &[to]) = (&ir.operand_types(op)[..], ir.result_types(op)) else { return None };
    let described = |ty, other| Described::of(ir, ty).filter(|found| ir.is_memref(ty) && found.has_type(ir, other));
    let is_pair =
        |ty, other| matches!(*ir.type_kind(ty), TypeKind::Complex(part) if other == types::struct_type(ir, &[part; 2]));
    if let Some(described) = described(from, to) {
        Some(inspect(move |run, x| match &x[0] {
            Datum::MemRef(memref) => described.descriptor(run, memref),
            undefined => Ok(undefined.clone()),
        }))
    } else if let Some(described) = described(to, from) {
        Some(inspect(move |run, x| described.memref(run, &x[0])))
    } else {
        (is_pair(from, to) || is_pair(to, from)).then(|| inspect(|_, x| Ok(other_form_of_complex(&x[0]))))
    }
}

fn other_form_of_complex(datum: &Datum) -> Datum {
    match (datum, members_of(datum)) {
        (Datum::Complex(parts), _) => tuple(parts.to_vec()),
        (_, [real, imaginary]) => {
            datum.find_undefined().cloned().unwrap_or(Datum::complex(real.clone(), imaginary.clone()))
        }
        _ => datum.clone(),
    }
}

/// What the end of a function's name says that the elements are.
fn element_named(cx: &Context, suffix: &str) -> Option<Number> {
    match suffix {
        "C32" => Some(Number::Complex(FloatFormat::F32)),
        "C64" => Some(Number::Complex(FloatFormat::F64)),
        "Ind" => Number::of(cx, Type::I64),
        "I8" | "I16" | "I32" | "I64" => Number::of(cx, cx.int_type(suffix[1..].parse().ok()?)),
        _ => FloatFormat::all().find(|format| format.name().eq_ignore_ascii_case(suffix)).map(Number::Float),
    }
}

/// `printMemrefF32` and its kin, after `_mlir_ciface_` if that is there. Says whether the name is one of them.
pub fn print(run: &mut Interpreter, name: &str, arguments: &[Datum]) -> Outcome<bool> {
    let Some(rest) = name.strip_prefix("printMemrefShape").or_else(|| name.strip_prefix("printMemref")) else {
        return Ok(false);
    };
    let ranked = rest.split_once('d').and_then(|(rank, suffix)| Some((rank.parse::<u8>().ok()?, suffix)));
    let Some(element) = element_named(run.ir, ranked.map_or(rest, |(_, suffix)| suffix)) else { return Ok(false) };
    let descriptor = match (arguments, ranked) {
        ([rank, pointer], None) => Descriptor::at(run, pointer, rank.as_index()?)?,
        ([pointer], None) => Descriptor::unranked_at(run, pointer)?,
        ([pointer], Some((rank, _))) => Descriptor::at(run, pointer, rank.into())?,
        _ => return Ok(false),
    };
    let view = descriptor.view(run, element)?;
    let text = array_text(run, name, &view.into(), ranked.is_some())?;
    run.print(&text).map(|()| true)
}

/// `memrefCopy`, which takes the size of an element and two unranked memrefs.
pub fn copy_elements(run: &mut Interpreter, size: &Datum, from: &Datum, to: &Datum) -> Outcome {
    let (size, from, to) = (byte_count(size)?, Descriptor::unranked_at(run, from)?, Descriptor::unranked_at(run, to)?);
    if from.sizes != to.sizes {
        return Err(Fault::shapes(&from.sizes, &to.sizes));
    }
    run.reserve(&from.sizes)?;
    for_each_index(&from.sizes, &mut |index| {
        copy(run, &to.element(index, size), &from.element(index, size), size, true)
    })
}
