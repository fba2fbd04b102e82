//! An op's properties. The file has only their values, in an order that follows from the op's definition: the
//! attributes by name, then the properties that are no attributes, then the sizes of the groups of values.

use irlab_ir::OpInfo;
use irlab_ir::schema::{AttrClass, AttrSlot, AttrTest, OPERAND_SEGMENTS, OpSchema, Presence, RESULT_SEGMENTS};
use irlab_ods::{NativeProperties, Storage};

use crate::entries::Fields;
use crate::error::{Error, Result};
use crate::file::Feature;
use crate::spelling::joined;

/// How to read the properties of all ops of one name.
pub struct Plan<'c> {
    name: &'c str,
    schema: &'c OpSchema,
    native: Vec<(&'c str, Storage)>,
}

impl<'c> Plan<'c> {
    pub fn new(info: &'c OpInfo, is_loaded: bool, of_user: Option<&'c NativeProperties>) -> Result<Self> {
        let schema = info.schema.as_ref().ok_or_else(|| Error::UnknownOp(info.name.to_string()))?;
        let native = match of_user.filter(|_| is_loaded).and_then(|all| all.get(&*info.name)) {
            Some(declared) => declared.iter().map(|(name, storage)| (name.as_str(), storage.clone())).collect(),
            None if is_loaded => Vec::new(),
            None => built_in_properties(info),
        };
        Ok(Self { name: &info.name, schema, native })
    }

    /// As a dictionary.
    pub fn read(&self, f: &mut Fields) -> Result<String> {
        match self.entries(f) {
            Ok(entries) if f.is_empty() => Ok(format!("{{{}}}", joined(entries))),
            Err(Error::TooLarge) => Err(Error::TooLarge),
            _ => Err(Error::OtherProperties(self.name.into())),
        }
    }

    fn entries(&self, f: &mut Fields) -> Result<Vec<String>> {
        let segments = [(OPERAND_SEGMENTS, self.schema.operands.len()), (RESULT_SEGMENTS, self.schema.results.len())];
        let has_packed_sizes = f.entries.file.has(Feature::PackedSegmentSizes);
        let packed: Vec<_> =
            segments.into_iter().filter(|(name, _)| has_packed_sizes && self.slot(name).is_some()).collect();
        let mut values = Vec::new();
        for slot in &self.schema.attrs {
            let name = slot.name.as_str();
            if self.native.iter().any(|native| native.0 == name) || packed.iter().any(|sizes| sizes.0 == name) {
                continue;
            }
            let is_required =
                matches!(slot.presence, Presence::Required) || segments.iter().any(|sizes| sizes.0 == name);
            let value = if is_required { Some(f.attr()?) } else { f.optional_attr()? };
            values.push((name, value.map(String::from)));
        }
        for (name, storage) in &self.native {
            let slot = self.slot(name).ok_or_else(|| Error::OtherProperties(self.name.into()))?;
            values.push((name, native_value(f, storage, slot)?));
        }
        for (name, count) in packed {
            values.push((name, Some(format!("array<i32: {}>", joined(segment_sizes(f, count)?)))));
        }
        f.spend(values.iter().map(|(name, _)| name.len()).sum())?;
        Ok(values.into_iter().filter_map(|(name, value)| Some(format!("\"{name}\" = {}", value?))).collect())
    }

    fn slot(&self, name: &str) -> Option<&'c AttrSlot> {
        self.schema.attrs.iter().find(|slot| slot.name == name)
    }
}

/// irlab keeps these as attributes, and MLIR as plain C++ values. They are in the order of their declarations.
fn built_in_properties(info: &OpInfo) -> Vec<(&'static str, Storage)> {
    let mut all = match info.dialect_name() {
        "affine" => vec![("disjoint", Storage::Unit)],
        "llvm" => vec![("overflowFlags", Storage::Integer), ("noWrapFlags", Storage::Integer)],
        "ptr" => vec![
            ("alignment", Storage::Optional(Storage::Integer.into())),
            ("volatile_", Storage::Unit),
            ("nontemporal", Storage::Unit),
            ("invariant", Storage::Unit),
            ("invariantGroup", Storage::Unit),
            ("ordering", Storage::Integer),
            ("flags", Storage::Integer),
        ],
        _ => Vec::new(),
    };
    all.retain(|(name, _)| info.slot(name).is_some());
    all
}

/// The attribute that generic form shows for it, if it shows any.
fn native_value(f: &mut Fields, storage: &Storage, slot: &AttrSlot) -> Result<Option<String>> {
    Ok(match storage {
        Storage::Unit => f.bool()?.then(|| "unit".into()),
        Storage::Bool => Some(f.bool()?.to_string()),
        Storage::Text => Some(f.string()?),
        Storage::Integer => Some(format!("{} : {}", f.number()? as i64, integer_type(f, slot))),
        // One that the definition gives no kind of attribute is kept as MLIR shows it: a list of one or none.
        Storage::Optional(inner) if matches!(slot.constraint.test, AttrTest::Class(AttrClass::Any)) => {
            let value = if f.bool()? { native_value(f, inner, slot)? } else { None };
            Some(format!("[{}]", value.unwrap_or_default()))
        }
        Storage::Optional(inner) if f.bool()? => native_value(f, inner, slot)?,
        Storage::Optional(_) => None,
        Storage::List(item) if **item == Storage::Integer => {
            let numbers = joined(f.each(|f| Ok(f.number()? as i64))?);
            f.spend(numbers.len())?;
            Some(format!("array<{}{}{numbers}>", integer_type(f, slot), if numbers.is_empty() { "" } else { ": " }))
        }
        Storage::List(item) => {
            let items = f.each(|f| native_value(f, item, slot))?;
            f.spend(items.len() * "false, ".len())?;
            Some(format!("[{}]", joined(items.into_iter().flatten())))
        }
        Storage::Unknown => return Err(f.damaged("only C++ can read the property")),
    })
}

fn integer_type(f: &Fields, slot: &AttrSlot) -> String {
    let cx = f.cx();
    let ty = match slot.constraint.test.base() {
        AttrTest::Typed(AttrClass::Integer | AttrClass::DenseArray, test) => test.only_type().map(|ty| ty.ty(cx)),
        AttrTest::Enum(named) => cx.attr_type(cx.enum_attr(named.id(cx), 0)),
        _ => None,
    };
    ty.map_or("i64".into(), |ty| cx.show(ty).to_string())
}

/// Either all of them up to the last that is not zero, or each such one with its index in the low bits.
fn segment_sizes(f: &mut Fields, count: usize) -> Result<Vec<u64>> {
    let mut sizes = vec![0; count];
    let (stored, is_sparse) = f.flagged()?;
    let index_bits = if is_sparse && stored > 0 { f.number()?.min(8) } else { 0 };
    for position in 0..f.bounded(stored)? {
        let packed = f.number()?;
        let index = if is_sparse { (packed & ((1 << index_bits) - 1)) as usize } else { position };
        *sizes.get_mut(index).ok_or_else(|| f.damaged("there are too many sizes"))? = packed >> index_bits;
    }
    f.spend(3 * count).map(|()| sizes)
}
