// RUN: irlab-opt --split-input-file %s

func.func private @per_tensor(!quant.uniform<i8:f32, 0.5:3>, !quant.uniform<u8<1:254>:f16, 2.0e-2>, !quant.uniform<i32:f64, 0.1:-7>)

// -----

func.func private @narrow(!quant.uniform<i4<-8:7>:bf16, 1.0:0>, !quant.uniform<si16:f32, 3.0>, !quant.uniform<ui2:f32, 3.0>)

// -----

func.func private @per_axis(!quant.uniform<i8<-127:127>:f32:1, {2.0:10, 0.25, 0.125:-1}>)

// -----

func.func private @sub_channel(!quant.uniform<i8:f32:{0:1, 1:2}, {{2.0:10, 0.1}, {0.5, 4.0:-3}}>)

// -----

func.func private @open(!quant.any<i8>, !quant.any<u4<2:9>:f32>, !quant.calibrated<f32<-0.998:1.2321>>)

// -----

func.func @scalars(%x: f32) {
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5>
  %1 = quant.scast %0 : !quant.uniform<i8:f32, 0.5> to i8
  %2 = quant.dcast %0 : !quant.uniform<i8:f32, 0.5> to f32
  return
}

// -----

func.func @channels(%x: tensor<?x2xf32>, %bits: tensor<*xi8>) {
  %0 = quant.qcast %x : tensor<?x2xf32> to tensor<?x2x!quant.uniform<i8:f32:1, {2.0, 3.0}>>
  %1 = quant.scast %bits : tensor<*xi8> to tensor<*x!quant.uniform<i8:f32:1, {2.0, 3.0}>>
  return
}

// -----

func.func @blocks(%x: tensor<4x6xf32>) {
  %0 = quant.qcast %x : tensor<4x6xf32> to tensor<4x6x!quant.uniform<i8:f32:{1:3}, {{2.0, 3.0:1}}>>
  return
}
