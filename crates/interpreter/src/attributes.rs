//! Between data and attributes.

use irlab_ir::*;

use crate::{Datum, Fault, Interpreter, Number, Outcome, row_major_strides};

impl Interpreter<'_, '_> {
    /// The value of a number, or of constant elements.
    pub fn constant(&mut self, attr: Attr) -> Outcome<Datum> {
        let ir = self.ir;
        let unknown = || Fault::unsupported("the interpreter cannot read its constant");
        let parts_of = |ty| Number::of(ir, ty).zip(ir.shape(ty)).ok_or_else(unknown);
        match ir.attr_kind(attr) {
            AttrKind::Integer(_, int) => Ok(int.clone().into()),
            AttrKind::Float(float) => Ok((*float).into()),
            AttrKind::Dense(dense) => {
                let (number, shape) = parts_of(dense.ty)?;
                if dense.is_splat() {
                    return self.splat(shape, number.unpack(dense.element(0)));
                }
                self.unpack(number, shape, &dense.data)
            }
            AttrKind::DenseResource(ty, key) => {
                let (number, shape) = parts_of(*ty)?;
                let bytes = ir.resources.blobs.get(key).and_then(|blob| blob.get(4..));
                self.unpack(number, shape, bytes.ok_or_else(|| Fault::unsupported("the file lacks its data"))?)
            }
            AttrKind::Sparse { ty, indices, values } => {
                let (number, shape) = parts_of(*ty)?;
                let (indices, values) = (self.constant(*indices)?, self.constant(*values)?);
                let (mut tensor, strides) = (self.splat(shape, number.with_value(0.0))?, row_major_strides(shape));
                for (index, value) in indices.elements().chunks(strides.len().max(1)).zip(values.elements()) {
                    let index: Vec<_> = index.iter().take(strides.len()).map(Datum::signed).collect();
                    tensor.set(&index, value.clone())?;
                }
                Ok(tensor)
            }
            _ => Err(unknown()),
        }
    }

    fn unpack(&mut self, number: Number, shape: &[i64], bytes: &[u8]) -> Outcome<Datum> {
        if self.reserve(shape)? * number.bytes() != bytes.len() {
            return Err(Fault::unsupported("its data has the wrong length"));
        }
        Ok(Datum::array(shape, bytes.chunks(number.bytes()).map(|element| number.unpack(element)).collect()))
    }
}

impl Datum {
    /// A result as an attribute. An array has the sizes that it came to have, and a memref shows as a tensor.
    pub fn to_attr(&self, ir: &Ir, ty: Type) -> Outcome<Attr> {
        if let Some(undefined) = self.find_undefined() {
            return Err(Fault::misuse(undefined, "returns"));
        }
        match (self, ir.type_kind(ty)) {
            (Self::MemRef(memref), _) => {
                memref.contents()?.to_attr(ir, ir.tensor_type(&memref.sizes, ir.element_type(ty)))
            }
            (Self::Function(function), _) => {
                Ok(ir.symbol_name(*function).map_or(Attr::UNIT, |name| ir.symbol_ref(name)))
            }
            (Self::Tuple(members), TypeKind::Tuple(types)) => {
                let members = members.iter().zip(types).map(|(member, &ty)| member.to_attr(ir, ty));
                Ok(ir.array_attr(&members.collect::<Outcome<Vec<_>>>()?))
            }
            (Self::Tuple(members), _) if members.is_empty() => Ok(Attr::UNIT),
            // Only its dialect knows what such a type is made of, but the data say enough.
            (Self::Tuple(members), _) => {
                Ok(ir.array_attr(&members.iter().map(|member| member.to_attr(ir, ty)).collect::<Outcome<Vec<_>>>()?))
            }
            (_, TypeKind::Custom(_)) if let Some(first) = self.elements().first() => {
                let number =
                    first.as_float().map_or_else(|| ir.int_type(first.int().width()), |it| Type::float(it.format));
                self.to_attr(ir, if self.shape().is_empty() { number } else { ir.vector_type(self.shape(), number) })
            }
            (Self::Complex(parts), TypeKind::Complex(part)) => {
                Ok(ir.array_attr(&[parts[0].to_attr(ir, *part)?, parts[1].to_attr(ir, *part)?]))
            }
            _ => {
                let number = Number::of(ir, ty).ok_or_else(|| Fault::unsupported("its result has no attribute"))?;
                let mut bytes = Vec::new();
                for element in self.elements() {
                    number.pack(element, &mut bytes);
                }
                Ok(match ir.type_kind(ty) {
                    TypeKind::Vector { .. } => ir.dense_attr(ty, bytes),
                    TypeKind::Tensor { element, .. } => ir.dense_attr(ir.tensor_type(self.shape(), *element), bytes),
                    _ => ir.unpack(ty, &bytes),
                })
            }
        }
    }
}
