//! Types and attributes to choose from, so that nearly any constraint is met by one.

use irlab_ir::schema::{AttrSlot, AttrTest, CustomSyntax, EnumStorage, Presence};
use irlab_ir::*;

const SCALARS: &str =
    "i32 f32 i1 i8 i16 i64 index f16 bf16 f64 i128 i4 ui32 si32 f8E4M3FN f8E5M2 f8E4M3FNUZ f8E8M0FNU f4E2M1FN";
const VECTOR_SHAPES: &str =
    "4 2 1 3 6 8 16 32 64 2x2 4x2 2x1 16x16 [1] [2] [4] [8] [16] [4]x[4] [2]x[2] [8]x[8] [16]x[16]";
const TYPES: &str = "tensor<4xf32>; tensor<?xindex>; tensor<4x4xf32>; tensor<4xi32>; tensor<index>; tensor<i1>; tensor<4xf16>; \
    memref<4xf32>; memref<?xi32>; memref<4x4xf32>; memref<4xindex>; memref<4xi8, 3>; memref<f32>; memref<4x4xf16, 3>; \
    memref<4x4xi8>; !llvm.ptr; !llvm.ptr<1>; !llvm.ptr<3>; !llvm.ptr<6>; !llvm.ptr<7>; !llvm.ptr<8>; \
    !llvm.struct<(i32, i32)>; !llvm.array<2 x i32>; !pdl.range<type>; !pdl.range<value>; !pdl.range<operation>; \
    !spirv.ptr<i32, Function>; !spirv.ptr<f32, Function>; !spirv.struct<(i32, i32)>; !spirv.array<2 x f32>; \
    !spirv.matrix<2 x vector<2xf32>>; !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>; !spirv.arm.tensor<4xi8>; \
    !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>; \
    !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>; \
    !emitc.array<4xf32>; !amx.tile<16x16xf32>; !amx.tile<16x32xbf16>; !amx.tile<16x64xi8>; !amx.tile<16x16xi32>; \
    !xegpu.tensor_desc<4xf32>; !xegpu.mem_desc<4x4xf32>; !ptr.ptr<#ptr.generic_space>; \
    !ptr.ptr_metadata<memref<4xf32>>; vector<4x!ptr.ptr<#ptr.generic_space>>; () -> (); \
    tensor<4xf32, #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>>; \
    !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>>; \
    !sparse_tensor.iter_space<#sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>, lvls = 0>; \
    !sparse_tensor.iterator<#sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>, lvls = 0>";
const NUMBERS: [i64; 9] = [1, 0, 2, 4, 8, 16, 32, 64, 128];
const ATTRS: &str = "true; false; \"name\"; @name; unit; []; [1]; [1 : i32]; [\"a\"]; [@name]; [true]; [i32]; [[i32]]; [[1]]; {}; \
    array<i64: 1>; array<i64>; array<i32: 1>; array<i32>; array<i16: 0>; array<i1: false>; 1.0 : f32; 1.0; i32; () -> (); \
    memref<4xf32>; affine_map<(d0) -> (d0)>; dense<1> : tensor<1xindex>; dense<1> : tensor<1xi32>; dense<1> : vector<1xi32>; \
    dense<1> : tensor<1xi64>; #smt.bv<1> : !smt.bv<1>; #shard<axisarray[[0]]>; #irdl<variadicity_array[single]>; \
    #ptr.address<0> : !ptr.ptr<#ptr.generic_space>";

pub struct Samples {
    pub types: Vec<Type>,
    pub attrs: Vec<Attr>,
}

impl Samples {
    pub fn new(cx: &Context) -> Self {
        let read = |text: &str| irlab_syntax::read_attr(cx, text.trim());
        let mut types: Vec<_> = SCALARS.split(' ').chain(TYPES.split(';')).map(String::from).collect();
        for shape in VECTOR_SHAPES.split(' ') {
            types.extend(SCALARS.split(' ').map(|scalar| format!("vector<{shape}x{scalar}>")));
        }
        let types = types.iter().map(|text| read(text).and_then(|ty| cx.as_type(ty)).expect(text)).collect();
        let mut attrs: Vec<_> = ATTRS.split(';').map(|text| read(text).expect(text)).collect();
        for ty in ["i32", "i64", "index", "i8", "i16", "ui32", "si64", "ui64", "ui8", "si32"] {
            attrs.extend(NUMBERS.iter().filter_map(|number| read(&format!("{number} : {ty}"))));
        }
        let mut samples = Self { types, attrs };
        samples.add_enums(cx);
        // Twice, as one may be a parameter of another.
        samples.add_defined(cx);
        samples.add_defined(cx);
        samples
    }

    fn add_enums(&mut self, cx: &Context) {
        for dialect in cx.dialects() {
            for (schema, index) in dialect.schema().enums.iter().zip(0..) {
                for (_, value) in schema.cases.iter().take(6) {
                    let case = cx.enum_attr(EnumId { dialect: dialect.id, index }, *value);
                    self.attrs.push(case);
                    self.attrs
                        .extend(matches!(schema.storage, EnumStorage::Attribute(_)).then(|| cx.array_attr(&[case])));
                }
            }
        }
    }

    /// One of each type and attribute that has a format, with the first samples that fit as its parameters.
    fn add_defined(&mut self, cx: &Context) {
        for dialect in cx.dialects().filter(|dialect| dialect.is_replaceable) {
            for (schema, index) in dialect.schema().customs.iter().zip(0..) {
                let params =
                    schema.params.iter().map(|param| self.param(cx, dialect, &param.slot)).collect::<Option<_>>();
                let (Some(params), CustomSyntax::Format(_)) = (params, &schema.syntax) else { continue };
                let custom = Custom { id: CustomId { dialect: dialect.id, index }, params };
                let made = match schema.is_type {
                    true => cx.type_attr(cx.intern_type(TypeKind::Custom(custom))),
                    false => cx.intern_attr(AttrKind::Custom(custom)),
                };
                // Reading it checks its rules.
                match irlab_syntax::read_attr(cx, &cx.show(made).to_string()) {
                    Some(ty) if schema.is_type => self.types.extend(cx.as_type(ty)),
                    Some(attr) => self.attrs.extend([attr, cx.array_attr(&[attr])]),
                    None => {}
                }
            }
        }
    }

    fn param(&self, cx: &Context, dialect: &Dialect, slot: &AttrSlot) -> Option<Attr> {
        if !matches!(slot.presence, Presence::Required) {
            return Some(slot.default(cx).unwrap_or(Attr::ABSENT));
        }
        self.fitting_attrs(cx, dialect, &slot.constraint.test).first().copied()
    }

    pub fn fitting_attrs(&self, cx: &Context, dialect: &Dialect, test: &AttrTest) -> Vec<Attr> {
        let all = self.attrs.iter().copied().chain(self.types.iter().map(|&ty| cx.type_attr(ty)));
        all.filter(|&attr| test.accepts(cx, dialect, attr)).take(8).collect()
    }
}
